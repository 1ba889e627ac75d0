//! Search with costs and states.

use crate::Grid;
use crate::atlas::Atlas;
use crate::costs::add_costs;
use crate::queue::Queue;

/// What a [`Search`] visits: a [`Pos`](crate::Pos), or a `(Pos, S)` with any state `S` that is `Copy + Ord`.
/// It cannot be implemented for other types.
pub trait Node: sealed::Parts {}

impl<N: sealed::Parts> Node for N {}

mod sealed {
    use crate::Pos;

    pub trait Parts: Copy {
        type State: Copy + Ord;
        fn into_parts(self) -> (Pos, Self::State);
        fn from_parts(pos: Pos, state: Self::State) -> Self;
    }

    impl Parts for Pos {
        type State = ();
        fn into_parts(self) -> (Pos, ()) {
            (self, ())
        }
        fn from_parts(pos: Pos, (): ()) -> Self {
            pos
        }
    }

    impl<S: Copy + Ord> Parts for (Pos, S) {
        type State = S;
        fn into_parts(self) -> Self {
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
/// afterwards, and reuses its buffers. For one question, [`explore`](crate::explore()) is faster.
///
/// ```
/// # use gridwalk::{Dir, Grid, Pos, Search};
/// let risk = Grid::<u64>::parse_digits(
///     "191
///      111",
/// )?;
/// let (start, goal) = (Pos::new(0, 0), Pos::new(0, 2));
/// let steps = |pos| risk.neighbors(pos, &Dir::FOUR).map(|to| (to, risk[to]));
///
/// let mut search = Search::new(&risk);
/// assert_eq!(search.dijkstra([start], steps).find(|&(pos, _)| pos == goal), Some((goal, 4)));
/// assert_eq!(search.cost(Pos::new(1, 1)), Some(2));
/// assert_eq!(search.path_to(goal).map(|path| path.len()), Some(5));
/// # Ok::<(), gridwalk::ParseError>(())
/// ```
///
/// # Panics
///
/// A search panics if cells × states reaches 2³², or a total cost does not fit in a `u64`.
///
/// # Complexity
///
/// A step takes *O*(digits of its cost), plus *O*(log states). Each different state takes 8 bytes
/// for every cell of the board, so states should number in the thousands at most.
#[derive(Clone, Debug)]
pub struct Search<N: Node> {
    atlas: Atlas<N::State>,
    /// What a BFS is going through, and what it has found for the next layer.
    layer: Vec<Arrival<N>>,
    found: Vec<Arrival<N>>,
    queue: Queue<Arrival<N>>,
    /// Costs up to this one are final.
    settled: u64,
}

/// A node and its number in the atlas.
type Arrival<N> = (N, u32);

impl<N: Node> Search<N> {
    /// A search over a board of the size of `grid`.
    pub fn new<T>(grid: &Grid<T>) -> Self {
        let (layer, found) = (Vec::new(), Vec::new());
        Self { atlas: Atlas::new(grid.size), layer, found, queue: Queue::new(), settled: 0 }
    }

    /// Yields each node in reach with its number of steps, nearest first. Ties go by the order of
    /// `sources`, then by the order in which `next` gives the nodes one step away.
    ///
    /// ```
    /// # use gridwalk::{Dir, Grid, Pos, Search};
    /// let hall = Grid::parse_chars("k.SD.")?; // the door D needs the key k
    /// let next = |(pos, key): (Pos, bool)| {
    ///     let hall = &hall;
    ///     let open = hall.neighbors(pos, &Dir::FOUR).filter(move |&to| key || hall[to] != 'D');
    ///     open.map(move |to| (to, key || hall[to] == 'k'))
    /// };
    /// let last = Search::new(&hall).bfs([(Pos::new(0, 2), false)], next).last();
    /// assert_eq!(last, Some(((Pos::new(0, 4), true), 6)));
    /// # Ok::<(), gridwalk::ParseError>(())
    /// ```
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
        for source in sources {
            self.found
                .extend(self.atlas.offer(source.into_parts(), 0, None).map(|at| (source, at)));
        }
        // A node is expanded only when the one after it is asked for, so a goal never is.
        let (mut last, mut yielded, mut depth) = (None::<Arrival<N>>, 0, 0);
        self.layer.append(&mut self.found);
        std::iter::from_fn(move || {
            if let Some((node, from)) = last.take() {
                for to in next(node) {
                    if let Some(at) = self.atlas.offer(to.into_parts(), depth + 1, Some(from)) {
                        self.found.push((to, at));
                    }
                }
            }
            if yielded == self.layer.len() {
                self.layer.clear();
                self.layer.append(&mut self.found);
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
                let (node, number) = self.queue.pop()?;
                if self.atlas.cost(number) == self.queue.floor() {
                    (self.settled, last) = (self.queue.floor(), Some((node, number)));
                    return Some((node, self.settled));
                }
            }
        })
    }

    /// The lowest cost of `node`, if the last search got far enough to know it.
    pub fn cost(&self, node: N) -> Option<u64> {
        Some(self.atlas.cost(self.settled_number(node)?))
    }

    /// A cheapest path from a source to `node`, both included, if the last search got that far.
    /// After [`bfs`](Self::bfs), it is the first shortest path in move order.
    ///
    /// # Complexity
    ///
    /// *O*(nodes of the path).
    pub fn path_to(&self, node: N) -> Option<Vec<N>> {
        let way_back = self.atlas.way_back(self.settled_number(node)?);
        let mut path: Vec<_> = way_back.map(|(pos, state)| N::from_parts(pos, state)).collect();
        path.reverse();
        Some(path)
    }

    fn settled_number(&self, node: N) -> Option<u32> {
        self.atlas.find(node.into_parts()).filter(|&number| self.atlas.cost(number) <= self.settled)
    }

    fn clear(&mut self) {
        self.atlas.clear();
        self.layer.clear();
        self.found.clear();
        self.queue.clear();
        self.settled = 0;
    }

    #[inline(always)]
    fn offer(&mut self, node: N, cost: u64, parent: Option<u32>) {
        if let Some(number) = self.atlas.offer(node.into_parts(), cost, parent) {
            self.queue.push(cost, (node, number));
        }
    }
}
