//! What the harness needs beyond the rules: their names and random cases. `picture` describes a game.

mod drafts;
mod picture;

use puzzle_harness::Catalogue;
use puzzle_harness::kit::{Judge, Kit, Lookalike, Rng, Rule, Scale};

use crate::mistakes::{ESCAPE, ROTATION, SHARING, SQUARE, STEP, WEAR};
use crate::rules::*;

impl Kit for Escape {
    const NAME: &str = "maze-runner";
    const TITLE: &str = "Maze Runner (Codetree)";
    const EXAMPLE: &str = "4 2 3\n0 0 0 0\n0 2 1 0\n0 0 0 3\n0 0 0 0\n1 2\n4 4\n3 2\n";
    const JUDGE: Judge = Judge::CODETREE;
    const LOOKALIKES: &[Lookalike] = puzzle_samples::ALL;
    const RULES: &[Rule] = &[
        Rule::new(
            STEP,
            "참가자의 이동",
            "All step at once, each onto a cell without a wall that is nearer the exit, up or down before sideways. One who cannot, stays.",
            "moving people in the grid that is being scanned; no sideways try after a wall; moving along both axes in one second",
        ),
        Rule::new(
            SHARING,
            "한 칸에 여러 참가자",
            "Several people may share a cell, and each one's steps count.",
            "one flag or one number for each cell; = for += in a grid of counts; counting a cell's step once",
        ),
        Rule::new(
            ESCAPE,
            "탈출과 게임 종료",
            "Whoever reaches the exit has left. Once all have, the game ends, and the maze does not turn again.",
            "testing for the end only after the rotation; removing people from a list while going through it",
        ),
        Rule::new(
            SQUARE,
            "가장 작은 정사각형",
            "The square that turns is the smallest on the board that holds the exit and someone: the topmost, and then the leftmost.",
            "loops that stop short of the last row, the last column or the whole maze; choosing a person first, and then a square",
        ),
        Rule::new(
            ROTATION,
            "시계 방향 회전",
            "The square turns 90° clockwise, with its walls, its people and the exit.",
            "turning in place, so that someone is turned twice; forgetting the square's offset; copying back to the wrong place",
        ),
        Rule::new(
            WEAR,
            "벽의 내구도 감소",
            "Each wall in the square that turns loses 1, and at 0 its cell is empty.",
            "taking 1 from empty cells, or from walls outside the square",
        ),
    ];

    fn catalogue() -> &'static Catalogue {
        &crate::WORDS
    }

    fn draft(rng: &mut Rng, scale: Scale) -> Vec<i32> {
        drafts::draft(rng, scale)
    }

    /// The maze as it stands, with those who are still in it.
    fn resume(&self, maze: &Maze) -> Option<Vec<i32>> {
        let people: Vec<_> = maze.places().collect();
        Some(drafts::numbers(&maze.walls, &people, maze.exit, self.seconds - maze.elapsed))
    }
}
