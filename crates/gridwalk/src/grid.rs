//! The grid itself: building, indexing and iterating.

use std::fmt;
use std::ops::{Index, IndexMut};

use crate::size::Size;
use crate::{Dir, Pos};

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
#[derive(Clone, PartialEq, Eq, PartialOrd, Ord, Hash)]
#[cfg_attr(bundled, derive(Debug))]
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
        Self { size: Size::new(rows, cols), cells: vec![value; rows * cols] }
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
        self.get(pos).is_some()
    }

    /// The last position in reading order. A grid without cells does not contain it.
    pub fn bottom_right(&self) -> Pos {
        Pos::new(self.rows() as i32 - 1, self.cols() as i32 - 1)
    }

    /// The place of `pos` in reading order, which is its index in [`cells`](Self::cells).
    ///
    /// # Panics
    ///
    /// If `pos` is off the board.
    #[track_caller]
    pub fn index_of(&self, pos: Pos) -> usize {
        self.size.index_of(pos, self.cells.len())
    }

    /// The cell at `pos`, or `None` off the board.
    pub fn get(&self, pos: Pos) -> Option<&T> {
        self.size.index(pos, self.cells.len()).map(|index| &self.cells[index])
    }

    /// The cell at `pos` for changing, or `None` off the board.
    pub fn get_mut(&mut self, pos: Pos) -> Option<&mut T> {
        self.size.index(pos, self.cells.len()).map(|index| &mut self.cells[index])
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

    /// All cells for changing, in reading order.
    pub fn cells_mut(&mut self) -> &mut [T] {
        &mut self.cells
    }

    /// The cells of one row.
    ///
    /// # Panics
    ///
    /// If there is no such row.
    #[track_caller]
    pub fn row(&self, row: usize) -> &[T] {
        &self.cells[self.size.row(row)]
    }

    /// The cells of the row that `pos` is in.
    ///
    /// # Panics
    ///
    /// If `pos` is off the board.
    #[track_caller]
    pub fn row_of(&self, pos: Pos) -> &[T] {
        self.row(self.index_of(pos) / self.cols())
    }

    /// The cells of one row, for changing.
    ///
    /// # Panics
    ///
    /// If there is no such row.
    #[track_caller]
    pub fn row_mut(&mut self, row: usize) -> &mut [T] {
        &mut self.cells[self.size.row(row)]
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
        #[cold]
        fn seldom() {}
        let (size, cells) = (self.size, self.cells.len());
        let is_inside = move |&to: &Pos| size.index(to, cells).is_some();
        // The compiler cannot unroll a `for` loop over a `filter`. So each round takes one move, and
        // only once a move has left the board are the `rest` filtered.
        let (mut moves, mut rest) = (moves.iter(), None);
        std::iter::from_fn(move || {
            let to = pos + *moves.next()?;
            if rest.is_none() && is_inside(&to) {
                return Some(to);
            }
            seldom();
            rest.get_or_insert(moves.clone()).map(|&dir| pos + dir).find(is_inside)
        })
    }
}

/// `{:#?}` and `dbg!` show a line for each row. A bundle for a judge has the shorter, derived code.
///
/// ```
/// # use gridwalk::Grid;
/// let grid = Grid::from_vec(2, 2, vec![1, 2, 3, 4]);
/// assert_eq!(format!("{grid:#?}"), "Grid [\n    [1, 2],\n    [3, 4],\n]");
/// assert_eq!(format!("{grid:?}"), "Grid { size: Size { rows: 2, cols: 2 }, cells: [1, 2, 3, 4] }");
/// assert_eq!(format!("{:#?}", Grid::new(1, 0, 0)), "Grid [\n    [],\n]");
/// ```
#[cfg(not(bundled))]
impl<T: fmt::Debug> fmt::Debug for Grid<T> {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        let Self { size, cells } = self;
        if !f.alternate() {
            return f.debug_struct("Grid").field("size", size).field("cells", cells).finish();
        }
        f.write_str("Grid ")?;
        let mut rows = f.debug_list();
        for row in 0..size.rows {
            rows.entry(&format_args!("{:?}", self.row(row)));
        }
        rows.finish()
    }
}

impl<T> Index<Pos> for Grid<T> {
    type Output = T;

    #[track_caller]
    fn index(&self, pos: Pos) -> &T {
        &self.cells[self.index_of(pos)]
    }
}

impl<T> IndexMut<Pos> for Grid<T> {
    #[track_caller]
    fn index_mut(&mut self, pos: Pos) -> &mut T {
        let index = self.index_of(pos);
        &mut self.cells[index]
    }
}
