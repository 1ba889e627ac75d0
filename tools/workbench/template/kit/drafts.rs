//! Random cases within the judge's limits.

use gridwalk::{Grid, Pos};
use puzzle_harness::kit::{Rng, Scale};

use crate::rules::WAYS;

pub(super) fn draft(rng: &mut Rng, scale: Scale) -> Vec<i32> {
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

/// A case, as its input has it.
pub(super) fn numbers(gems: &Grid<i32>, robot: Pos, orders: &[usize]) -> Vec<i32> {
    let header = [gems.rows() as i32, orders.len() as i32];
    let mut numbers = [&header, gems.cells(), &[robot.row + 1, robot.col + 1]].concat();
    numbers.extend(orders.iter().map(|&way| way as i32));
    numbers
}
