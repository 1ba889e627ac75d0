//! Breadth-first search between cells: building one, and starting it.

mod layout;
mod walk;
mod wave;

pub use walk::{Condition, Goal, Walk};

use std::sync::OnceLock;

use crate::{Dir, Grid, Pos, Search};
use layout::Layout;
use wave::Wave;

/// What happens to a step that leaves the board.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
#[non_exhaustive]
pub enum Edges {
    /// It cannot be taken.
    Bounded,
    /// It comes back in on the far side: the board is a torus.
    Wrapping,
}

/// Breadth-first search over the open cells of a board, with buffers that are reused.
///
/// It keeps its own copy of which cells are open, so the grid is not borrowed; tell it of changes
/// with [`set_open`](Self::set_open). Each search begins with [`start`](Self::start).
///
/// ```
/// # use gridwalk::{Bfs, Dir, Edges, Grid, Pos};
/// let ring = Grid::parse_chars("a.#.b")?;
/// let (a, b) = (Pos::new(0, 0), Pos::new(0, 4));
///
/// let mut bounded = Bfs::new(&ring, |&c| c != '#');
/// assert_eq!(bounded.start([a]).cost_to(b), None);
/// bounded.set_open(Pos::new(0, 2), true);
/// assert_eq!(bounded.start([a]).cost_to(b), Some(4));
///
/// let mut torus = Bfs::with_moves(&ring, &Dir::FOUR, Edges::Wrapping, |&c| c != '#');
/// assert_eq!(torus.start([a]).cost_to(b), Some(1));
/// # Ok::<(), gridwalk::ParseError>(())
/// ```
///
/// # Panics
///
/// Building one panics if the board, with a margin as wide as the longest move, has 2³² cells.
///
/// # Complexity
///
/// Building one is *O*(cells). A search is *O*(cells visited × moves), plus the wiping of what the
/// search before it visited.
#[derive(Clone, Debug)]
pub struct Bfs {
    wave: Wave,
    /// Each cell's position, once a closure is to borrow one. See [`Goal`].
    positions: OnceLock<Vec<Pos>>,
}

impl Bfs {
    /// A search with the moves of [`Dir::FOUR`] and bounded edges, through the cells that are `open`.
    pub fn new<T>(grid: &Grid<T>, open: impl FnMut(&T) -> bool) -> Self {
        Self::with_moves(grid, &Dir::FOUR, Edges::Bounded, open)
    }

    /// A search that tries `moves` in the order given, through the cells that are `open`.
    ///
    /// # Panics
    ///
    /// If the board is too large, as [`Bfs`] describes.
    pub fn with_moves<T>(
        grid: &Grid<T>,
        moves: &[Dir],
        edges: Edges,
        open: impl FnMut(&T) -> bool,
    ) -> Self {
        let layout = Layout::new(grid.size, moves, edges);
        Self { wave: Wave::new(layout, grid.cells(), open), positions: OnceLock::new() }
    }

    /// Opens or closes one cell.
    ///
    /// # Panics
    ///
    /// If `pos` is off a bounded board.
    #[track_caller]
    pub fn set_open(&mut self, pos: Pos, open: bool) {
        let layout = &self.wave.layout;
        let Some(node) = layout.node(pos) else { layout.size.panic_outside(pos) };
        self.wave.set_open(node, open);
    }

    /// Begins a search from `sources`, all at cost 0. Earlier sources win ties.
    ///
    /// A source need not be open. Here and in every question about a search, a position off the
    /// board wraps onto a torus, and is never reached otherwise.
    #[inline]
    pub fn start<I: IntoIterator<Item = Pos>>(
        &mut self,
        sources: I,
    ) -> Search<Walk<'_, impl Condition + use<I>>> {
        self.wave.rewind(0);
        for source in sources {
            if let Some(node) = self.wave.layout.node(source) {
                self.wave.add_source(node);
            }
        }
        let Self { wave, positions } = self;
        Search::new(Walk { wave, positions, allows: any_step })
    }
}

#[inline]
fn any_step(_: Pos, _: Pos, _: u64) -> bool {
    true
}
