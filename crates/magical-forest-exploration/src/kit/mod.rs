//! What the harness needs beyond the rules: their names and random cases. `picture` describes a game.

mod drafts;
mod picture;

use puzzle_harness::Catalogue;
use puzzle_harness::kit::{Judge, Kit, Lookalike, Rng, Scale};

use crate::rules::*;

impl Kit for Exploration {
    const NAME: &str = "magical-forest-exploration";
    const TITLE: &str = "Magical Forest Exploration (Codetree)";
    const EXAMPLE: &str = "5 6 3\n3 0\n3 2\n2 1\n";
    const JUDGE: Judge = Judge::CODETREE;
    const LOOKALIKES: &[Lookalike] = puzzle_samples::ALL;

    fn catalogue() -> &'static Catalogue {
        &crate::WORDS
    }

    fn draft(rng: &mut Rng, scale: Scale) -> Vec<i32> {
        drafts::draft(rng, scale)
    }

    /// An input begins with an empty forest, so this goes back to when it was last emptied.
    fn resume(&self, forest: &Forest) -> Option<Vec<i32>> {
        let cleared = forest.arrived - forest.golems.len();
        (cleared > 0).then(|| drafts::numbers(self.rows, self.cols, &self.arrivals[cleared..]))
    }
}
