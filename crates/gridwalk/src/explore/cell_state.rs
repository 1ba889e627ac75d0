//! The commonest states, as places in a stack of boards.

use crate::{Dir, Pos};

/// A state that [`Explorer::on`](super::Explorer::on) can put in an array: a `Pos`, `(Pos, Dir)`,
/// `(Pos, N)`, `(Pos, Dir, N)` or `(Pos, bool, N)`.
///
/// The `Dir` is one of [`Dir::EIGHT`], or no step at all. `N` is a `bool`, or an integer from 0 to
/// 65,535. The array has a layer of cells for each value up to the highest that comes up.
pub trait CellState {
    /// How many layers the array has at first: nine for `(Pos, Dir)`.
    const LAYERS: usize = 1;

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
    const LAYERS: usize = HEADINGS;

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
        (self.0, small(self.2) * HEADINGS + heading(self.1))
    }
}

impl<N: Copy + TryInto<u16>> CellState for (Pos, bool, N) {
    #[inline(always)]
    fn cell_and_layer(&self) -> (Pos, usize) {
        (self.0, small(self.2) * 2 + usize::from(self.1))
    }
}

/// The directions make a square of 3×3, with no step at all in the middle.
const HEADINGS: usize = 9;

/// A direction's place in that square. Its turns pass the same test, which is thus made only once.
#[inline(always)]
fn heading(Dir { row, col }: Dir) -> usize {
    let length = row.unsigned_abs() | col.unsigned_abs();
    assert!(length <= 1, "a state's direction is longer than one step");
    (3 * (row + 1) + (col + 1)) as u32 as usize
}

#[inline(always)]
fn small(number: impl TryInto<u16>) -> usize {
    number.try_into().ok().expect("a state's number is not from 0 to 65535").into()
}
