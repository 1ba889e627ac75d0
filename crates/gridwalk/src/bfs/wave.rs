//! The inner loop of a breadth-first search between cells.
//!
//! A search keeps a log of the nodes that it has reached. The log is also its queue, its tree of
//! paths and its list of what to wipe, so that a search pays only for what it visits.
//!
//! Whether a neighbour is new is as good as a coin toss, so nothing here branches on it if it can
//! help it: a node is always written to the log, and kept by moving the log's end.

use std::array::from_fn;
use std::iter::successors;
use std::mem::replace;

use super::Condition;
use super::layout::Layout;
use crate::Pos;
use crate::search::zeros;

/// The marks of a node. A closed one has none, which is 0. Only `FREE` is odd, so adding the lowest
/// bit takes a node if it is free.
const FREE: u8 = 1;
const REACHED: u8 = 2;
const CLOSED_SOURCE: u8 = 4;

#[derive(Clone, Debug)]
pub(super) struct Wave {
    pub(super) layout: Layout,
    /// By node. Only those that have been reached have a distance.
    marks: Vec<u8>,
    distances: Vec<u32>,
    /// Each node that has been reached, with the entry that reached it, and then room for more.
    log: Vec<[u32; 2]>,
    /// How many entries the log has, how many are sources, and how many have been expanded.
    pub(super) len: usize,
    pub(super) sources: usize,
    expanded: usize,
    /// The distance of the last layer, which is the entries that have not been expanded.
    depth: u64,
}

impl Wave {
    pub(super) fn new<T>(layout: Layout, cells: &[T], mut is_open: impl FnMut(&T) -> bool) -> Self {
        let mut marks = zeros(layout.nodes);
        for (row, cells) in cells.chunks(layout.size.cols.max(1)).enumerate() {
            let marks = &mut marks[layout.node_on_board(Pos::new(row as i32, 0))..];
            marks.iter_mut().zip(cells).for_each(|(mark, cell)| *mark = is_open(cell).into());
        }
        let log = zeros(cells.len() + 1);
        let distances = zeros(layout.nodes);
        Self { layout, marks, distances, log, len: 0, sources: 0, expanded: 0, depth: 0 }
    }

    /// Forgets all of the search but its first `sources`.
    pub(super) fn rewind(&mut self, sources: usize) {
        /// A sweep restores about this many nodes in the time of one entry.
        const SWEEP_RATIO: usize = 8;
        let wipe = |mark: &mut u8| *mark = (*mark & (FREE | REACHED) != 0).into();
        if sources == 0 && self.len > self.marks.len() / SWEEP_RATIO {
            self.marks.iter_mut().for_each(wipe);
            // Stale distances do no harm. But this brings them into the cache in order, which is
            // far quicker than the next search would.
            self.distances.fill(0);
        } else {
            for &[node, _] in &self.log[sources..self.len] {
                wipe(&mut self.marks[node as usize]);
            }
        }
        (self.len, self.sources, self.expanded, self.depth) = (sources, sources, 0, 0);
    }

    pub(super) fn set_open(&mut self, node: usize, open: bool) {
        self.rewind(0);
        self.marks[node] = open.into();
    }

    #[inline]
    pub(super) fn add_source(&mut self, node: usize) {
        if self.distance(node).is_none() {
            self.marks[node] = if self.is_free(node) { REACHED } else { CLOSED_SOURCE };
            (self.log[self.len], self.distances[node]) = ([node as u32, 0], 0);
            self.len += 1;
            self.sources = self.len;
        }
    }

    #[inline]
    pub(super) fn node(&self, entry: usize) -> u32 {
        self.log[entry][0]
    }

    /// The cells of the log from `entry` on, each with its distance.
    #[inline]
    pub(super) fn cells_from(&self, entry: usize) -> impl Iterator<Item = (Pos, u64)> + '_ {
        let entries = self.log[entry..self.len].iter();
        entries.map(|&[node, _]| (self.layout.pos(node), self.distances[node as usize].into()))
    }

    /// Whether `node` is open and has not been reached.
    #[inline]
    pub(super) fn is_free(&self, node: usize) -> bool {
        self.marks[node] == FREE
    }

    /// The distance of `node`, if it has been reached.
    #[inline]
    pub(super) fn distance(&self, node: usize) -> Option<u64> {
        (self.marks[node] >= REACHED).then(|| self.distances[node].into())
    }

    /// The way from a source to `goal`, which is `steps` away.
    pub(super) fn path_to(&self, goal: usize, steps: u64) -> Vec<Pos> {
        let last = self.log[..self.len].iter().rfind(|&&[node, _]| node as usize == goal);
        let way_back = successors(last, |&&[_, parent]| self.log.get(parent as usize));
        let mut path = vec![Pos::default(); steps as usize + 1];
        for (pos, &[node, _]) in path.iter_mut().rev().zip(way_back) {
            *pos = self.layout.pos(node);
        }
        path
    }

    /// Takes the steps that it `allows`, layer by layer, until the layer that is at `depth` or has
    /// the node `goal`.
    pub(super) fn expand(&mut self, depth: u64, goal: Option<usize>, allows: &mut impl Condition) {
        // The usual searches are worth loops of their own, which the compiler unrolls.
        match (self.layout.moves.len(), self.layout.wraps()) {
            (4, false) => self.expand_by::<4, false>(depth, goal, allows),
            (8, false) => self.expand_by::<8, false>(depth, goal, allows),
            (4, true) => self.expand_by::<4, true>(depth, goal, allows),
            _ => self.expand_by::<0, true>(depth, goal, allows),
        }
    }

    /// `MOVES` is their number, or 0 for any. Each use is a function of its own, so that its loop
    /// has all the registers.
    #[inline(never)]
    fn expand_by<const MOVES: usize, const MAY_WRAP: bool>(
        &mut self,
        last_depth: u64,
        goal: Option<usize>,
        allows: &mut impl Condition,
    ) {
        let layout = &self.layout;
        let known: [_; MOVES] = from_fn(|at| layout.moves[at]);
        let moves = if MOVES > 0 { &known[..] } else { &layout.moves };
        let (log, marks) = (&mut self.log[..], &mut self.marks[..]);
        let distances = &mut self.distances[..marks.len()];
        // Should a condition panic, this length makes the next search sweep the whole board.
        let mut len = replace(&mut self.len, usize::MAX);
        let (mut layer, mut depth) = (self.expanded..len, self.depth);
        while !layer.is_empty() && depth < last_depth && goal.is_none_or(|at| marks[at] == FREE) {
            for entry in layer.clone() {
                let [from, _] = log[entry];
                distances[from as usize] = depth as u32;
                let pos = layout.pos(from);
                moves.iter().for_each(|&(dir, offset)| {
                    let to = if MAY_WRAP {
                        layout.step(from, offset)
                    } else {
                        from.wrapping_add(offset)
                    };
                    let mark = &mut marks[to as usize];
                    let is_free = *mark & FREE != 0;
                    // A condition that looks at something takes this branch anyway.
                    if size_of_val(allows) > 0 && !is_free {
                        return;
                    }
                    let ahead = || if MAY_WRAP { layout.pos(to) } else { pos + dir };
                    let is_taken = is_free && allows(pos, ahead(), depth + 1);
                    *mark += u8::from(is_taken);
                    log[len] = [to, entry as u32];
                    len += usize::from(is_taken);
                });
            }
            (layer, depth) = (layer.end..len, depth + 1);
        }
        (self.len, self.expanded, self.depth) = (len, layer.start, depth);
        log[layer].iter().for_each(|&[node, _]| distances[node as usize] = depth as u32);
    }
}
