//! What the harness needs beyond the rules: a few facts, and random cases within the judge's limits.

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

    /// Golems meet, roll and stick out only where they pile up, so they often keep to a few columns.
    fn draft(rng: &mut Rng, scale: Scale) -> Vec<i32> {
        let (rows, cols, count) = match scale {
            Scale::Tiny => (rng.usize(5..=7), rng.usize(5..=8), rng.usize(1..=6)),
            Scale::Medium => (rng.usize(5..=14), rng.usize(5..=14), rng.usize(5..=30)),
            Scale::Large => {
                let mut side = |most| if rng.bool() { most } else { rng.usize(5..=most) };
                let (rows, cols) = (side(ROWS.most()), side(COLS.most()));
                (rows, cols, if rng.u8(..5) == 0 { GOLEMS.most() } else { rng.usize(1..=100) })
            }
        };
        let (first, last) = (1, cols as i32 - 2);
        let band = if rng.u8(..3) == 0 {
            let middle = rng.i32(first..=last);
            first.max(middle - 1)..=last.min(middle + 1)
        } else {
            first..=last
        };
        let arrival = |_| (rng.i32(band.clone()), rng.usize(..ARMS.len()));
        numbers(rows, cols, &(0..count).map(arrival).collect::<Vec<_>>())
    }

    /// An input begins with an empty forest, so this goes back to when it was last emptied.
    fn resume(&self, forest: &Forest) -> Option<Vec<i32>> {
        let cleared = forest.arrived - forest.golems.len();
        (cleared > 0).then(|| numbers(self.rows, self.cols, &self.arrivals[cleared..]))
    }
}

/// A case, as its input has it.
fn numbers(rows: usize, cols: usize, arrivals: &[(i32, usize)]) -> Vec<i32> {
    let header = [rows, cols, arrivals.len()].map(|count| count as i32);
    let arrivals = arrivals.iter().flat_map(|&(col, arm)| [col + 1, arm as i32]);
    header.into_iter().chain(arrivals).collect()
}
