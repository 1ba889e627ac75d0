//! One game, without sorted lists. Only the lowest enemy of a column can be anyone's nearest, so a
//! shot is a minimum over the columns, however crowded the board is. That is vector code, on keys
//! that hold the distance and then the column within a chunk:
//!
//! ```text
//! key = (height + columns away) * CHUNK + column % CHUNK
//! ```

use std::array::from_fn;
use std::hint::select_unpredictable;

use super::limits::{MAX_COLS, MAX_REACH, MAX_ROWS};
use crate::{Board, Placement};

const CHUNK: usize = 16;
/// A number for each column of a chunk, times `CHUNK`.
type Chunk = [i16; CHUNK];

/// The height of an empty column, which is out of any range on any turn.
const EMPTY: usize = MAX_ROWS + MAX_REACH;

const _: () = assert!(
    (EMPTY + MAX_COLS + CHUNK + 1) * CHUNK <= i16::MAX as usize,
    "a key must fit in an i16"
);

const fn scaled(number: usize) -> i16 {
    (number * CHUNK) as i16
}

/// The kills of one placement, or only those so far once it is clear that they cannot reach `goal`.
pub(super) fn kills(board: &Board, archers: Placement, goal: u32) -> u32 {
    let (rows, chunks) = (board.enemies().rows(), board.enemies().cols().div_ceil(CHUNK));
    let lowest = lowest_from_each_height(board, chunks);
    let aside = |chunk: usize, archer: usize| -> Chunk {
        from_fn(|i| scaled(archer.abs_diff(chunk * CHUNK + i)) + i as i16)
    };
    // For each chunk: the height of each column's lowest enemy, and the rest of each archer's keys.
    let mut columns: Vec<_> =
        (0..chunks).map(|chunk| ([0; CHUNK], archers.map(|archer| aside(chunk, archer)))).collect();

    let mut kills = 0;
    for turn in 0..rows {
        if kills + 3 * ((rows - turn) as u32) < goal {
            break;
        }
        // Each archer's nearest enemy, as (distance, column).
        let mut nearest = [(EMPTY, 0); 3];
        for (chunk, (heights, asides)) in columns.iter_mut().enumerate() {
            // Whoever is below `turn` has left the board.
            let on_board = &lowest[turn * chunks + chunk];
            *heights = from_fn(|i| on_board[i].max(heights[i]));
            for (nearest, aside) in nearest.iter_mut().zip(asides) {
                let key =
                    (0..CHUNK).map(|i| heights[i] + aside[i]).fold(i16::MAX, i16::min) as usize;
                let here = (key / CHUNK, chunk * CHUNK + key % CHUNK);
                *nearest = select_unpredictable(here.0 < nearest.0, here, *nearest);
            }
        }
        for (archer, (distance, col)) in archers.into_iter().zip(nearest) {
            if distance <= turn + board.reach() {
                let (height, chunk) = (distance - archer.abs_diff(col), col / CHUNK);
                let front = &mut columns[chunk].0[col % CHUNK];
                // An earlier archer may have had the same target.
                kills += u32::from(*front == scaled(height));
                *front = lowest[(height + 1) * chunks + chunk][col % CHUNK];
            }
        }
    }
    kills
}

/// For each height from 0 to just above the board, the lowest enemy of each column from there up.
fn lowest_from_each_height(board: &Board, chunks: usize) -> Vec<Chunk> {
    let (rows, width) = (board.enemies().rows(), chunks * CHUNK);
    let mut lowest = vec![[scaled(EMPTY); CHUNK]; (rows + 1) * chunks];
    for (row, height) in (0..rows).rev().enumerate() {
        let (here, above) = lowest.as_flattened_mut()[height * width..].split_at_mut(width);
        for ((here, &mut above), &is_enemy) in
            here.iter_mut().zip(above).zip(board.enemies().row(row))
        {
            *here = select_unpredictable(is_enemy, scaled(height), above);
        }
    }
    lowest
}
