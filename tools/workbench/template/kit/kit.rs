//! What the harness needs beyond the rules: their names and random cases. `picture` describes a game.

mod drafts;
mod picture;

use puzzle_harness::Catalogue;
use puzzle_harness::kit::{Judge, Kit, Rng, Scale};

use crate::rules::*;

impl Kit for Case {
    const NAME: &str = env!("CARGO_PKG_NAME");
    const TITLE: &str = "Gem Robot";
    const EXAMPLE: &str = "2 2\n0 3\n0 4\n1 1\n1\n2\n";
    const JUDGE: Judge = Judge::CODETREE;

    fn catalogue() -> &'static Catalogue {
        &crate::WORDS
    }

    fn draft(rng: &mut Rng, scale: Scale) -> Vec<i32> {
        drafts::draft(rng, scale)
    }

    /// The board as it stands, and the orders that are left.
    fn resume(&self, state: &State) -> Option<Vec<i32>> {
        Some(drafts::numbers(&state.gems, state.robot, &self.orders[state.orders_given..]))
    }
}
