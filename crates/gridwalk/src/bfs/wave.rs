//! The inner loop of a breadth-first search between cells.
//!
//! A search keeps a log of the nodes that it has reached. The log is also its queue and its list of
//! what to wipe, so that a search pays only for what it visits. It holds the paths too: the nodes
//! that one entry was the first to reach stand together, so it is enough to note where they end.
//!
//! ```text
//! entry          0  1  2  3  4
//! children_end   3  3  5         0 reached 1 and 2, 1 reached nothing, 2 reached 3 and 4
//! ```

use std::mem::replace;

use super::cursor::Cursor;
use super::layout::Layout;
use crate::Pos;

#[derive(Clone, Debug)]
pub(super) struct Wave {
    pub(super) layout: Layout,
    /// By node: whether it is open, and whether it is open and has not been reached.
    open: Vec<bool>,
    free: Vec<bool>,
    /// Sources that are open for this search only.
    closed_sources: Vec<usize>,
    tables: Tables,
    /// How many entries the log has, how many are sources, and how many have been expanded.
    len: usize,
    pub(super) sources: usize,
    expanded: usize,
    /// The distance of the last layer, which is the entries that have not been expanded.
    depth: u64,
}

/// A search stops at the layer that is at `depth`, or that has the node `goal`.
#[derive(Clone, Copy)]
pub(super) struct Stop {
    pub(super) depth: u64,
    pub(super) goal: Option<usize>,
}

/// Three arrays in one allocation. An allocator keeps that for the next search, where it would give
/// three smaller ones back to the system, and fetching them again takes as long as the search.
#[derive(Clone, Debug)]
struct Tables {
    all: Vec<u32>,
    entries: usize,
}

impl Tables {
    fn new(cells: usize, nodes: usize) -> Self {
        // A cursor writes up to four entries past the end of the log.
        let entries = cells + 4;
        Self { all: vec![0; 2 * entries + nodes], entries }
    }

    /// The log, the end of each expanded entry's children, and the distance of each node in the log.
    #[inline]
    fn parts(&self) -> [&[u32]; 3] {
        let (log, rest) = self.all.split_at(self.entries);
        let (children_end, distances) = rest.split_at(self.entries);
        [log, children_end, distances]
    }

    #[inline]
    fn parts_mut(&mut self) -> [&mut [u32]; 3] {
        let (log, rest) = self.all.split_at_mut(self.entries);
        let (children_end, distances) = rest.split_at_mut(self.entries);
        [log, children_end, distances]
    }
}

impl Wave {
    pub(super) fn new<T>(layout: Layout, cells: &[T], mut is_open: impl FnMut(&T) -> bool) -> Self {
        let mut open = vec![false; layout.nodes];
        for (row, cells) in cells.chunks(layout.size.cols.max(1)).enumerate() {
            let open = &mut open[layout.node_on_board(Pos::new(row as i32, 0))..];
            open.iter_mut().zip(cells).for_each(|(open, cell)| *open = is_open(cell));
        }
        Self {
            free: open.clone(),
            open,
            closed_sources: Vec::new(),
            tables: Tables::new(cells.len(), layout.nodes),
            len: 0,
            sources: 0,
            expanded: 0,
            depth: 0,
            layout,
        }
    }

    /// Forgets the last search.
    pub(super) fn clear(&mut self) {
        /// A sweep restores about this many nodes in the time of one entry.
        const SWEEP_RATIO: usize = 8;
        if self.len > self.free.len() / SWEEP_RATIO {
            self.free.copy_from_slice(&self.open);
            // Stale distances do no harm. But this brings them into the cache in order, which is
            // far quicker than the next search would.
            let [.., distances] = self.tables.parts_mut();
            distances.fill(0);
        } else {
            let [log, ..] = self.tables.parts();
            log[..self.len].iter().for_each(|&node| self.free[node as usize] = true);
        }
        for node in self.closed_sources.drain(..) {
            (self.open[node], self.free[node]) = (false, false);
        }
        (self.len, self.sources, self.expanded, self.depth) = (0, 0, 0, 0);
    }

    /// Forgets all of this search but its sources.
    pub(super) fn rewind(&mut self) {
        let [log, ..] = self.tables.parts();
        log[self.sources..self.len].iter().for_each(|&node| self.free[node as usize] = true);
        (self.len, self.expanded, self.depth) = (self.sources, 0, 0);
    }

    pub(super) fn set_open(&mut self, node: usize, open: bool) {
        self.clear();
        (self.open[node], self.free[node]) = (open, open);
    }

    #[inline]
    pub(super) fn add_source(&mut self, node: usize) {
        if self.distance(node).is_some() {
            return;
        }
        if !self.open[node] {
            self.closed_sources.push(node);
        }
        (self.open[node], self.free[node]) = (true, false);
        let [log, _, distances] = self.tables.parts_mut();
        (log[self.len], distances[node]) = (node as u32, 0);
        self.len += 1;
        self.sources = self.len;
    }

    /// The nodes that have been reached, in order.
    #[inline]
    pub(super) fn log(&self) -> &[u32] {
        let [log, ..] = self.tables.parts();
        &log[..self.len]
    }

    /// The cells of the log from `entry` on, each with its distance.
    #[inline]
    pub(super) fn cells_from(&self, entry: usize) -> impl Iterator<Item = (Pos, u64)> + '_ {
        let [.., distances] = self.tables.parts();
        let cell = |&node| (self.layout.pos(node), distances[node as usize].into());
        self.log()[entry..].iter().map(cell)
    }

    /// Whether `node` is open and has not been reached.
    #[inline]
    pub(super) fn is_free(&self, node: usize) -> bool {
        self.free[node]
    }

    /// The distance of `node`, if it has been reached.
    #[inline]
    pub(super) fn distance(&self, node: usize) -> Option<u64> {
        let [.., distances] = self.tables.parts();
        (self.open[node] && !self.free[node]).then(|| distances[node].into())
    }

    /// The way from a source to `goal`, which is `steps` away.
    pub(super) fn path_to(&self, goal: usize, steps: u64) -> Vec<Pos> {
        let last = self.log().iter().rposition(|&node| node as usize == goal);
        let way_back = std::iter::successors(last, |&entry| self.parent(entry));
        let mut path = Vec::with_capacity(steps as usize + 1);
        path.extend(way_back.map(|entry| self.layout.pos(self.log()[entry])));
        path.reverse();
        path
    }

    /// The entry that reached `entry`: the first whose children end after it. It is sought from
    /// the back, so that a whole path takes one pass over the log.
    fn parent(&self, entry: usize) -> Option<usize> {
        let [_, children_end, _] = self.tables.parts();
        let earlier = &children_end[..self.expanded.min(entry)];
        let too_early = earlier.iter().rposition(|&end| end as usize <= entry);
        (entry >= self.sources).then(|| too_early.map_or(0, |too_early| too_early + 1))
    }

    /// Tries every move, layer by layer, until the search must `stop` or has nowhere to go.
    pub(super) fn expand(&mut self, stop: Stop) {
        // The usual searches are worth loops of their own, which take four moves at once.
        match self.layout.four {
            Some(four) if self.layout.subsets.is_empty() => {
                self.expand_layers(stop, move |layout, cursor, from, _| {
                    cursor.step(four.map(|offset| layout.step(from, offset)));
                });
            }
            Some(four) => self.expand_layers(stop, move |layout, cursor, from, _| {
                cursor.step_by_table(from, four, &layout.subsets);
            }),
            None => self.expand_layers(stop, |layout, cursor, from, _| {
                layout.moves.iter().for_each(|&(_, by)| cursor.step([layout.step(from, by)]));
            }),
        }
    }

    /// Like [`expand`](Self::expand), with only the steps `(from, to, number)` that are `allowed`.
    pub(super) fn expand_if(&mut self, stop: Stop, mut allowed: impl FnMut(Pos, Pos, u64) -> bool) {
        match self.layout.moves[..] {
            [a, b, c, d] if self.layout.fold.is_empty() => {
                self.expand_layers(stop, move |layout, cursor, from, depth| {
                    let pos = layout.pos(from);
                    for (dir, offset) in [a, b, c, d] {
                        cursor.step_if(from.wrapping_add(offset), || {
                            allowed(pos, pos + dir, depth + 1)
                        });
                    }
                });
            }
            _ => self.expand_layers(stop, |layout, cursor, from, depth| {
                for to in layout.moves.iter().map(|&(_, offset)| layout.step(from, offset)) {
                    cursor.step_if(to, || allowed(layout.pos(from), layout.pos(to), depth + 1));
                }
            }),
        }
    }

    /// Lets `leave` take the steps from each node in turn, and tells it the node's distance. Each
    /// use is a function of its own, so that its loop has all the registers.
    #[inline(never)]
    fn expand_layers(&mut self, stop: Stop, mut leave: impl FnMut(&Layout, &mut Cursor, u32, u64)) {
        if self.depth >= stop.depth {
            return;
        }
        let [log, children_end, distances] = self.tables.parts_mut();
        let free = &mut self.free[..];
        let distances = &mut distances[..free.len()];
        // Should a condition panic, this length makes the next search sweep the whole board.
        let mut cursor = Cursor { free, log, len: replace(&mut self.len, usize::MAX) };
        let mut layer = self.expanded..cursor.len;
        let mut depth = self.depth;
        while !layer.is_empty() && depth < stop.depth && stop.goal.is_none_or(|at| cursor.free[at])
        {
            for (entry, end) in layer.clone().zip(&mut children_end[layer.clone()]) {
                let from = cursor.log[entry];
                distances[from as usize] = depth as u32;
                leave(&self.layout, &mut cursor, from, depth);
                *end = cursor.len as u32;
            }
            (layer, depth) = (layer.end..cursor.len, depth + 1);
        }
        (self.len, self.expanded, self.depth) = (cursor.len, layer.start, depth);
        cursor.log[layer].iter().for_each(|&node| distances[node as usize] = depth as u32);
    }
}
