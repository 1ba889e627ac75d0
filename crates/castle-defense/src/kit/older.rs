//! The harness's older traits, for the programs that were written against them.

use gridwalk::Grid;
use puzzle_harness::check::{Clue, Diagnose};
use puzzle_harness::kit::{Judge, Kit, Lookalike, Rng, Rule, Scale, Subject, subject};
use puzzle_harness::trace::{Feature, Flag, Mark, Scene, Story, Tone, Trace, Value};
use puzzle_harness::{Case, Puzzle, say};

use super::picture::{self, ARCHER, ENEMY, ESCAPES, KILLED, LANDMARKS};
use crate::{Board, Placement, Turn};

impl Trace for Board {
    type Turn = (Placement, Turn);
    const LEGEND: &[Mark] = &[
        Mark { symbol: ARCHER, meaning: "archer", tone: Tone::Actor },
        Mark { symbol: ENEMY, meaning: "enemy", tone: Tone::Plain },
        Mark { symbol: KILLED, meaning: "killed", tone: Tone::Target },
        Mark { symbol: ESCAPES, meaning: "escapes", tone: Tone::Harm },
    ];
    const SHADE: &str = "in range";
    const FLAG: Option<Flag> = <Self as Kit>::FLAG;
    const LANDMARKS: &[Feature] = LANDMARKS;

    fn story(&self, flag: Option<&str>) -> Result<Story<(Placement, Turn)>, String> {
        let game = picture::game(self, flag)?;
        let (opening, facts) = (picture::opening(self, &game), picture::facts(self, &game));
        let (archers, answer) = (game.archers, picture::kills(&game).into());
        Ok(Story { opening, turns: Box::new(game.map(move |turn| (archers, turn))), answer, facts })
    }

    fn scene(&self, (archers, turn): &(Placement, Turn)) -> Scene {
        picture::scene(self, *archers, turn)
    }

    fn json((_, turn): &(Placement, Turn)) -> Value {
        picture::json(turn)
    }

    fn features() -> Vec<(Feature, String)> {
        picture::features()
    }

    fn score_name() -> String {
        say!("trace-score")
    }

    fn flag_of(scene: &Scene) -> Option<String> {
        let posts = scene.cells.find_all(|cell| cell.mark == Some(ARCHER));
        Some(posts.map(|post| (post.col + 1).to_string()).collect::<Vec<_>>().join(","))
    }
}

impl Diagnose for Board {
    const RULES: &[Rule] = <Self as Kit>::RULES;
    /// The rules have them, as their situations and mistakes.
    const CLUES: &[Clue<Self>] = &[];
    const JUDGE: Judge = <Self as Kit>::JUDGE;
    const LOOKALIKES: &[Lookalike] = <Self as Kit>::LOOKALIKES;

    fn draft(rng: &mut Rng, scale: Scale) -> Case {
        case_of(<Self as Kit>::draft(rng, scale))
    }

    fn subject() -> Box<dyn Subject> {
        subject::<Self>()
    }
}

fn case_of(mut header: Vec<i32>) -> Case {
    let cells = header.split_off(Board::FORMAT.header.len());
    Case { cells: Grid::from_vec(header[0] as usize, header[1] as usize, cells), header }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_scene_tells_which_placement_it_is_from() {
        let input = puzzle_harness::input::read::<Board>(b"1 5 1\n1 0 1 0 1\n").unwrap();
        let board = &input.cases[0];
        let turn = board.story(Some("5,2,4")).unwrap().turns.next().unwrap();
        assert_eq!(Board::flag_of(&board.scene(&turn)).as_deref(), Some("2,4,5"));
    }
}
