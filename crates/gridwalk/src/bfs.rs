//! The board that a breadth-first search runs on, and its inner loop.
//!
//! Cells are numbered row by row inside a margin as wide as the longest move. A move is then one
//! addition, with no test for the edge: on a bounded board the margin is wall, and on a torus a
//! table folds it onto the far side.

use std::collections::BTreeSet;
use std::ops::Range;

use crate::size::Size;
use crate::tree::{Cost, Step, Tree, relax};
use crate::{Dir, Grid, Pos, Walk};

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
/// assert_eq!(bounded.start([a]).distance_to(b), None);
/// bounded.set_open(Pos::new(0, 2), true);
/// assert_eq!(bounded.start([a]).distance_to(b), Some(4));
///
/// let mut torus = Bfs::with_moves(&ring, &Dir::FOUR, Edges::Wrapping, |&c| c != '#');
/// assert_eq!(torus.start([a]).distance_to(b), Some(1));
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
    layout: Layout,
    /// Each move as a difference of node numbers, modulo 2³².
    moves: Vec<u32>,
    /// On a torus, the node on the board that each node stands for. Empty otherwise.
    fold: Vec<u32>,
    pub(crate) tree: Tree<u32>,
    /// Sources that are open for this search only.
    closed_sources: Vec<usize>,
    pub(crate) path: Vec<Pos>,
}

#[derive(Clone, Copy, Debug)]
struct Layout {
    size: Size,
    stride: u32,
    /// The node of the top left cell.
    origin: u32,
}

impl Layout {
    #[inline]
    fn node(self, pos: Pos) -> usize {
        self.origin.wrapping_add(self.offset(Dir::new(pos.row, pos.col))) as usize
    }

    #[inline]
    fn offset(self, dir: Dir) -> u32 {
        (dir.row as u32).wrapping_mul(self.stride).wrapping_add(dir.col as u32)
    }

    #[inline]
    fn pos(self, node: u32) -> Pos {
        let place = node - self.origin;
        Pos::new((place / self.stride) as i32, (place % self.stride) as i32)
    }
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
        mut open: impl FnMut(&T) -> bool,
    ) -> Self {
        let (rows, cols) = (grid.rows() as i32, grid.cols() as i32);
        let wraps = edges == Edges::Wrapping && !grid.cells().is_empty();
        // A move longer than the board is the same as a shorter one, or as impossible.
        let shorten = |dir: &Dir| match wraps {
            true => Dir::new(dir.row % rows, dir.col % cols),
            false => Dir::new(dir.row.clamp(-rows, rows), dir.col.clamp(-cols, cols)),
        };
        // `relax` needs moves that end on different cells, which a small torus can undo.
        let mut ends = BTreeSet::new();
        let is_new = |dir: &Dir| {
            let end = Pos::new(dir.row, dir.col);
            ends.insert(if wraps { grid.wrap(end) } else { end })
        };
        let moves: Vec<Dir> = moves.iter().map(shorten).filter(is_new).collect();
        let margin = moves.iter().fold(Dir::new(0, 0), |margin, dir| {
            Dir::new(margin.row.max(dir.row.abs()), margin.col.max(dir.col.abs()))
        });
        let stride = grid.cols() + 2 * margin.col as usize;
        let nodes = stride.saturating_mul(grid.rows() + 2 * margin.row as usize);
        assert!(nodes < u32::MAX as usize, "a {rows}x{cols} board is too large to search");
        let origin = (margin.row as usize * stride + margin.col as usize) as u32;
        let layout = Layout { size: grid.size, stride: stride as u32, origin };

        let mut costs = vec![u32::WALL; nodes];
        for (pos, cell) in grid.iter() {
            costs[layout.node(pos)] = if open(cell) { u32::UNSEEN } else { u32::WALL };
        }
        let padded = Size { rows: if wraps { nodes / stride } else { 0 }, cols: stride };
        Self {
            layout,
            moves: moves.iter().map(|&dir| layout.offset(dir)).collect(),
            fold: padded.positions().map(|at| layout.node(grid.wrap(at - margin)) as u32).collect(),
            tree: Tree { costs, log: vec![Step::default(); grid.cells().len() + 4], len: 0 },
            closed_sources: Vec::new(),
            path: Vec::new(),
        }
    }

    /// Opens or closes one cell.
    ///
    /// # Panics
    ///
    /// If `pos` is off a bounded board.
    #[track_caller]
    pub fn set_open(&mut self, pos: Pos, open: bool) {
        let Some(node) = self.node(pos) else { self.layout.size.panic_outside(pos) };
        self.clear();
        self.tree.costs[node] = if open { u32::UNSEEN } else { u32::WALL };
    }

    /// Begins a search from `sources`, all at distance 0. Earlier sources win ties.
    ///
    /// A source need not be open. Here and in every question about a search, a position off the
    /// board wraps onto a torus, and is never reached otherwise.
    pub fn start(
        &mut self,
        sources: impl IntoIterator<Item = Pos>,
    ) -> Walk<'_, fn(Pos, Pos) -> bool> {
        self.clear();
        for source in sources {
            let Some(node) = self.node(source) else { continue };
            if self.tree.costs[node] == u32::WALL {
                self.tree.costs[node] = u32::UNSEEN;
                self.closed_sources.push(node);
            }
            self.tree.offer(node, self.tree.len, u32::SOURCE);
        }
        Walk::new(self)
    }

    /// The open cells, grouped by which can reach each other. Groups are in the reading order of
    /// their first cells. With a move that no other undoes, a cell joins the first group to reach it.
    ///
    /// ```
    /// # use gridwalk::{Bfs, Grid};
    /// let sea = Grid::parse_chars(
    ///     "##.#
    ///      #..#",
    /// )?;
    /// let islands = Bfs::new(&sea, |&c| c == '#').components();
    /// assert_eq!(islands.iter().map(Vec::len).collect::<Vec<_>>(), [3, 2]);
    /// # Ok::<(), gridwalk::ParseError>(())
    /// ```
    ///
    /// # Complexity
    ///
    /// *O*(cells × moves).
    pub fn components(&mut self) -> Vec<Vec<Pos>> {
        self.components_by(|_, _| true)
    }

    /// Like [`components`](Self::components), taking only the steps `(from, to)` that are `joined`.
    ///
    /// ```
    /// # use gridwalk::{Bfs, Grid};
    /// let garden = Grid::parse_chars("AAB\nBAB")?;
    /// let plots = Bfs::new(&garden, |_| true).components_by(|a, b| garden[a] == garden[b]);
    /// assert_eq!(plots.len(), 3);
    /// # Ok::<(), gridwalk::ParseError>(())
    /// ```
    pub fn components_by(&mut self, mut joined: impl FnMut(Pos, Pos) -> bool) -> Vec<Vec<Pos>> {
        self.clear();
        let mut groups = Vec::new();
        for pos in self.layout.size.positions() {
            let first = self.tree.len;
            let mut layer = first..first + 1;
            if self.tree.offer(self.layout.node(pos), first, u32::SOURCE) {
                // Every cell gets the cost of a source, so that no later group can improve on it.
                while !layer.is_empty() {
                    layer = self.expand(layer, u32::SOURCE, Some(&mut joined));
                }
                groups.push(self.visited(first..layer.end).collect());
            }
        }
        groups
    }

    fn clear(&mut self) {
        self.tree.clear();
        for node in self.closed_sources.drain(..) {
            self.tree.costs[node] = u32::WALL;
        }
    }

    #[inline]
    pub(crate) fn node(&self, pos: Pos) -> Option<usize> {
        let pos = if self.fold.is_empty() { pos } else { self.layout.size.wrap(pos) };
        self.layout.size.contains(pos).then(|| self.layout.node(pos))
    }

    /// The positions of some of the logged steps.
    pub(crate) fn visited(&self, steps: Range<usize>) -> impl Iterator<Item = Pos> + '_ {
        self.tree.log[steps].iter().map(|step| self.layout.pos(step.node))
    }

    /// Leaves in `path` the way from a source to `goal`, or nothing if it was not reached.
    pub(crate) fn trace(&self, goal: usize, path: &mut Vec<Pos>) {
        path.clear();
        path.extend(self.tree.way_back(goal).map(|at| self.layout.pos(self.tree.log[at].node)));
        path.reverse();
    }

    /// Tries every move from the logged steps of `layer`, and returns the next layer.
    #[inline]
    pub(crate) fn expand(
        &mut self,
        layer: Range<usize>,
        cost: u32,
        mut allowed: Option<&mut impl FnMut(Pos, Pos) -> bool>,
    ) -> Range<usize> {
        let Self { layout, tree, moves, fold, .. } = self;
        let (costs, log, fold) = (&mut tree.costs[..], &mut tree.log[..], &fold[..]);
        let (end, mut len) = (layer.end, tree.len);
        let land = |from: u32, offset: u32| match from.wrapping_add(offset) {
            node if fold.is_empty() => node,
            node => fold[node as usize],
        };
        // The usual search is worth a loop that takes its four moves at once.
        if let (Ok(four), None) = (<[u32; 4]>::try_from(&moves[..]), &allowed) {
            for parent in layer {
                let from = log[parent].node;
                len = relax(costs, log, len, parent, four.map(|offset| land(from, offset)), cost);
            }
        } else {
            for parent in layer {
                let from = log[parent].node;
                for to in moves.iter().map(|&offset| land(from, offset)) {
                    if allowed.as_mut().is_none_or(|allowed| {
                        cost < costs[to as usize] && allowed(layout.pos(from), layout.pos(to))
                    }) {
                        len = relax(costs, log, len, parent, [to], cost);
                    }
                }
            }
        }
        tree.len = len;
        end..len
    }
}
