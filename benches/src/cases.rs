//! Random cases of any puzzle with a grid, and how a solver is timed on them.

use std::hint::black_box;

use fastrand::Rng;
use gridwalk::{Grid, Pos};
use puzzle_harness::{Case, Puzzle};
use stopwatch::{Suite, Throughput, Timer};

/// The plain game is so slow that a few cases are enough to time it.
const PLAIN_CASES: usize = 8;

/// `count` cases of `P` with this header, in which `cell` gives each value.
pub fn cases<P: Puzzle>(
    count: usize,
    header: &[i32],
    cell: impl Fn(&mut Rng, Pos) -> i32,
) -> Vec<Case> {
    let rng = &mut Rng::with_seed(1);
    let (rows, cols) = (header[P::FORMAT.rows] as usize, header[P::FORMAT.cols] as usize);
    let case =
        |_| Case { header: header.into(), cells: Grid::from_fn(rows, cols, |p| cell(rng, p)) };
    (0..count).map(case).collect()
}

/// Fills `percent` of the cells with values from 1 to `most`.
pub fn filled(percent: u8, most: i32) -> impl Fn(&mut Rng, Pos) -> i32 {
    move |rng, _| if rng.u8(..100) < percent { rng.i32(1..=most) } else { 0 }
}

/// Times the tuned solver on `count` [`cases`]. There should be so many that the CPU cannot learn
/// their branches. The throughput is in cases.
pub fn tuned<P: Puzzle>(
    suite: &mut Suite,
    name: &str,
    count: usize,
    header: &[i32],
    cell: impl Fn(&mut Rng, Pos) -> i32,
) {
    suite.bench(&format!("{name}/tuned"), |timer| {
        time(timer, &cases::<P>(count, header, cell), P::solve);
    });
}

/// Times the tuned solver, and on the first few cases, the plain game.
pub fn both<P: Puzzle>(
    suite: &mut Suite,
    name: &str,
    count: usize,
    header: &[i32],
    cell: impl Fn(&mut Rng, Pos) -> i32,
) {
    suite.bench(&format!("{name}/plain"), |timer| {
        time(timer, &cases::<P>(count.min(PLAIN_CASES), header, &cell), P::solve_plain);
    });
    tuned::<P>(suite, name, count, header, cell);
}

fn time<P: Puzzle>(timer: Timer, cases: &[Case], solve: fn(&P) -> i64) {
    let boards: Vec<_> =
        cases.iter().map(|case| P::from_case(case).expect("a valid case")).collect();
    timer
        .throughput(Throughput::Elements(boards.len() as u64))
        .time(|| black_box(&boards).iter().map(solve).sum::<i64>());
}
