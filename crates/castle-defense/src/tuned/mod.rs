//! The tuned solver. It needs no path search: nothing blocks an arrow, so a distance is a sum.
//!
//! On crowded boards and easy ones, archers spread evenly along the wall kill three enemies a turn
//! or all of them, and a [`single`] game settles the case. Otherwise games are played many at a
//! time, a bit for each ([`lanes`]). A judge-sized board plays [`all`] placements so, and a larger
//! one first rules most of them out by a [`search`].

mod all;
mod batch;
mod field;
mod lanes;
pub(crate) mod limits;
mod search;
mod single;
#[cfg(test)]
mod tests;

use std::cmp::Reverse;

use crate::{Board, Placement};
use field::Field;

/// The most kills that any placement achieves.
pub fn solve(board: &Board) -> u32 {
    best(board, |_| ()).0
}

/// The placement with the most kills; among equals, the first in ascending order.
pub fn best_placement(board: &Board) -> Placement {
    best(board, Reverse).1.0
}

/// The greatest (kills, `tie_break(placement)`) of all placements. The tie-break prefers those that
/// come first in ascending order, or none.
fn best<T: Copy + Ord>(board: &Board, tie_break: impl Fn(Placement) -> T) -> (u32, T) {
    let (rows, cols) = (board.enemies().rows(), board.enemies().cols());
    let enemies: u32 = board.enemies().cells().iter().map(|&is_enemy| u32::from(is_enemy)).sum();
    let unbeatable = (enemies.min(3 * rows as u32), tie_break([0, 1, 2]));

    let spread = [cols / 6, cols / 2, cols - 1 - cols / 6];
    let to_beat = (single::kills(board, spread, unbeatable.0), tie_break(spread));
    if to_beat == unbeatable {
        to_beat
    } else if rows.max(cols) <= all::SIDE {
        let (kills, archers) = all::best(board);
        (kills, tie_break(archers))
    } else {
        search::best(&Field::new(board), to_beat, tie_break)
    }
}
