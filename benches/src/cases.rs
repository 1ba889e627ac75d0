//! Random cases of either puzzle, and how a solver is timed on them.

use std::hint::black_box;

use criterion::{Criterion, Throughput};
use fastrand::Rng;
use gridwalk::{Grid, Pos};
use puzzle_harness::{Case, Puzzle};

/// `count` cases with this header, in which `cell` gives each value.
pub fn cases(count: usize, header: [i32; 3], cell: impl Fn(&mut Rng, Pos) -> i32) -> Vec<Case> {
    let (rng, rows, cols) = (&mut Rng::with_seed(1), header[0] as usize, header[1] as usize);
    let case =
        |_| Case { header: header.into(), cells: Grid::from_fn(rows, cols, |p| cell(rng, p)) };
    (0..count).map(case).collect()
}

/// Fills `percent` of the cells with values from 1 to `most`.
pub fn filled(percent: u8, most: i32) -> impl Fn(&mut Rng, Pos) -> i32 {
    move |rng, _| if rng.u8(..100) < percent { rng.i32(1..=most) } else { 0 }
}

/// Times the tuned solver on all of `cases`. There should be so many that the CPU cannot learn
/// their branches. The throughput is in cases.
pub fn tuned<P: Puzzle>(c: &mut Criterion, name: &str, cases: &[Case]) {
    time(c, name, "tuned", cases, P::solve);
}

/// Times the tuned solver, and on the first few cases, the plain game.
pub fn both<P: Puzzle>(c: &mut Criterion, name: &str, cases: &[Case]) {
    time(c, name, "plain", &cases[..cases.len().min(8)], P::solve_plain);
    tuned::<P>(c, name, cases);
}

fn time<P: Puzzle>(
    c: &mut Criterion,
    name: &str,
    solver: &str,
    cases: &[Case],
    solve: fn(&P) -> i64,
) {
    let boards: Vec<_> =
        cases.iter().map(|case| P::from_case(case).expect("a valid case")).collect();
    c.benchmark_group(name)
        .throughput(Throughput::Elements(boards.len() as u64))
        .bench_function(solver, |b| b.iter(|| black_box(&boards).iter().map(solve).sum::<i64>()));
}
