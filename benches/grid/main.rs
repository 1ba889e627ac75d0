//! Each search of gridwalk, beside a loop written by hand. One that hashes also meets `pathfinding`.
//!
//! Every side pays for its set-up, except in the benchmarks whose names end in `reused`.

mod cells;
mod costs;
mod regions;
mod states;

use std::hint::black_box;

use fastrand::Rng;
use gridwalk::{Grid, Pos};
use stopwatch::Suite;

/// Where searches begin.
const START: Pos = Pos::new(0, 0);

/// The fewest cells that a benchmark's boards have in all.
const CELLS: usize = 20_000;

/// A row and a column, as a program without gridwalk has them.
type Cell = (usize, usize);

/// Right, down, left and up. The compiler unrolls a loop over these, which makes it quicker than
/// one over a filtered list of neighbours.
const OFFSETS: [(isize, isize); 4] = [(0, 1), (1, 0), (0, -1), (-1, 0)];

/// Where a step by an offset ends, if that is on a square board.
#[inline(always)]
fn step((row, col): Cell, (down, right): (isize, isize), side: usize) -> Option<Cell> {
    let (row, col) = (row.wrapping_add_signed(down), col.wrapping_add_signed(right));
    (row < side && col < side).then_some((row, col))
}

/// One large random board, or so many small ones that the CPU cannot learn their branches.
fn boards<T>(side: usize, cell: impl Fn(&mut Rng, Pos) -> T) -> Vec<Grid<T>> {
    let rng = &mut Rng::with_seed(1);
    let count = (CELLS / (side * side)).max(1);
    (0..count).map(|_| Grid::from_fn(side, side, |pos| cell(rng, pos))).collect()
}

/// Boards on which `percent` of the cells are walls, which are 1. None is near the start.
fn walls(side: usize, percent: u8) -> Vec<Grid<u8>> {
    boards(side, |rng, pos| u8::from(pos.manhattan(START) > 3 && rng.u8(..100) < percent))
}

/// A name, and a way to get an answer from an input.
type Rival<I> = (&'static str, fn(&I) -> u64);

/// Times each of `rivals` on all `inputs`, after checking that it agrees with the first.
fn race<I>(suite: &mut Suite, name: &str, inputs: &[I], rivals: &[Rival<I>]) {
    let total = |solve: fn(&I) -> u64| black_box(inputs).iter().map(solve).sum::<u64>();
    for &(rival, solve) in rivals {
        suite.bench(&format!("{name}/{rival}"), |timer| {
            assert_eq!(total(solve), total(rivals[0].1), "{name}/{rival}");
            timer.time(|| total(solve));
        });
    }
}

fn main() {
    stopwatch::run(|suite| {
        cells::add(suite);
        states::add(suite);
        costs::add(suite);
        regions::add(suite);
    });
}
