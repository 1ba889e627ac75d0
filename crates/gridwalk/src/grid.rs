//! The grid itself: building, indexing and iterating.

use std::ops::{Index, IndexMut};

use crate::{Dir, Pos};

/// The rows and columns of a board, each of which fits in an `i32`.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub(crate) struct Size {
    pub(crate) rows: usize,
    pub(crate) cols: usize,
}

impl Size {
    #[track_caller]
    fn new(rows: usize, cols: usize) -> Self {
        assert!(rows.max(cols) <= i32::MAX as usize, "a {rows}x{cols} grid is too large");
        Self { rows, cols }
    }

    #[inline]
    pub(crate) fn contains(self, pos: Pos) -> bool {
        // A negative coordinate becomes one that is too large.
        (pos.row as usize) < self.rows && (pos.col as usize) < self.cols
    }

    /// The place of `pos` in reading order, if it is on the board.
    #[inline]
    pub(crate) fn index(self, pos: Pos) -> Option<usize> {
        self.contains(pos).then(|| pos.row as usize * self.cols + pos.col as usize)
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
        panic!("({}, {}) is outside the {}x{} grid", pos.row, pos.col, self.rows, self.cols)
    }
}

/// A rectangle of cells, stored row by row. It may have no rows or no columns.
///
/// Grids are equal, and hash alike, when their sizes and cells are equal. Access to one cell is
/// *O*(1); whatever builds or visits a grid is *O*(cells).
///
/// ```
/// # use gridwalk::{Grid, Pos};
/// let mut grid = Grid::new(2, 3, '.');
/// grid[Pos::new(1, 2)] = '#';
/// assert_eq!(grid.to_string(), "...\n..#");
/// assert_eq!((grid.rows(), grid.cols()), (2, 3));
/// ```
///
/// # Panics
///
/// Indexing panics off the board, where [`get`](Self::get) gives `None`. Building a grid panics if
/// a side is longer than `i32::MAX`.
#[derive(Clone, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub struct Grid<T> {
    pub(crate) size: Size,
    cells: Vec<T>,
}

impl<T> Grid<T> {
    /// A grid with `value` in every cell.
    pub fn new(rows: usize, cols: usize, value: T) -> Self
    where
        T: Clone,
    {
        Self::from_fn(rows, cols, |_| value.clone())
    }

    /// A grid whose cells are made by `cell`, in reading order.
    ///
    /// ```
    /// # use gridwalk::Grid;
    /// assert_eq!(Grid::from_fn(2, 3, |pos| pos.row + pos.col).to_string(), "012\n123");
    /// ```
    pub fn from_fn(rows: usize, cols: usize, cell: impl FnMut(Pos) -> T) -> Self {
        let size = Size::new(rows, cols);
        Self { size, cells: size.positions().map(cell).collect() }
    }

    /// A grid of `cells`, given in reading order.
    ///
    /// # Panics
    ///
    /// If there are not `rows * cols` cells.
    #[track_caller]
    pub fn from_vec(rows: usize, cols: usize, cells: Vec<T>) -> Self {
        assert_eq!(rows.checked_mul(cols), Some(cells.len()), "cells of a {rows}x{cols} grid");
        Self { size: Size::new(rows, cols), cells }
    }

    /// The number of rows.
    pub fn rows(&self) -> usize {
        self.size.rows
    }

    /// The number of columns.
    pub fn cols(&self) -> usize {
        self.size.cols
    }

    /// Whether `pos` is on the board.
    pub fn contains(&self, pos: Pos) -> bool {
        self.size.contains(pos)
    }

    /// The cell at `pos`, or `None` off the board.
    pub fn get(&self, pos: Pos) -> Option<&T> {
        self.cells.get(self.size.index(pos)?)
    }

    /// The cell at `pos` for changing, or `None` off the board.
    pub fn get_mut(&mut self, pos: Pos) -> Option<&mut T> {
        self.cells.get_mut(self.size.index(pos)?)
    }

    /// Where `pos` lands if the board wraps at all four edges. A grid without cells leaves it as it is.
    ///
    /// ```
    /// # use gridwalk::{Grid, Pos};
    /// assert_eq!(Grid::new(3, 4, 0).wrap(Pos::new(-1, 9)), Pos::new(2, 1));
    /// ```
    pub fn wrap(&self, pos: Pos) -> Pos {
        self.size.wrap(pos)
    }

    /// All cells, in reading order.
    pub fn cells(&self) -> &[T] {
        &self.cells
    }

    /// The cells of one row.
    ///
    /// # Panics
    ///
    /// If there is no such row.
    #[track_caller]
    pub fn row(&self, row: usize) -> &[T] {
        assert!(row < self.rows(), "row {row} is outside a grid of {} rows", self.rows());
        &self.cells[row * self.cols()..][..self.cols()]
    }

    /// All positions, in reading order. The iterator does not borrow the grid.
    pub fn positions(&self) -> impl Iterator<Item = Pos> + Clone + use<T> {
        self.size.positions()
    }

    /// All cells with their positions, in reading order.
    pub fn iter(&self) -> impl Iterator<Item = (Pos, &T)> + Clone {
        self.positions().zip(&self.cells)
    }

    /// The first position whose cell is `wanted`.
    pub fn find(&self, wanted: impl FnMut(&T) -> bool) -> Option<Pos> {
        self.find_all(wanted).next()
    }

    /// Every position whose cell is `wanted`, in reading order.
    pub fn find_all<F: FnMut(&T) -> bool>(
        &self,
        mut wanted: F,
    ) -> impl Iterator<Item = Pos> + use<'_, T, F> {
        self.iter().filter_map(move |(pos, cell)| wanted(cell).then_some(pos))
    }

    /// A grid of the same size, with `f` applied to each cell.
    pub fn map<U>(&self, f: impl FnMut(&T) -> U) -> Grid<U> {
        Grid { size: self.size, cells: self.cells.iter().map(f).collect() }
    }

    /// The positions on the board that are one of `moves` away from `pos`, in the order of `moves`.
    /// The iterator does not borrow the grid.
    ///
    /// ```
    /// # use gridwalk::{Dir, Grid, Pos};
    /// let corner: Vec<_> = Grid::new(2, 2, 0).neighbors(Pos::new(0, 0), &Dir::FOUR).collect();
    /// assert_eq!(corner, [Pos::new(0, 1), Pos::new(1, 0)]);
    /// ```
    pub fn neighbors<'a>(
        &self,
        pos: Pos,
        moves: &'a [Dir],
    ) -> impl Iterator<Item = Pos> + use<'a, T> {
        let size = self.size;
        moves.iter().map(move |&dir| pos + dir).filter(move |&to| size.contains(to))
    }
}

impl<T> Index<Pos> for Grid<T> {
    type Output = T;

    #[track_caller]
    fn index(&self, pos: Pos) -> &T {
        let Some(cell) = self.get(pos) else { self.size.panic_outside(pos) };
        cell
    }
}

impl<T> IndexMut<Pos> for Grid<T> {
    #[track_caller]
    fn index_mut(&mut self, pos: Pos) -> &mut T {
        let size = self.size;
        let Some(cell) = self.get_mut(pos) else { size.panic_outside(pos) };
        cell
    }
}
