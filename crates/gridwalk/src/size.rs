//! The shape of a board, without its cells.

use std::ops;

use crate::{Dir, Pos};

/// The rows and columns of a board, each of which fits in an `i32`.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub(crate) struct Size {
    pub(crate) rows: usize,
    pub(crate) cols: usize,
}

impl Size {
    #[track_caller]
    pub(crate) fn new(rows: usize, cols: usize) -> Self {
        assert!(rows.max(cols) <= i32::MAX as usize, "a {rows}x{cols} grid is too large");
        Self { rows, cols }
    }

    #[inline]
    pub(crate) fn contains(self, pos: Pos) -> bool {
        // A negative coordinate becomes one that is too large.
        (pos.row as usize) < self.rows && (pos.col as usize) < self.cols
    }

    /// The place of `pos` in reading order, if it is on the board. The number of `cells` is the
    /// caller's, so that this test of the row also serves as the caller's bounds check.
    #[inline]
    pub(crate) fn index(self, pos: Pos, cells: usize) -> Option<usize> {
        let (row, col) = (u64::from(pos.row as u32), u64::from(pos.col as u32));
        let index = row * self.cols as u64 + col;
        (col < self.cols as u64 && index < cells as u64).then_some(index as usize)
    }

    /// Like [`index`](Self::index), for a position that must be on the board.
    #[inline]
    #[track_caller]
    pub(crate) fn index_of(self, pos: Pos, cells: usize) -> usize {
        let Some(index) = self.index(pos, cells) else { self.panic_outside(pos) };
        index
    }

    /// The places of one row.
    #[inline]
    #[track_caller]
    pub(crate) fn row(self, row: usize) -> ops::Range<usize> {
        assert!(row < self.rows, "row {row} is outside a grid of {} rows", self.rows);
        row * self.cols..(row + 1) * self.cols
    }

    #[inline]
    pub(crate) fn wrap(self, pos: Pos) -> Pos {
        if self.contains(pos) || self.rows == 0 || self.cols == 0 {
            return pos;
        }
        Pos::new(pos.row.rem_euclid(self.rows as i32), pos.col.rem_euclid(self.cols as i32))
    }

    #[inline]
    pub(crate) fn positions(self) -> impl Iterator<Item = Pos> + Clone {
        let mut next = Pos::new(0, 0);
        (0..self.rows * self.cols).map(move |_| {
            let pos = next;
            let row_ends = pos.col as usize + 1 == self.cols;
            next = if row_ends { Pos::new(pos.row + 1, 0) } else { pos + Dir::RIGHT };
            pos
        })
    }

    #[cold]
    #[track_caller]
    pub(crate) fn panic_outside(self, pos: Pos) -> ! {
        let Self { rows, cols } = self;
        panic!("{pos} is outside the {rows}x{cols} grid")
    }
}
