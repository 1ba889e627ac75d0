//! Turning, mirroring, cutting out and putting back.

use crate::{Grid, Pos, Rect};

/// Each of these takes *O*(cells copied).
///
/// ```
/// # use gridwalk::Grid;
/// let grid = Grid::parse_chars("abc\ndef")?;
/// assert_eq!(grid.rotated_right().to_string(), "da\neb\nfc");
/// assert_eq!(grid.rotated_left().to_string(), "cf\nbe\nad");
/// assert_eq!(grid.flipped_left_right().to_string(), "cba\nfed");
/// assert_eq!(grid.flipped_up_down().to_string(), "def\nabc");
/// # Ok::<(), gridwalk::ParseError>(())
/// ```
impl<T: Clone> Grid<T> {
    /// A copy after a quarter turn clockwise.
    #[must_use]
    pub fn rotated_right(&self) -> Self {
        let last = self.rows() as i32 - 1;
        self.gather(self.cols(), self.rows(), |to| Pos::new(last - to.col, to.row))
    }

    /// A copy after a quarter turn anticlockwise.
    #[must_use]
    pub fn rotated_left(&self) -> Self {
        let last = self.cols() as i32 - 1;
        self.gather(self.cols(), self.rows(), |to| Pos::new(to.col, last - to.row))
    }

    /// A copy with the columns in reverse order.
    #[must_use]
    pub fn flipped_left_right(&self) -> Self {
        let last = self.cols() as i32 - 1;
        self.gather(self.rows(), self.cols(), |to| Pos::new(to.row, last - to.col))
    }

    /// A copy with the rows in reverse order.
    #[must_use]
    pub fn flipped_up_down(&self) -> Self {
        let last = self.rows() as i32 - 1;
        self.gather(self.rows(), self.cols(), |to| Pos::new(last - to.row, to.col))
    }

    /// A copy of the cells in `rect`.
    ///
    /// ```
    /// # use gridwalk::{Grid, Pos, Rect};
    /// let mut grid = Grid::parse_chars("abc\ndef")?;
    /// let square = Rect::new(Pos::new(0, 1), 2, 2);
    /// grid.paste(square, &grid.crop(square).rotated_right());
    /// assert_eq!(grid.to_string(), "aeb\ndfc");
    /// # Ok::<(), gridwalk::ParseError>(())
    /// ```
    ///
    /// # Panics
    ///
    /// If a cell of the rectangle is off the board.
    #[must_use]
    #[track_caller]
    pub fn crop(&self, rect: Rect) -> Self {
        assert!(self.bounds().encloses(rect), "{rect:?} is not inside the grid");
        Self::from_vec(rect.rows, rect.cols, rect.cells().map(|pos| self[pos].clone()).collect())
    }

    /// Copies `piece` into this grid, with its top left at a [`Pos`] or at the corner of a [`Rect`].
    ///
    /// # Panics
    ///
    /// If a cell of the piece lands off the board.
    #[track_caller]
    pub fn paste(&mut self, at: impl Into<Pos>, piece: &Self) {
        let covered = Rect::new(at.into(), piece.rows(), piece.cols());
        for (pos, cell) in covered.cells().zip(piece.cells()) {
            self[pos].clone_from(cell);
        }
    }

    fn gather(&self, rows: usize, cols: usize, source: impl Fn(Pos) -> Pos) -> Self {
        Self::from_fn(rows, cols, |to| self[source(to)].clone())
    }
}
