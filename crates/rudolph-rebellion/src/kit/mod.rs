//! What the harness needs beyond the rules: their names and random cases. `picture` describes a game.

mod drafts;
mod picture;

use puzzle_harness::Catalogue;
use puzzle_harness::kit::{Judge, Kit, Lookalike, Rng, Scale};

use crate::rules::*;

impl Kit for Rebellion {
    const NAME: &str = "rudolph-rebellion";
    const TITLE: &str = "Rudolph's Rebellion (Codetree)";
    const EXAMPLE: &str = "4 3 2 1 2\n1 1\n1 2 2\n2 3 3\n";
    const JUDGE: Judge = Judge::CODETREE;
    const LOOKALIKES: &[Lookalike] = puzzle_samples::ALL;

    fn catalogue() -> &'static Catalogue {
        &crate::WORDS
    }

    fn draft(rng: &mut Rng, scale: Scale) -> Vec<i32> {
        drafts::draft(rng, scale)
    }

    /// The Santas who are not out, numbered afresh. An input cannot say who is stunned.
    fn resume(&self, state: &State) -> Option<Vec<i32>> {
        let listed = state.in_play().map(|(_, pos)| pos).enumerate().collect();
        let turns = self.turns - state.turn;
        Some(drafts::numbers(&Self { turns, rudolph: state.rudolph, listed, ..*self }))
    }
}
