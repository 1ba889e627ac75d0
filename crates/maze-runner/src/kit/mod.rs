//! What the harness needs beyond the rules: their names and random cases. `picture` describes a game.

mod drafts;
mod picture;

use puzzle_harness::Catalogue;
use puzzle_harness::kit::{Judge, Kit, Lookalike, Rng, Scale};

use crate::rules::*;

impl Kit for Escape {
    const NAME: &str = "maze-runner";
    const TITLE: &str = "Maze Runner (Codetree)";
    const EXAMPLE: &str = "4 2 3\n0 0 0 0\n0 2 1 0\n0 0 0 3\n0 0 0 0\n1 2\n4 4\n3 2\n";
    const JUDGE: Judge = Judge::CODETREE;
    const LOOKALIKES: &[Lookalike] = puzzle_samples::ALL;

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
