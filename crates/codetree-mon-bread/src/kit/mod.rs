//! What the harness needs beyond the rules: a few facts, and random cases within the judge's limits.

mod picture;

use gridwalk::Grid;
use puzzle_harness::Catalogue;
use puzzle_harness::kit::{Judge, Kit, Lookalike, Rng, Scale};

use crate::Town;

impl Kit for Town {
    const NAME: &str = "codetree-mon-bread";
    const TITLE: &str = "Codetree Mon Bread (Codetree)";
    const EXAMPLE: &str = "3 2\n1 0 0\n0 0 0\n0 0 1\n2 2\n1 3\n";
    const JUDGE: Judge = Judge::CODETREE;
    const LOOKALIKES: &[Lookalike] = puzzle_samples::ALL;

    fn catalogue() -> &'static Catalogue {
        &crate::WORDS
    }

    /// Closed cells matter only in a crowd, and paths are long only if the camps lie together.
    fn draft(rng: &mut Rng, scale: Scale) -> Vec<i32> {
        let side = match scale {
            Scale::Tiny => rng.usize(2..=6),
            Scale::Medium => rng.usize(6..=9),
            Scale::Large => 15,
        };
        let people = rng.usize(1..=(side * side / 4).min(2 * side));
        let camps = people + rng.usize(..side);
        let mut town = Grid::new(side, side, 0);
        let mut cells: Vec<_> = town.positions().collect();
        rng.shuffle(&mut cells);
        if rng.bool() {
            cells.sort_by_key(|pos| 2 * pos.row as usize >= side);
        }
        cells[..camps].iter().for_each(|&camp| town[camp] = 1);
        let stores = cells.iter().rev().take(people).flat_map(|pos| [pos.row + 1, pos.col + 1]);
        [&[side as i32, people as i32], town.cells(), &Vec::from_iter(stores)].concat()
    }
}
