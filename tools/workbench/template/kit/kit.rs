//! What the harness needs beyond the rules: a few facts, and random cases within the judge's limits.

mod picture;

use gridwalk::{Grid, Pos};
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
        let (side, turns) = match scale {
            Scale::Tiny => (rng.usize(2..=3), rng.usize(1..=4)),
            Scale::Medium => (rng.usize(3..=8), rng.usize(5..=30)),
            Scale::Large if rng.bool() => (20, 100),
            Scale::Large => (rng.usize(2..=20), rng.usize(1..=100)),
        };
        let percent = rng.u8(20..=100);
        let cell = |_| if rng.u8(..100) < percent { rng.i32(1..=9) } else { 0 };
        let mut gems = Grid::from_fn(side, side, cell);
        let robot = Pos::from_indices(rng.usize(..side), rng.usize(..side));
        gems[robot] = 0;
        let orders: Vec<_> = (0..turns).map(|_| rng.usize(..WAYS.len())).collect();
        numbers(&gems, robot, &orders)
    }

    /// The board as it stands, and the orders that are left.
    fn resume(&self, state: &State) -> Option<Vec<i32>> {
        Some(numbers(&state.gems, state.robot, &self.orders[state.orders_given..]))
    }
}

/// A case, as its input has it.
fn numbers(gems: &Grid<i32>, robot: Pos, orders: &[usize]) -> Vec<i32> {
    let header = [gems.rows() as i32, orders.len() as i32];
    let mut numbers = [&header, gems.cells(), &[robot.row + 1, robot.col + 1]].concat();
    numbers.extend(orders.iter().map(|&way| way as i32));
    numbers
}
