//! What the harness needs beyond the rules: their names and random cases. `picture` describes a game.

mod drafts;
mod picture;

use puzzle_harness::Catalogue;
use puzzle_harness::kit::{Judge, Kit, Lookalike, Rng, Scale};

use crate::rules::*;

impl Kit for Duel {
    const NAME: &str = "royal-knight-duel";
    const TITLE: &str = "Royal Knight Duel (Codetree)";
    const EXAMPLE: &str = "3 2 2\n0 0 1\n0 0 1\n0 2 0\n1 1 1 1 4\n1 2 2 1 5\n1 1\n2 2\n";
    const JUDGE: Judge = Judge::CODETREE;
    const LOOKALIKES: &[Lookalike] = puzzle_samples::ALL;

    fn catalogue() -> &'static Catalogue {
        &crate::WORDS
    }

    fn draft(rng: &mut Rng, scale: Scale) -> Vec<i32> {
        drafts::draft(rng, scale)
    }

    /// The knights that remain, with the health that they have left, and the orders to them.
    fn resume(&self, state: &State) -> Option<Vec<i32>> {
        let remaining: Vec<_> =
            (0..state.knights.len()).filter(|&index| !state.knights[index].is_removed).collect();
        let knights = remaining.iter().map(|&index| state.knights[index]);
        let knights = knights.map(|knight| (knight.body, knight.health - knight.lost));
        let orders = self.orders[state.orders_given..].iter();
        let orders =
            orders.filter_map(|&(who, way)| Some((remaining.binary_search(&who).ok()?, way)));
        Some(drafts::numbers(&self.board, knights.collect(), orders.collect()))
    }
}
