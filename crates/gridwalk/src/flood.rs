//! Flood fill, a tile of 8×8 cells at a time.
//!
//! Within a tile, the flood spreads by shifts until it stops growing. Whatever then touches an edge
//! is handed to the tile beyond, which joins the queue if that gives it a new cell.

use std::mem::take;

use crate::{BitGrid, Pos};

const LEFT_EDGE: u64 = 0x0101_0101_0101_0101;
const RIGHT_EDGE: u64 = LEFT_EDGE << 7;
/// Room in the queue for all that a small board needs.
const FIRST_TILES: usize = 16;

/// Four-neighbour reachability on a bounded board, with buffers that are reused.
/// For other moves or a torus, use [`Bfs`](crate::Bfs).
///
/// ```
/// # use gridwalk::{BitGrid, Flood, Grid, Pos};
/// let lab = Grid::parse_chars(
///     "v.#.
///      ..#.",
/// )?;
/// let open = BitGrid::from_grid(&lab, |&c| c != '#');
/// let mut flood = Flood::new();
/// let infected = flood.fill(&open, lab.find_all(|&c| c == 'v'));
/// assert_eq!(infected.len(), 4);
/// assert!(!infected.contains(Pos::new(0, 3)));
/// # Ok::<(), gridwalk::ParseError>(())
/// ```
#[derive(Clone, Debug)]
pub struct Flood {
    reached: BitGrid,
    /// Every tile that has waited for its turn, some more than once. It also tells what to wipe.
    queue: Vec<usize>,
}

impl Default for Flood {
    fn default() -> Self {
        Self::new()
    }
}

impl Flood {
    /// A flood whose buffers grow with its boards.
    pub fn new() -> Self {
        Self { reached: BitGrid::new(0, 0), queue: Vec::with_capacity(FIRST_TILES) }
    }

    /// The `sources`, and every cell that they reach through `open` cells. A source need not be
    /// open; one off the board is left out.
    ///
    /// # Complexity
    ///
    /// *O*(cells reached) at worst and about a 64th of that in open ground, once the buffers fit
    /// the board.
    pub fn fill(&mut self, open: &BitGrid, sources: impl IntoIterator<Item = Pos>) -> &BitGrid {
        for tile in self.queue.drain(..) {
            self.reached.tiles[tile] = 0;
        }
        if self.reached.size != open.size {
            self.reached = BitGrid::new(open.size.rows, open.size.cols);
        }
        for (tile, bit) in sources.into_iter().filter_map(|source| open.locate(source)) {
            self.reached.tiles[tile] |= bit;
            self.queue.push(tile);
        }
        self.spread(open);
        &self.reached
    }

    fn spread(&mut self, open: &BitGrid) {
        let stride = open.stride();
        let open = &open.tiles[..];
        let reached = &mut self.reached.tiles[..open.len()];
        let mut queue = take(&mut self.queue);
        let mut next = 0;
        while let Some(&tile) = queue.get(next) {
            next += 1;
            let cells = fill_tile(reached[tile], open[tile]);
            reached[tile] = cells;
            for (beyond, touched) in [
                (tile + 1, (cells & RIGHT_EDGE) >> 7),
                (tile - 1, (cells & LEFT_EDGE) << 7),
                (tile + stride, cells >> 56),
                (tile - stride, cells << 56),
            ] {
                let new = touched & open[beyond] & !reached[beyond];
                reached[beyond] |= new;
                // A branch on whether it gets a cell would often be guessed wrongly.
                let len = queue.len();
                queue.push(beyond);
                queue.truncate(len + usize::from(new != 0));
            }
        }
        self.queue = queue;
    }
}

#[inline]
fn fill_tile(mut cells: u64, open: u64) -> u64 {
    let (rightwards, leftwards) = (open & !LEFT_EDGE, open & !RIGHT_EDGE);
    let grow = |c: u64| c | (c << 1) & rightwards | (c >> 1) & leftwards | (c << 8 | c >> 8) & open;
    loop {
        // Several rounds to a test: a round costs less than a wrongly guessed branch.
        let before = (0..7).fold(cells, |cells, _| grow(cells));
        cells = grow(before);
        if cells == before {
            return cells;
        }
    }
}
