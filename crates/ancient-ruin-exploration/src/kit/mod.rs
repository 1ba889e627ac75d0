//! What the harness needs beyond the rules: a few facts, and random cases within the judge's limits.

mod picture;

use gridwalk::Grid;
use puzzle_harness::Catalogue;
use puzzle_harness::kit::{Judge, Kit, Lookalike, Rng, Scale};

use crate::rules::*;

impl Kit for Dig {
    const NAME: &str = "ancient-ruin-exploration";
    const TITLE: &str = "Ancient Ruin Exploration (Codetree)";
    const EXAMPLE: &str = "1 30\n1 1 2 3 4\n5 6 7 5 6\n1 2 3 4 7\n5 6 7 5 6\n2 3 4 1 2\n\
        4 2 3 5 6 7 1 2 3 4 5 6 7 1 2 3 4 5 6 7 1 2 3 4 5 6 7 1 2 3\n";
    const JUDGE: Judge = Judge::CODETREE;
    const LOOKALIKES: &[Lookalike] = puzzle_samples::ALL;

    fn catalogue() -> &'static Catalogue {
        &crate::WORDS
    }

    /// Few kinds of piece make ties and large relics. The wall has all kinds, so that chains end.
    fn draft(rng: &mut Rng, scale: Scale) -> Vec<i32> {
        let (turns, numbers) = match scale {
            Scale::Tiny => (rng.i32(1..=2), 50),
            Scale::Medium => (rng.i32(3..=6), 120),
            Scale::Large => (10, 300),
        };
        let kinds = rng.i32(3..=7);
        let mut site = Grid::from_fn(SIDE, SIDE, |_| rng.i32(1..=kinds));
        while let Some(pos) = rng.choice(relics(&site)) {
            site[pos] = rng.i32(1..=kinds);
        }
        let wall: Vec<_> = (0..numbers).map(|_| rng.i32(1..=7)).collect();
        [&[turns, numbers], site.cells(), &wall].concat()
    }

    /// The site as it stands, and the rest of the wall.
    fn resume(&self, ruin: &Ruin) -> Option<Vec<i32>> {
        let (turns, wall) = (self.turns - ruin.values.len(), &self.wall[ruin.used..]);
        Some([&[turns as i32, wall.len() as i32], ruin.site.cells(), wall].concat())
    }
}
