//! Routes on a small board, most of which need no search.
//!
//! The first shortest path begins with the first move, in move order, that gets one step nearer to
//! the goal, and goes on in the same way from there. So one search *from the goal* gives the next
//! hop of every cell, and with it the path from every start. That table lasts until a cell closes.
//!
//! Closing a cell only splits connected components, so two cells once found apart need no search.
//!
//! While cells close one after another, a table is seldom used twice. It then pays to try the path of
//! an empty board first: if that is open, no other can be shorter or come before it.

mod bands;
mod manhattan;

use std::array::from_fn;
use std::hint::select_unpredictable;

use crate::size::Size;
use crate::{Dir, Edges, Grid};
use bands::{Bands, Cells, NextMoves};
use manhattan::ManhattanPaths;

/// Something for each cell. Any byte is a valid index, which spares a walk its bounds checks.
type Table<T> = [T; 256];

/// The component of every closed cell.
const CLOSED: u16 = 0;

/// After this many walks in which no cell has closed, a table is likely to last. Anything from 6 to
/// 40 does about as well on `turret/*`.
const WALKS_UNTIL_STABLE: usize = 16;

/// First shortest paths on a small board, for a simulation that asks for thousands while cells
/// close. They are those that a [`Bfs`](crate::Bfs) finds, but most come without a search.
///
/// A cell is known by its [`index_of`](Grid::index_of), which fits in a byte. The board takes
/// `WORDS` words, 1 to 4, with whole rows in each: 1 holds 8×8 cells, 2 hold 10×10 and 4 hold 16×16.
/// A board that wraps needs a row for each word, so one of two or three rows takes 1 or 2.
///
/// ```
/// # use gridwalk::{Dir, Edges, Grid, Routes};
/// let board = Grid::parse_chars(
///     "abcde
///      fghij
///      klmno",
/// )?;
/// let mut routes = Routes::<2>::new(&board, Dir::FOUR, Edges::Wrapping, |_| true).unwrap();
/// let [a, e, f, j] = [0, 4, 5, 9];
/// let mut path = Vec::new();
/// assert!(routes.walk(a, j, |cell| path.push(cell))); // down, then left across the edge
///
/// routes.set_open(f, false);
/// assert!(routes.walk(a, j, |cell| path.push(cell))); // left, then down
/// assert_eq!(path, [f, e]);
/// # Ok::<(), gridwalk::ParseError>(())
/// ```
#[derive(Clone, Debug)]
pub struct Routes<const WORDS: usize> {
    bands: Bands<WORDS>,
    manhattan: ManhattanPaths,
    /// From the first choice to the last: where each move takes each cell, and the move's place among
    /// right, down, left and up.
    neighbors: [Table<u8>; 4],
    order: [usize; 4],
    /// Cells on different components have no path between them. `members` are the cells of each.
    components: Table<u16>,
    members: Vec<Cells<WORDS>>,
    /// For each goal, the next hop of each cell of its component, and whether that is up to date.
    hops: Vec<Table<u8>>,
    is_fresh: Table<bool>,
    /// The walks since a cell last closed.
    walks: usize,
    /// What the last search found. Writing it here, and not returning it, gets vector code.
    next_moves: NextMoves<WORDS>,
}

impl<const WORDS: usize> Routes<WORDS> {
    /// Routes through the cells that are `open`, with the four moves tried in this `order`.
    ///
    /// It is `None` if the board does not fit: if it has no columns or over 63, if a word would need
    /// over 64 cells, or if it wraps and has several rows but fewer than words.
    ///
    /// # Panics
    ///
    /// If `order` is not the moves of [`Dir::FOUR`] in some order.
    pub fn new<T>(
        grid: &Grid<T>,
        order: [Dir; 4],
        edges: Edges,
        mut open: impl FnMut(&T) -> bool,
    ) -> Option<Self> {
        const { assert!(1 <= WORDS && WORDS <= 4, "a cell's index must fit in a byte") };
        assert!(Dir::FOUR.iter().all(|dir| order.contains(dir)), "{order:?} lacks a move");
        let size = grid.size;
        let wraps = edges == Edges::Wrapping;
        let bands = Bands::new(size, wraps)?;
        let mut routes = Self {
            bands,
            manhattan: ManhattanPaths::new(size, order, edges),
            neighbors: order.map(|dir| neighbors(size, dir)),
            order: order.map(|dir| place(Dir::FOUR, dir)),
            components: [CLOSED; 256],
            members: Vec::new(),
            hops: vec![[0; 256]; grid.cells().len()],
            is_fresh: [false; 256],
            walks: 0,
            next_moves: NextMoves { unseen: [0; WORDS], nearer: [[0; WORDS]; 4] },
        };
        for (component, cell) in routes.components.iter_mut().zip(grid.cells()) {
            *component = open(cell).into();
        }
        routes.forget();
        Some(routes)
    }

    /// Opens or closes one cell. Opening one makes it forget all that it has found.
    ///
    /// # Panics
    ///
    /// If there is no such cell.
    #[inline]
    #[track_caller]
    pub fn set_open(&mut self, cell: u8, open: bool) {
        let cell = usize::from(cell);
        assert!(cell < self.hops.len(), "a board of {} cells has no cell {cell}", self.hops.len());
        let component = self.components[cell];
        if !open {
            let members = &mut self.members[usize::from(component)];
            let gone = self.bands.only(cell);
            (*members, self.components[cell]) = (from_fn(|i| members[i] & !gone[i]), CLOSED);
            (self.is_fresh, self.walks) = ([false; 256], 0);
        } else if component == CLOSED {
            self.components[cell] = CLOSED + 1;
            self.forget();
        }
    }

    /// Tells whether two open cells have a path between them. If so, it first calls `visit` with each
    /// cell strictly between them on the shortest path whose moves come first in move order. A cell
    /// that is closed, or is not on the board, has no path.
    ///
    /// It is always inlined, so that it is compiled for the CPU features of its caller.
    #[inline(always)]
    pub fn walk(&mut self, from: u8, to: u8, mut visit: impl FnMut(u8)) -> bool {
        if !self.may_be_joined(from, to) {
            return false;
        }
        self.walks = self.walks.saturating_add(1);
        if !(self.is_fresh[usize::from(to)]
            || self.walks < WALKS_UNTIL_STABLE && self.go_straight(from, to))
        {
            self.search(to.into());
            if !self.may_be_joined(from, to) {
                return false;
            }
        }
        let hops = &self.hops[usize::from(to)];
        let mut cell = hops[usize::from(from)];
        while cell != to {
            visit(cell);
            cell = hops[usize::from(cell)];
        }
        true
    }

    #[inline(always)]
    fn may_be_joined(&self, from: u8, to: u8) -> bool {
        let component = self.components[usize::from(to)];
        component == self.components[usize::from(from)] && component != CLOSED
    }

    /// Writes the hops of the path of an empty board, and tells whether that is open.
    #[inline(always)]
    fn go_straight(&mut self, from: u8, to: u8) -> bool {
        let [first, second] = self.manhattan.legs(from, to);
        let hops = &mut self.hops[usize::from(to)];
        let mut cell = usize::from(from);
        let mut is_open = true;
        for step in 0..first.steps + second.steps {
            let choice = select_unpredictable(step < first.steps, first.choice, second.choice);
            hops[cell] = self.neighbors[choice][cell];
            cell = hops[cell].into();
            is_open &= self.components[cell] != CLOSED;
        }
        hops[cell] = to;
        is_open
    }

    /// Makes the table of `goal` afresh, and splits from its component what can no longer reach it.
    #[inline(always)]
    fn search(&mut self, goal: usize) {
        let members = self.members[usize::from(self.components[goal])];
        self.bands.search(goal, members, &mut self.next_moves);
        let cut_off = self.next_moves.unseen;
        if cut_off != [0; WORDS] {
            self.members[usize::from(self.components[goal])] = from_fn(|i| members[i] ^ cut_off[i]);
            self.add_component(cut_off);
        }
        self.write_hops(goal);
        self.is_fresh[goal] = true;
    }

    /// Turns the next moves, which have a bit for each cell, into a table with a byte for each.
    #[inline(always)]
    fn write_hops(&mut self, goal: usize) {
        // Each cell starts with the last move, and takes each earlier one that gets nearer. A band
        // writes 64 hops, and the next band overwrites those past its end.
        for (band, start) in self.bands.starts.into_iter().enumerate() {
            let mut hops: [u8; 64] = from_fn(|i| self.neighbors[3][start..start + 64][i]);
            for choice in [2, 1, 0] {
                let masks = self.next_moves.nearer[self.order[choice]][band]
                    .to_le_bytes()
                    .map(|byte| SPREAD[usize::from(byte)]);
                let moves =
                    self.neighbors[choice][start..start + 64].iter().zip(masks.as_flattened());
                for (hop, (next, mask)) in hops.iter_mut().zip(moves) {
                    *hop = *hop & !mask | next & mask;
                }
            }
            self.hops[goal][start..start + 64].copy_from_slice(&hops);
        }
        self.hops[goal][goal] = goal as u8;
    }

    /// Makes one component of all open cells, with no tables.
    fn forget(&mut self) {
        let mut open = [0; WORDS];
        for cell in (0..self.hops.len()).filter(|&cell| self.components[cell] != CLOSED) {
            let only = self.bands.only(cell);
            open = from_fn(|band| open[band] | only[band]);
        }
        (self.members, self.is_fresh) = (vec![[0; WORDS]], [false; 256]);
        self.add_component(open);
    }

    fn add_component(&mut self, cells: Cells<WORDS>) {
        self.bands.for_each(cells, |cell| self.components[cell] = self.members.len() as u16);
        self.members.push(cells);
    }
}

fn place(moves: [Dir; 4], dir: Dir) -> usize {
    moves.iter().take_while(|&&other| other != dir).count()
}

/// Where `dir` takes each cell of a torus. On a bounded board, no path uses the moves that wrap.
fn neighbors(size: Size, dir: Dir) -> Table<u8> {
    let Size { rows, cols } = size;
    let ring = |at: usize, step: i32, len: usize| match at.checked_add_signed(step as isize) {
        None => len - 1,
        Some(to) if to == len => 0,
        Some(to) => to,
    };
    let mut neighbors = [0; 256];
    for (row, neighbors) in neighbors.chunks_exact_mut(cols).take(rows).enumerate() {
        for (col, neighbor) in neighbors.iter_mut().enumerate() {
            *neighbor = (ring(row, dir.row, rows) * cols + ring(col, dir.col, cols)) as u8;
        }
    }
    neighbors
}

/// Each bit of a byte as a whole byte: `0b0000_0101` becomes `[255, 0, 255, 0, 0, 0, 0, 0]`.
static SPREAD: Table<[u8; 8]> = {
    let mut table = [[0; 8]; 256];
    let mut i = 0;
    while i < 256 * 8 {
        table[i / 8][i % 8] = ((i / 8) >> (i % 8) & 1) as u8 * u8::MAX;
        i += 1;
    }
    table
};
