//! Search with costs and states. It cannot be a wrapper of `explore`: its states need only be `Ord`,
//! it allocates nothing when repeated, and it has an order of its own among ties.

mod atlas;
mod line;
mod log;

use crate::Grid;
use crate::costs::add_costs;
use atlas::{Atlas, NO_ENTRY};
use line::Line;
use log::Log;

/// What a [`Search`] visits: a [`Pos`](crate::Pos), or a `(Pos, S)` with any state `S` that is `Copy + Ord`.
/// It cannot be implemented for other types.
#[deprecated = "`explore` takes any state"]
pub trait Node: sealed::Parts {}

impl<N: sealed::Parts> Node for N {}

mod sealed {
    use crate::Pos;

    pub trait Parts: Copy {
        type State: Copy + Ord;
        fn split(self) -> (Pos, Self::State);
        fn from_parts(pos: Pos, state: Self::State) -> Self;
    }

    impl Parts for Pos {
        type State = ();
        fn split(self) -> (Pos, ()) {
            (self, ())
        }
        fn from_parts(pos: Pos, (): ()) -> Self {
            pos
        }
    }

    impl<S: Copy + Ord> Parts for (Pos, S) {
        type State = S;
        fn split(self) -> Self {
            self
        }
        fn from_parts(pos: Pos, state: S) -> Self {
            (pos, state)
        }
    }
}

/// Cheapest-first search over cells or (cell, state) pairs: BFS, 0-1 BFS and Dijkstra in one.
///
/// You say where each node leads. Sources and steps off the board are left out for you; on a torus,
/// pass them through [`Grid::wrap`]. It keeps every node's cost and path for you to look up
/// afterwards, and reuses its buffers.
///
/// # Panics
///
/// A search panics if cells × states reaches 2³², or a total cost does not fit in a `u64`.
///
/// # Complexity
///
/// A step takes *O*(digits of its cost), plus *O*(log states). Each different state takes 4 bytes
/// for every cell of the board, so states should number in the thousands at most. A node that is
/// reached takes 4 more and a copy of its state, and another 8 in [`dijkstra`](Self::dijkstra).
#[derive(Clone, Debug)]
#[deprecated = "use `explore`, which is faster"]
pub struct Search<N: Node> {
    atlas: Atlas<N::State>,
    log: Log<N::State>,
    /// What a BFS is going through, and what it has found for the next layer.
    layer: Vec<Arrival<N>>,
    found: Vec<Arrival<N>>,
    line: Line<Arrival<N>>,
    /// Costs up to this one are final.
    settled: u64,
}

/// A node and its number in the atlas.
type Arrival<N> = (N, u32);

impl<N: Node> Search<N> {
    /// A search over a board of the size of `grid`.
    pub fn new<T>(grid: &Grid<T>) -> Self {
        Self {
            atlas: Atlas::new(grid.size),
            log: Log::new(),
            layer: Vec::new(),
            found: Vec::new(),
            line: Line::new(),
            settled: 0,
        }
    }

    /// Yields each node in reach with its number of steps, nearest first. Ties go by the order of
    /// `sources`, then by the order in which `next` gives the nodes one step away.
    pub fn bfs<S, F, I>(
        &mut self,
        sources: S,
        mut next: F,
    ) -> impl Iterator<Item = (N, u64)> + use<'_, N, S, F, I>
    where
        S: IntoIterator<Item = N>,
        F: FnMut(N) -> I,
        I: IntoIterator<Item = N>,
    {
        self.clear();
        sources.into_iter().for_each(|source| self.step(source, None));
        self.begin_layer();
        // A node is expanded only when the one after it is asked for, so a goal never is.
        let (mut last, mut yielded, mut depth) = (None::<Arrival<N>>, 0, 0);
        std::iter::from_fn(move || {
            if let Some((node, from)) = last.take() {
                for to in next(node) {
                    self.step(to, Some(from));
                }
            }
            if yielded == self.layer.len() && !self.found.is_empty() {
                self.begin_layer();
                (yielded, depth) = (0, depth + 1);
            }
            let (node, _) = *last.insert(*self.layer.get(yielded)?);
            (self.settled, yielded) = (depth, yielded + 1);
            Some((node, depth))
        })
    }

    /// Yields each node in reach with its lowest total cost, cheapest first. `next` gives the nodes
    /// one step away, each with the cost of that step.
    ///
    /// # Panics
    ///
    /// If the search outgrows the limits that [`Search`] describes.
    pub fn dijkstra<S, F, I>(
        &mut self,
        sources: S,
        mut next: F,
    ) -> impl Iterator<Item = (N, u64)> + use<'_, N, S, F, I>
    where
        S: IntoIterator<Item = N>,
        F: FnMut(N) -> I,
        I: IntoIterator<Item = (N, u64)>,
    {
        self.clear();
        /// 12 MB of steps, so that a short search of a huge board stays within a judge's limit.
        const MOST_RESERVED: usize = 1 << 20;
        // On a plain board, each edge lowers a cost at most once, and a cell has two of them.
        self.log.reserve_priced((2 * self.atlas.page_len).min(MOST_RESERVED));
        sources.into_iter().for_each(|source| self.offer(source, 0, None));
        // A node is expanded only when the one after it is asked for, so a goal never is.
        let mut last = None;
        std::iter::from_fn(move || {
            if let Some((node, from)) = last.take() {
                for (to, price) in next(node) {
                    self.offer(to, add_costs(self.settled, price), Some(from));
                }
            }
            loop {
                let (cost, entry, (node, number)) = self.line.pop()?;
                if entry == self.atlas.entry(number) {
                    (self.settled, last) = (cost, Some((node, number)));
                    return Some((node, cost));
                }
            }
        })
    }

    /// The lowest cost of `node`, if the last search got far enough to know it.
    pub fn cost(&self, node: N) -> Option<u64> {
        self.settled_node(node).map(|(_, cost)| cost)
    }

    /// A cheapest path from a source to `node`, both included, if the last search got that far.
    /// After [`bfs`](Self::bfs), it is the first shortest path in move order.
    ///
    /// # Complexity
    ///
    /// *O*(nodes of the path).
    pub fn path_to(&self, node: N) -> Option<Vec<N>> {
        let (mut number, _) = self.settled_node(node)?;
        let mut path = Vec::new();
        loop {
            let (state, parent) = self.log.get(self.atlas.entry(number));
            path.push(N::from_parts(self.atlas.pos(number), state));
            if parent == number {
                path.reverse();
                return Some(path);
            }
            number = parent;
        }
    }

    /// The number and the cost of `node`, if that cost is final.
    fn settled_node(&self, node: N) -> Option<(u32, u64)> {
        let number = self.atlas.find(node.split())?;
        let cost = self.log.cost(self.atlas.entry(number))?;
        (cost <= self.settled).then_some((number, cost))
    }

    fn clear(&mut self) {
        self.atlas.clear();
        self.log.clear();
        self.layer.clear();
        self.found.clear();
        self.line.clear();
        self.settled = 0;
    }

    /// Goes on to the nodes that a BFS has found.
    fn begin_layer(&mut self) {
        self.layer.clear();
        self.layer.append(&mut self.found);
        self.log.end_layer();
    }

    /// Takes a step of a BFS, if `node` is new.
    #[inline(always)]
    fn step(&mut self, node: N, parent: Option<u32>) {
        let Some(number) = self.atlas.number(node.split()) else { return };
        if self.atlas.entry(number) == NO_ENTRY {
            let entry = self.log.push(node.split().1, parent.unwrap_or(number));
            self.atlas.set_entry(number, entry);
            self.found.push((node, number));
        }
    }

    /// Takes a step with a cost, if it is the cheapest way to `node` so far.
    #[inline(always)]
    fn offer(&mut self, node: N, cost: u64, parent: Option<u32>) {
        let Some(number) = self.atlas.number(node.split()) else { return };
        if self.log.is_dearer(self.atlas.entry(number), cost) {
            let entry = self.log.push_priced(node.split().1, parent.unwrap_or(number), cost);
            self.atlas.set_entry(number, entry);
            self.line.push(cost, entry, (node, number));
        }
    }
}
