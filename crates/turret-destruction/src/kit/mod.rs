//! What the harness needs beyond the rules: their names and random cases. `picture` describes a game.

mod drafts;
mod picture;

use puzzle_harness::Catalogue;
use puzzle_harness::kit::{Judge, Kit, Lookalike, Objection, Rng, Scale};
use puzzle_rules::{Context, Rules};

use crate::Board;
use crate::rules::*;

impl Kit for Board {
    const NAME: &str = "turret-destruction";
    const TITLE: &str = "Destroy the Turret (Codetree)";
    const EXAMPLE: &str = "4 4 2\n3 9 0 0\n0 20 0 0\n0 0 0 15\n0 0 0 0\n";
    const JUDGE: Judge = Judge::CODETREE;
    const LOOKALIKES: &[Lookalike] = puzzle_samples::ALL;

    fn catalogue() -> &'static Catalogue {
        &crate::WORDS
    }

    fn solve(&self) -> Result<String, Objection> {
        Ok(crate::solve(self).to_string())
    }

    fn draft(rng: &mut Rng, scale: Scale) -> Vec<i32> {
        drafts::draft(rng, scale)
    }

    /// It forgets who attacked when, which seldom matters.
    fn resume(&self, state: &State) -> Option<Vec<i32>> {
        Some(drafts::numbers(&picture::powers(state), self.turns as i32 - state.turn))
    }

    /// There is one game, so it need not be played to be picked.
    fn pick_game(&self, _: Option<&str>) -> Result<State, String> {
        self.start(&Context::default()).into_iter().next().ok_or_else(String::new)
    }
}
