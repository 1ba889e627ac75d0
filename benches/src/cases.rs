//! Random cases of any puzzle with a grid, and how a solver is timed on them.

use std::hint::black_box;

use fastrand::Rng;
use gridwalk::{Grid, Pos};
use puzzle_harness::{Case, Puzzle};
use stopwatch::{Suite, Throughput, Timer};

/// An ordinary solver is slow enough that this many cases time it.
const ORDINARY_CASES: usize = 50;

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
        let boards: Vec<P> = cases::<P>(count, header, cell).iter().map(board).collect();
        time(timer, &boards, P::solve);
    });
}

/// Times the tuned solver, and on the first few cases, an `ordinary` one.
///
/// # Panics
///
/// If the two disagree.
pub fn both<P: Puzzle>(
    suite: &mut Suite,
    name: &str,
    count: usize,
    header: &[i32],
    cell: impl Fn(&mut Rng, Pos) -> i32,
    ordinary: fn(&Case) -> i64,
) {
    suite.bench(&format!("{name}/ordinary"), |timer| {
        let cases = cases::<P>(count.min(ORDINARY_CASES), header, &cell);
        assert!(cases.iter().all(|case| ordinary(case) == board::<P>(case).solve()), "{name}");
        time(timer, &cases, ordinary);
    });
    tuned::<P>(suite, name, count, header, cell);
}

fn board<P: Puzzle>(case: &Case) -> P {
    P::from_case(case).expect("a valid case")
}

fn time<T>(timer: Timer, inputs: &[T], solve: fn(&T) -> i64) {
    timer
        .throughput(Throughput::Elements(inputs.len() as u64))
        .time(|| black_box(inputs).iter().map(solve).sum::<i64>());
}
