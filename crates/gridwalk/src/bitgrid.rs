//! A set of cells, one bit each.

use crate::size::Size;
use crate::{Grid, Pos};

/// A bitboard of any size: a set of the cells of a board.
///
/// ```
/// # use gridwalk::{BitGrid, Grid, Pos};
/// let board = Grid::parse_chars(
///     "#a.
///      .b#",
/// )?;
/// let mut cells = BitGrid::from_grid(&board, |&c| c != '.');
/// cells.remove(Pos::new(0, 0));
/// cells.insert(Pos::new(1, 0));
/// assert_eq!(cells.len(), 4);
/// assert_eq!(cells.iter().next(), Some(Pos::new(0, 1)));
/// # Ok::<(), gridwalk::ParseError>(())
/// ```
///
/// # Complexity
///
/// One cell takes *O*(1), and the whole set *O*(cells / 64).
#[derive(Clone, Debug, PartialEq, Eq, Hash)]
pub struct BitGrid {
    pub(crate) size: Size,
    /// Squares of 8×8 cells, a byte to a row, inside a margin of empty squares. A region crosses
    /// far fewer squares than it would cross strips of 1×64.
    pub(crate) tiles: Vec<u64>,
}

impl BitGrid {
    /// The empty set on a board of this size.
    pub fn new(rows: usize, cols: usize) -> Self {
        let tiles = vec![0; (rows.div_ceil(8) + 2) * (cols.div_ceil(8) + 1)];
        Self { size: Size { rows, cols }, tiles }
    }

    /// The cells of `grid` that are `wanted`.
    pub fn from_grid<T>(grid: &Grid<T>, mut wanted: impl FnMut(&T) -> bool) -> Self {
        let mut set = Self::new(grid.rows(), grid.cols());
        let stride = set.stride();
        for row in 0..grid.rows() {
            let tiles = &mut set.tiles[(row / 8 + 1) * stride..];
            for (tile, cells) in tiles.iter_mut().zip(grid.row(row).chunks(8)) {
                let bits = cells.iter().zip(0..).map(|(cell, col)| u64::from(wanted(cell)) << col);
                *tile |= bits.sum::<u64>() << (row % 8 * 8);
            }
        }
        set
    }

    /// Whether `pos` is in the set. No position off the board is.
    #[inline]
    pub fn contains(&self, pos: Pos) -> bool {
        self.locate(pos).is_some_and(|(tile, bit)| self.tiles[tile] & bit != 0)
    }

    /// Adds `pos`.
    ///
    /// # Panics
    ///
    /// If `pos` is off the board.
    #[inline]
    #[track_caller]
    pub fn insert(&mut self, pos: Pos) {
        let Some((tile, bit)) = self.locate(pos) else { self.size.panic_outside(pos) };
        self.tiles[tile] |= bit;
    }

    /// Takes `pos` out, if it is there.
    #[inline]
    pub fn remove(&mut self, pos: Pos) {
        if let Some((tile, bit)) = self.locate(pos) {
            self.tiles[tile] &= !bit;
        }
    }

    /// The number of cells in the set.
    pub fn len(&self) -> usize {
        self.tiles.iter().map(|tile| tile.count_ones() as usize).sum()
    }

    /// Whether the set has no cells.
    pub fn is_empty(&self) -> bool {
        self.tiles.iter().all(|&tile| tile == 0)
    }

    /// The cells of the set in reading order, in *O*(cells of the board).
    pub fn iter(&self) -> impl Iterator<Item = Pos> + '_ {
        self.size.positions().filter(|&pos| self.contains(pos))
    }

    /// How far apart a tile and the one below it are.
    #[inline]
    pub(crate) fn stride(&self) -> usize {
        self.size.cols.div_ceil(8) + 1
    }

    #[inline]
    pub(crate) fn locate(&self, pos: Pos) -> Option<(usize, u64)> {
        let (row, col) = (pos.row as usize, pos.col as usize);
        let place = || ((row / 8 + 1) * self.stride() + col / 8, 1 << (row % 8 * 8 + col % 8));
        self.size.contains(pos).then(place)
    }
}
