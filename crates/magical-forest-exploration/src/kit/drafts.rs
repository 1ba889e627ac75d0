//! Random cases within the judge's limits.
//!
//! Golems meet, roll and stick out only where they pile up, so they often keep to a few columns.

use puzzle_harness::kit::{Rng, Scale};

use crate::rules::{ARMS, COLS, GOLEMS, ROWS};

pub(super) fn draft(rng: &mut Rng, scale: Scale) -> Vec<i32> {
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

/// A case, as its input has it.
pub(super) fn numbers(rows: usize, cols: usize, arrivals: &[(i32, usize)]) -> Vec<i32> {
    let header = [rows, cols, arrivals.len()].map(|count| count as i32);
    header
        .into_iter()
        .chain(arrivals.iter().flat_map(|&(col, arm)| [col + 1, arm as i32]))
        .collect()
}
