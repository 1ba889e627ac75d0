//! Where a [`Search`](crate::Search) finds a node: a page for each state that it has met, with an
//! entry of its log for every cell. A node's number is its place in all the pages, laid end to end.
//!
//! A search's front cuts across rows, and would touch a cache line in each. So a page is written in
//! strips of four rows, column by column, which makes a cache line a square of 4×4 cells:
//!
//! ```text
//! 0  4  8
//! 1  5  9
//! 2  6 10
//! 3  7 11
//! 12 16 …
//! ```

use crate::Pos;
use crate::size::Size;

/// The entry of a node that has not been reached. It is 0, so that memory which the system hands
/// over as zeros need not be touched.
pub(super) const NO_ENTRY: u32 = 0;

/// Once one node in this many has been reached, a sweep wipes faster than a list of them would.
const SWEEP_RATIO: usize = 16;

#[derive(Clone, Debug)]
pub(super) struct Atlas<S> {
    size: Size,
    /// Rows in a strip: a power of two.
    strip: usize,
    pub(super) page_len: usize,
    /// The states in order, each with the first number of its page.
    index: Vec<(S, u32)>,
    /// The entry of `index` that was last used. A node's steps mostly share a state.
    recent: usize,
    /// The latest entry of each node.
    entries: Vec<u32>,
    /// The nodes that have an entry, unless there are too many to list.
    reached: Vec<u32>,
    needs_sweep: bool,
}

impl<S: Copy + Ord> Atlas<S> {
    pub(super) fn new(size: Size) -> Self {
        // On a low board, the last strip's empty rows would be much of the page.
        let strip = if size.rows < 32 { 1 } else { 4 };
        let page_len = size.rows.next_multiple_of(strip) * size.cols;
        Self {
            size,
            strip,
            page_len,
            index: Vec::new(),
            recent: 0,
            entries: vec![NO_ENTRY; page_len],
            reached: Vec::new(),
            needs_sweep: false,
        }
    }

    /// Forgets the last search, at a cost in proportion to what that reached.
    pub(super) fn clear(&mut self) {
        if std::mem::take(&mut self.needs_sweep) {
            self.entries.fill(NO_ENTRY);
        }
        self.reached.drain(..).for_each(|number| self.entries[number as usize] = NO_ENTRY);
        self.index.clear();
    }

    /// The number of a node, if it is on the board.
    #[inline(always)]
    pub(super) fn number(&mut self, (pos, state): (Pos, S)) -> Option<u32> {
        Some(self.place(pos)? + self.page(state))
    }

    /// The number of a node, if it is on the board and its state has been met.
    pub(super) fn find(&self, (pos, state): (Pos, S)) -> Option<u32> {
        Some(self.index[self.look_up(state).ok()?].1 + self.place(pos)?)
    }

    /// The cell of the node with this number.
    pub(super) fn pos(&self, number: u32) -> Pos {
        let place = number as usize % self.page_len;
        let (column, in_strip) = (place / self.strip, place % self.strip);
        let (top, col) = (column / self.size.cols * self.strip, column % self.size.cols);
        Pos::new((top + in_strip) as i32, col as i32)
    }

    #[inline(always)]
    pub(super) fn entry(&self, number: u32) -> u32 {
        self.entries[number as usize]
    }

    #[inline(always)]
    pub(super) fn set_entry(&mut self, number: u32, entry: u32) {
        self.entries[number as usize] = entry;
        if !self.needs_sweep {
            self.reached.push(number);
            self.needs_sweep = self.reached.len() > self.entries.len() / SWEEP_RATIO;
        }
    }

    /// The place of a cell in a page.
    #[inline(always)]
    fn place(&self, pos: Pos) -> Option<u32> {
        let (row, col) = (pos.row as usize, pos.col as usize);
        let in_strip = row & (self.strip - 1);
        let place = || (row - in_strip) * self.size.cols + col * self.strip + in_strip;
        self.size.contains(pos).then(|| place() as u32)
    }

    /// The first number of the page of `state`, which is added if it is new.
    #[inline(always)]
    fn page(&mut self, state: S) -> u32 {
        match self.index.get(self.recent) {
            Some(_) if size_of::<S>() == 0 => 0,
            Some(&(recent, first)) if recent.cmp(&state).is_eq() => first,
            _ => {
                self.recent = self.look_up(state).unwrap_or_else(|at| self.add_page(at, state));
                self.index[self.recent].1
            }
        }
    }

    fn look_up(&self, state: S) -> Result<usize, usize> {
        self.index.binary_search_by_key(&state, |&(state, _)| state)
    }

    #[cold]
    fn add_page(&mut self, at: usize, state: S) -> usize {
        let cells = self.page_len;
        let first = self.index.len() * cells;
        assert!(first + cells <= u32::MAX as usize, "too many states for a board of {cells} cells");
        self.entries.resize(self.entries.len().max(first + cells), NO_ENTRY);
        self.index.insert(at, (state, first as u32));
        at
    }
}
