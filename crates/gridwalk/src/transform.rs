//! Turning, mirroring, cutting out and putting back.

use crate::size::Size;
use crate::{Dir, Grid, Pos};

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

    /// A copy of the `rows` by `cols` rectangle whose top left is `corner`.
    ///
    /// ```
    /// # use gridwalk::{Grid, Pos};
    /// let mut grid = Grid::parse_chars("abc\ndef")?;
    /// let corner = Pos::new(0, 1);
    /// grid.paste(corner, &grid.crop(corner, 2, 2).rotated_right());
    /// assert_eq!(grid.to_string(), "aeb\ndfc");
    /// # Ok::<(), gridwalk::ParseError>(())
    /// ```
    ///
    /// # Panics
    ///
    /// If a cell of the rectangle is off the board.
    #[must_use]
    #[track_caller]
    pub fn crop(&self, corner: Pos, rows: usize, cols: usize) -> Self {
        // A panic in a closure would not name the caller's line.
        let mut cells = Vec::with_capacity(rows.saturating_mul(cols).min(self.cells().len()));
        for to in Size::new(rows, cols).positions() {
            cells.push(self[corner + Dir::new(to.row, to.col)].clone());
        }
        Self::from_vec(rows, cols, cells)
    }

    /// Copies `piece` into this grid, with its top left at `corner`.
    ///
    /// # Panics
    ///
    /// If a cell of the piece lands off the board.
    #[track_caller]
    pub fn paste(&mut self, corner: Pos, piece: &Self) {
        for (pos, cell) in piece.iter() {
            self[corner + Dir::new(pos.row, pos.col)].clone_from(cell);
        }
    }

    fn gather(&self, rows: usize, cols: usize, source: impl Fn(Pos) -> Pos) -> Self {
        Self::from_fn(rows, cols, |to| self[source(to)].clone())
    }
}
