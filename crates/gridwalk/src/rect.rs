//! Rectangles of positions: a piece, a part of a board, or all of it.

use crate::{Dir, Grid, Pos};

/// A rectangle of positions. It may stand off the board, or have no cells.
///
/// Rectangles are ordered by height, width and corner, so the least of some squares is the
/// smallest, then the topmost, then the leftmost. Their sides and cells must fit in an `i32`.
///
/// ```
/// # use gridwalk::{Dir, Grid, Pos, Rect};
/// let board = Grid::new(3, 3, 0).bounds();
/// let (knight, other) = (Rect::new(Pos::new(0, 0), 2, 1), Rect::new(Pos::new(1, 1), 1, 2));
/// assert!(!knight.overlaps(other));
/// assert!(knight.shifted(Dir::RIGHT).overlaps(other));
/// assert!(!board.encloses(other.shifted(Dir::RIGHT)));
/// ```
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub struct Rect {
    /// Its height.
    pub rows: usize,
    /// Its width.
    pub cols: usize,
    /// Its top left cell.
    pub corner: Pos,
}

impl Rect {
    /// The `rows` by `cols` rectangle whose top left is `corner`.
    pub const fn new(corner: Pos, rows: usize, cols: usize) -> Self {
        Self { rows, cols, corner }
    }

    /// The last position in reading order. A rectangle without cells does not contain it.
    pub fn bottom_right(self) -> Pos {
        self.corner + Dir::new(self.rows as i32 - 1, self.cols as i32 - 1)
    }

    /// Its positions, in reading order.
    #[inline]
    pub fn cells(self) -> impl Iterator<Item = Pos> + Clone {
        let row = move |row| (0..self.cols as i32).map(move |col| self.corner + Dir::new(row, col));
        (0..self.rows as i32).flat_map(row)
    }

    /// Whether `pos` is one of its cells.
    #[inline]
    pub fn contains(self, pos: Pos) -> bool {
        let (first, last) = (self.corner, self.bottom_right());
        (first.row..=last.row).contains(&pos.row) && (first.col..=last.col).contains(&pos.col)
    }

    /// Whether every cell of `other` is one of its own.
    #[inline]
    pub fn encloses(self, other: Self) -> bool {
        let has_no_cells = other.rows == 0 || other.cols == 0;
        has_no_cells || (self.contains(other.corner) && self.contains(other.bottom_right()))
    }

    /// Whether the two share a cell. Touching is not enough.
    #[inline]
    pub fn overlaps(self, other: Self) -> bool {
        let (ours, theirs) = (self.corner, other.corner);
        let first_shared = Pos::new(ours.row.max(theirs.row), ours.col.max(theirs.col));
        self.contains(first_shared) && other.contains(first_shared)
    }

    /// The same rectangle after a step.
    #[must_use]
    pub fn shifted(self, by: Dir) -> Self {
        Self { corner: self.corner + by, ..self }
    }

    /// The smallest square inside this rectangle that holds all of `cells`: the topmost of them,
    /// and then the leftmost. It is `None` if there is no such square, or `cells` is empty.
    ///
    /// ```
    /// # use gridwalk::{Grid, Pos, Rect};
    /// let board = Grid::new(5, 5, 0).bounds();
    /// let (exit, people) = (Pos::new(2, 2), [Pos::new(4, 2), Pos::new(2, 4)]);
    /// let squares = people.iter().filter_map(|&person| board.smallest_square([exit, person]));
    /// assert_eq!(squares.min(), Some(Rect::new(Pos::new(0, 2), 3, 3)));
    /// ```
    pub fn smallest_square(self, cells: impl IntoIterator<Item = Pos>) -> Option<Self> {
        let mut cells = cells.into_iter();
        let mut first = cells.next()?;
        let mut last = first;
        for pos in cells {
            first = Pos::new(first.row.min(pos.row), first.col.min(pos.col));
            last = Pos::new(last.row.max(pos.row), last.col.max(pos.col));
        }
        if !self.contains(first) || !self.contains(last) {
            return None;
        }
        // The square reaches back from the last row and column, as far as the edges let it.
        let reach = first.chebyshev(last) as i32;
        let top = (last.row - reach).max(self.corner.row);
        let left = (last.col - reach).max(self.corner.col);
        let side = reach as usize + 1;
        Some(Self::new(Pos::new(top, left), side, side)).filter(|&square| self.encloses(square))
    }

    /// Where `pos` lands when this rectangle makes a quarter turn clockwise and keeps its top left
    /// corner, as with [`Grid::crop`], [`Grid::rotated_right`] and [`Grid::paste`]. A position
    /// outside it stays.
    ///
    /// ```
    /// # use gridwalk::{Pos, Rect};
    /// let square = Rect::new(Pos::new(1, 1), 3, 3);
    /// assert_eq!(square.carry_right(Pos::new(1, 1)), Pos::new(1, 3));
    /// assert_eq!(square.carry_right(Pos::new(0, 1)), Pos::new(0, 1));
    /// ```
    #[inline]
    pub fn carry_right(self, pos: Pos) -> Pos {
        let bottom_left = Pos::new(self.bottom_right().row, self.corner.col);
        if self.contains(pos) { self.corner + (pos - bottom_left).turn_right() } else { pos }
    }

    /// Like [`carry_right`](Self::carry_right), but anticlockwise.
    pub fn carry_left(self, pos: Pos) -> Pos {
        let top_right = Pos::new(self.corner.row, self.bottom_right().col);
        if self.contains(pos) { self.corner + (pos - top_right).turn_left() } else { pos }
    }

    /// Where a piece is, and where it heads, after `steps` steps of `dir` from `from`. It turns
    /// back from an edge only when it would cross it, so it may end facing one. Rows and columns
    /// bounce apart, and along a side of one cell nothing changes. It takes *O*(1).
    ///
    /// ```
    /// # use gridwalk::{Dir, Grid, Pos};
    /// let (lane, start) = (Grid::new(1, 4, 0).bounds(), Pos::new(0, 1));
    /// assert_eq!(lane.bounce(start, Dir::RIGHT, 2), (Pos::new(0, 3), Dir::RIGHT));
    /// assert_eq!(lane.bounce(start, Dir::RIGHT, 3), (Pos::new(0, 2), Dir::LEFT));
    /// ```
    ///
    /// # Panics
    ///
    /// If `from` is outside the rectangle.
    #[track_caller]
    pub fn bounce(self, from: Pos, dir: Dir, steps: u64) -> (Pos, Dir) {
        assert!(self.contains(from), "{from} is outside {self:?}");
        let (offset, last) = (from - self.corner, self.bottom_right() - self.corner);
        let (row, down) = bounce_on_line(offset.row, last.row, dir.row, steps);
        let (col, right) = bounce_on_line(offset.col, last.col, dir.col, steps);
        (self.corner + Dir::new(row, col), Dir::new(down, right))
    }
}

/// Its top left corner.
impl From<Rect> for Pos {
    fn from(rect: Rect) -> Self {
        rect.corner
    }
}

/// The place and the velocity after `steps` steps between 0 and `last`.
///
/// A round trip is unfolded into a straight line, on which the piece never turns:
///
/// ```text
/// phase   0 1 2 3 4 5 6
/// place   0 1 2 3 2 1 0
/// facing    > > > < < <
/// ```
fn bounce_on_line(place: i32, last: i32, velocity: i32, steps: u64) -> (i32, i32) {
    if last == 0 || velocity == 0 || steps == 0 {
        return (place, velocity);
    }
    // A piece that heads for 0 is the mirror image of one that heads for `last`.
    let mirrored = |place| if velocity < 0 { last - place } else { place };
    let travelled = i128::from(velocity).abs() * i128::from(steps);
    let round_trip = 2 * i128::from(last);
    let phase = (i128::from(mirrored(place)) + travelled - 1) % round_trip + 1;
    if phase <= last.into() {
        (mirrored(phase as i32), velocity)
    } else {
        (mirrored((round_trip - phase) as i32), -velocity)
    }
}

impl<T> Grid<T> {
    /// The whole board as a rectangle.
    pub fn bounds(&self) -> Rect {
        Rect::new(Pos::new(0, 0), self.rows(), self.cols())
    }
}
