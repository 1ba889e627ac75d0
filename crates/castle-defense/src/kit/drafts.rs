//! Random cases within the judge's limits.

use std::ops::RangeInclusive;

use gridwalk::{Grid, Pos};
use puzzle_harness::kit::{Rng, Scale};

pub(super) fn draft(rng: &mut Rng, scale: Scale) -> Vec<i32> {
    match scale {
        Scale::Tiny if rng.u8(..6) == 0 => return low_and_wide(rng, 6..=9),
        Scale::Medium if rng.u8(..3) == 0 => return low_and_wide(rng, 8..=15),
        _ => {}
    }
    let (sides, ranges) = match scale {
        Scale::Tiny if rng.u8(..3) > 0 => (3..=4, 1..=4),
        Scale::Tiny => (3..=6, 1..=5),
        Scale::Medium => (4..=8, 1..=10),
        Scale::Large if rng.bool() => (15..=15, if rng.bool() { 10..=10 } else { 1..=10 }),
        Scale::Large => (3..=15, 1..=10),
    };
    let rows = rng.i32(sides.clone());
    let cols = if rng.bool() { rows } else { rng.i32(sides) };
    let percent = match scale {
        Scale::Tiny => rng.u8(15..=60),
        _ => rng.choice([1, 5, 10, 20, 35, 50, 75, 100]).unwrap_or(50),
    };
    // Enemies in a few rows leave the archers short of time, and a lone top row is the slowest case.
    let band = match rng.u8(..6) {
        0 => 0..1,
        1 => rng.i32(0..rows)..rows,
        _ => 0..rows,
    };
    let percent = if band.len() == 1 { percent.max(50) } else { percent };
    let cells = Grid::from_fn(rows as usize, cols as usize, |pos| {
        (band.contains(&pos.row) && rng.u8(..100) < percent).into()
    });
    [&[rows, cols, rng.i32(ranges)], cells.cells()].concat()
}

/// Few rows, many columns and a long range: only then do the longest shots count. A crowd on one side
/// keeps the archers there, and a few stragglers stand at the edge of their range.
fn low_and_wide(rng: &mut Rng, cols: RangeInclusive<i32>) -> Vec<i32> {
    let rows = if rng.u8(..4) == 0 { 4 } else { 3 };
    let cols = rng.i32(cols);
    let crowd = rng.i32(2..=4);
    let range = rng.i32(rows + 1..=cols.min(10));
    let mut cells = Grid::from_fn(rows as usize, cols as usize, |pos| {
        (pos.col < crowd && rng.u8(..4) > 0).into()
    });
    for _ in 0..rng.u8(1..=2) {
        let col = (range + rng.i32(-1..=crowd)).min(cols - 1);
        cells[Pos::new(rng.i32(0..rows), col)] = 1;
    }
    let cells = if rng.bool() { cells } else { cells.flipped_left_right() };
    [&[rows, cols, range], cells.cells()].concat()
}
