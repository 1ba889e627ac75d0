//! What a [`Search`](crate::Search) knows: a page for each state that it has met, with a cost and a
//! parent for every cell. A node's number is its place in all the pages, laid end to end.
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
use crate::costs::Costs;
use crate::size::Size;

/// Once one node in this many has been reached, a sweep wipes faster than a list of them would.
const SWEEP_RATIO: usize = 16;

#[derive(Clone, Debug)]
pub(crate) struct Atlas<S> {
    size: Size,
    /// Rows in a strip: a power of two.
    strip: usize,
    page_len: usize,
    /// The state of each page.
    pages: Vec<S>,
    /// The states in order, each with the first number of its page.
    index: Vec<(S, u32)>,
    /// The entry of `index` that was last used. A node's steps mostly share a state.
    recent: usize,
    costs: Costs,
    /// A source is its own parent.
    parents: Vec<u32>,
    /// The nodes that have a cost, unless there are too many to list.
    reached: Vec<u32>,
    needs_sweep: bool,
}

impl<S: Copy + Ord> Atlas<S> {
    pub(crate) fn new(size: Size) -> Self {
        // On a low board, the last strip's empty rows would be much of the page.
        let strip = if size.rows < 32 { 1 } else { 4 };
        let page_len = size.rows.next_multiple_of(strip) * size.cols;
        Self {
            size,
            strip,
            page_len,
            pages: Vec::new(),
            index: Vec::new(),
            recent: 0,
            costs: Costs::new(page_len),
            parents: vec![0; page_len],
            reached: Vec::new(),
            needs_sweep: false,
        }
    }

    /// Forgets the last search, at a cost in proportion to what that reached.
    pub(crate) fn clear(&mut self) {
        if std::mem::take(&mut self.needs_sweep) {
            self.costs.clear();
        }
        self.reached.drain(..).for_each(|number| self.costs.forget(number as usize));
        self.pages.clear();
        self.index.clear();
    }

    /// Notes a way to a node on the board if it is the cheapest so far, and then gives its number.
    #[inline(always)]
    pub(crate) fn offer(&mut self, node: (Pos, S), cost: u64, parent: Option<u32>) -> Option<u32> {
        let number = self.place(node.0)? + self.page(node.1);
        if !self.costs.lower(number as usize, cost) {
            return None;
        }
        self.parents[number as usize] = parent.unwrap_or(number);
        if !self.needs_sweep {
            self.reached.push(number);
            self.needs_sweep = self.reached.len() > self.parents.len() / SWEEP_RATIO;
        }
        Some(number)
    }

    #[inline]
    pub(crate) fn cost(&self, number: u32) -> u64 {
        self.costs.get(number as usize)
    }

    /// The number of a node on the board, if its state has been met.
    pub(crate) fn find(&self, (pos, state): (Pos, S)) -> Option<u32> {
        Some(self.index[self.look_up(state).ok()?].1 + self.place(pos)?)
    }

    /// The nodes from one that has been reached back to its source.
    pub(crate) fn way_back(&self, number: u32) -> impl Iterator<Item = (Pos, S)> + '_ {
        let parent = |&at: &u32| Some(self.parents[at as usize]).filter(|&up| up != at);
        std::iter::successors(Some(number), parent).map(|at| self.node(at as usize))
    }

    /// The place of a cell in a page.
    #[inline(always)]
    fn place(&self, pos: Pos) -> Option<u32> {
        let (row, col) = (pos.row as usize, pos.col as usize);
        let in_strip = row & (self.strip - 1);
        let place = || (row - in_strip) * self.size.cols + col * self.strip + in_strip;
        self.size.contains(pos).then(|| place() as u32)
    }

    fn node(&self, number: usize) -> (Pos, S) {
        let (page, place) = (number / self.page_len, number % self.page_len);
        let (column, in_strip) = (place / self.strip, place % self.strip);
        let (top, col) = (column / self.size.cols * self.strip, column % self.size.cols);
        (Pos::new((top + in_strip) as i32, col as i32), self.pages[page])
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
        let first = self.pages.len() * cells;
        assert!(first + cells <= u32::MAX as usize, "too many states for a board of {cells} cells");
        self.parents.resize(self.parents.len().max(first + cells), 0);
        self.pages.push(state);
        self.index.insert(at, (state, first as u32));
        at
    }
}
