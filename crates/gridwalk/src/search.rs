//! Search with costs and states.

use std::cmp::Reverse;
use std::collections::{BinaryHeap, VecDeque};

use crate::Grid;
use crate::size::Size;
use crate::tree::{Cost, Tree};

/// What a [`Search`] visits: a [`Pos`](crate::Pos), or a `(Pos, S)` with any state `S` that is `Copy + Ord`.
/// It cannot be implemented for other types.
pub trait Node: sealed::Parts {}

impl<N: sealed::Parts> Node for N {}

mod sealed {
    use crate::Pos;

    pub trait Parts: Copy {
        type State: Copy + Ord;
        fn split(self) -> (Pos, Self::State);
    }

    impl Parts for Pos {
        type State = ();
        fn split(self) -> (Pos, ()) {
            (self, ())
        }
    }

    impl<S: Copy + Ord> Parts for (Pos, S) {
        type State = S;
        fn split(self) -> Self {
            self
        }
    }
}

/// Cheapest-first search over cells or (cell, state) pairs: BFS, 0-1 BFS and Dijkstra in one.
///
/// You say where each node leads. Sources and steps off the board are left out for you; on a torus,
/// pass them through [`Grid::wrap`]. The buffers are reused from one search to the next.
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
/// A step takes *O*(1) while all steps cost 0 or one other amount, and *O*(log steps) otherwise,
/// plus *O*(log states). Each different state takes 8 bytes for every cell of the board, so states
/// should number in the thousands at most.
#[derive(Clone, Debug)]
pub struct Search<N: Node> {
    size: Size,
    /// The states met so far, in order, each with the first number of its copy of the board.
    states: Vec<(N::State, usize)>,
    tree: Tree<u64>,
    /// The node of each logged step.
    nodes: Vec<N>,
    queue: Queue,
    /// Stored costs up to this one are final.
    settled: u64,
}

impl<N: Node> Search<N> {
    /// A search over a board of the size of `grid`.
    pub fn new<T>(grid: &Grid<T>) -> Self {
        Self {
            size: grid.size,
            states: Vec::new(),
            tree: Tree::default(),
            nodes: Vec::new(),
            queue: Queue::default(),
            settled: u64::WALL,
        }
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
        self.dijkstra(sources, move |node| next(node).into_iter().map(|to| (to, 1)))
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
        self.tree.clear();
        self.states.clear();
        self.nodes.clear();
        self.queue.line.clear();
        self.queue.heap.clear();
        self.settled = u64::SOURCE;
        for source in sources {
            self.offer(source, self.tree.len, u64::SOURCE);
        }
        // A node is expanded only when the one after it is asked for, so a goal never is.
        let mut last = None;
        std::iter::from_fn(move || {
            if let Some(step) = last.take() {
                for (to, price) in next(self.nodes[step]) {
                    let total = self.settled.saturating_add(price);
                    assert!(total < u64::UNSEEN, "the cost of a path overflows");
                    self.offer(to, step, total);
                }
            }
            loop {
                let (cost, step) = self.queue.pop()?;
                if cost == self.tree.costs[self.tree.log[step].node as usize] {
                    (self.settled, last) = (cost, Some(step));
                    return Some((self.nodes[step], cost - u64::SOURCE));
                }
            }
        })
    }

    /// The lowest cost of `node`, if the last search got far enough to know it.
    pub fn cost(&self, node: N) -> Option<u64> {
        self.tree.cost(self.settled_number(node)?)
    }

    /// A cheapest path from a source to `node`, both included, if the last search got that far.
    /// After [`bfs`](Self::bfs), it is the first shortest path in move order.
    ///
    /// # Complexity
    ///
    /// *O*(steps of the last search).
    pub fn path_to(&self, node: N) -> Option<Vec<N>> {
        let steps = self.tree.way_back(self.settled_number(node)?);
        let mut path: Vec<_> = steps.map(|step| self.nodes[step]).collect();
        path.reverse();
        Some(path)
    }

    fn find_state(&self, state: N::State) -> Result<usize, usize> {
        self.states.binary_search_by_key(&state, |&(state, _)| state)
    }

    fn settled_number(&self, node: N) -> Option<usize> {
        let (pos, state) = node.split();
        let number = self.states[self.find_state(state).ok()?].1 + self.size.index(pos)?;
        (self.tree.costs[number] <= self.settled).then_some(number)
    }

    #[inline]
    fn offer(&mut self, node: N, parent: usize, cost: u64) {
        let (pos, state) = node.split();
        let Some(cell) = self.size.index(pos) else { return };
        let at = self.find_state(state).unwrap_or_else(|at| self.add_state(at, state));
        if self.tree.offer(self.states[at].1 + cell, parent, cost) {
            self.queue.push(cost, self.nodes.len());
            self.nodes.push(node);
        }
    }

    #[cold]
    fn add_state(&mut self, at: usize, state: N::State) -> usize {
        let cells = self.size.rows * self.size.cols;
        let first = self.states.len() * cells;
        assert!(first + cells <= u32::MAX as usize, "too many states for a board of {cells} cells");
        self.tree.costs.resize(self.tree.costs.len().max(first + cells), u64::UNSEEN);
        self.states.insert(at, (state, first));
        at
    }
}

/// A priority queue of (cost, step). What fits at either end of a sorted line goes there, which is
/// all that a BFS or a 0-1 BFS ever pushes; only the rest pays for a heap.
#[derive(Clone, Debug, Default)]
struct Queue {
    line: VecDeque<(u64, usize)>,
    heap: BinaryHeap<Reverse<(u64, usize)>>,
}

impl Queue {
    #[inline]
    fn push(&mut self, cost: u64, step: usize) {
        if self.line.back().is_none_or(|&(last, _)| last <= cost) {
            self.line.push_back((cost, step));
        } else if cost <= self.line[0].0 {
            self.line.push_front((cost, step));
        } else {
            self.heap.push(Reverse((cost, step)));
        }
    }

    #[inline]
    fn pop(&mut self) -> Option<(u64, usize)> {
        match (self.line.front(), self.heap.peek()) {
            (Some(first), Some(Reverse(top))) if first < top => self.line.pop_front(),
            (_, None) => self.line.pop_front(),
            _ => self.heap.pop().map(|top| top.0),
        }
    }
}
