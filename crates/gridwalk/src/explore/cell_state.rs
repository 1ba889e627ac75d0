//! The commonest states, as places in a stack of boards.

use crate::{Dir, Pos};

/// A state that [`Explorer::on`](super::Explorer::on) can put in an array: a `Pos`, `(Pos, Dir)`,
/// `(Pos, N)`, `(Pos, Dir, N)` or `(Pos, bool, N)`.
///
/// The `Dir` is one of [`Dir::EIGHT`], or no step at all. `N` is a `bool`, or an integer from 0 to
/// 65,535. The array has a layer of cells for each value up to the highest that comes up.
pub trait CellState {
    /// Its cell, and a small number that tells it from the other states of that cell.
    fn cell_and_layer(&self) -> (Pos, usize);
}

impl CellState for Pos {
    #[inline(always)]
    fn cell_and_layer(&self) -> (Pos, usize) {
        (*self, 0)
    }
}

impl CellState for (Pos, Dir) {
    #[inline(always)]
    fn cell_and_layer(&self) -> (Pos, usize) {
        (self.0, heading(self.1))
    }
}

impl<N: Copy + TryInto<u16>> CellState for (Pos, N) {
    #[inline(always)]
    fn cell_and_layer(&self) -> (Pos, usize) {
        (self.0, small(self.1))
    }
}

impl<N: Copy + TryInto<u16>> CellState for (Pos, Dir, N) {
    #[inline(always)]
    fn cell_and_layer(&self) -> (Pos, usize) {
        (self.0, small(self.2) * HEADINGS.as_flattened().len() + heading(self.1))
    }
}

impl<N: Copy + TryInto<u16>> CellState for (Pos, bool, N) {
    #[inline(always)]
    fn cell_and_layer(&self) -> (Pos, usize) {
        (self.0, small(self.2) * 2 + usize::from(self.1))
    }
}

/// The layer of each direction. The usual four come first, so that they need only four.
const HEADINGS: [[u8; 3]; 3] = [[4, 0, 5], [1, 8, 2], [6, 3, 7]];

#[inline(always)]
fn heading(dir: Dir) -> usize {
    let [row, col] = [dir.row, dir.col].map(|part| part.wrapping_add(1) as u32 as usize);
    assert!(row < 3 && col < 3, "a state's direction is longer than one step");
    HEADINGS[row][col].into()
}

#[inline(always)]
fn small(number: impl TryInto<u16>) -> usize {
    number.try_into().ok().expect("a state's number is not from 0 to 65535").into()
}
