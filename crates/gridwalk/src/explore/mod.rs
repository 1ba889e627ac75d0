//! Search over states of any kind.
//!
//! A step is judged as it is pushed, by code that is inlined into the caller's closure. What runs
//! is thus the loop that one would write by hand, with a leaner memory: a bit for each state in
//! [`breadth`], a cost in [`cheapest`]. Parents are kept only by the questions that need them.

mod breadth;
mod cheapest;
mod costs;
mod frontier;
mod hash;
mod queue;
mod store;
mod tree;

pub use breadth::{BreadthFirst, Next};
pub use cheapest::CheapestFirst;
pub use frontier::PricedNext;
pub use store::StateStore;

use std::hash::Hash;

use crate::{Grid, Pos};
use store::{Hashed, Numbered};

/// Begins a search over any states: a cell with keys in hand, a whole board, a point of an endless
/// plane. All `sources` are at cost 0.
///
/// 1. If the states fit in an array, say how with [`on`](Explorer::on) or
///    [`numbered`](Explorer::numbered). That spares the hashing.
/// 2. Choose [`bfs`](Explorer::bfs), [`dijkstra`](Explorer::dijkstra) or
///    [`astar`](Explorer::astar), with a closure that pushes the steps from a state.
/// 3. Ask one question: `cost_to`, `path_to`, `on_best_paths` or `reached`.
///
/// ```
/// # use gridwalk::{Dir, Grid, Pos, explore};
/// let hall = Grid::parse_chars("k.SD.")?; // the door D needs the key k
/// let steps = explore([(Pos::new(0, 2), false)])
///     .bfs(|&(pos, key), next| {
///         for to in hall.neighbors(pos, &Dir::FOUR) {
///             if key || hall[to] != 'D' {
///                 next.push((to, key || hall[to] == 'k'));
///             }
///         }
///     })
///     .cost_to(|&(pos, _)| pos == hall.bottom_right());
/// assert_eq!(steps, Some(6));
/// # Ok::<(), gridwalk::ParseError>(())
/// ```
pub fn explore<S, I>(sources: I) -> Explorer<S, impl StateStore<S> + use<S, I>>
where
    S: Clone + Eq + Hash,
    I: IntoIterator<Item = S>,
{
    Explorer { sources: sources.into_iter().collect(), store: Hashed::new() }
}

/// The sources of a search over states `S`, and its way to remember those. See [`explore`].
#[must_use = "a search does nothing until it is asked a question"]
pub struct Explorer<S, L> {
    sources: Vec<S>,
    store: L,
}

impl<L: StateStore<Pos>> Explorer<Pos, L> {
    /// Says that the states are cells of `grid`, which is not borrowed. As in every search that
    /// knows its board, a source off the board is left out.
    ///
    /// # Panics
    ///
    /// The search panics if a step to a position off the board is pushed.
    pub fn on<T>(mut self, grid: &Grid<T>) -> Explorer<Pos, impl StateStore<Pos> + use<L, T>> {
        let size = grid.size;
        self.sources.retain(|&pos| size.contains(pos));
        self.numbered(grid.cells().len(), move |&pos| size.index_of(pos))
    }
}

impl<S: Clone, L: StateStore<S>> Explorer<S, L> {
    /// Gives each state a `number` below `count`. States with the same number count as one.
    /// [`bfs`](Self::bfs) takes a bit for each number, and the other searches four bytes.
    ///
    /// ```
    /// # use gridwalk::{Dir, Grid, Pos, explore};
    /// let board = Grid::new(3, 3, ());
    /// let search = explore([(Pos::new(0, 0), 0)])
    ///     .numbered(board.cells().len() * 4, |&(pos, phase)| board.index_of(pos) * 4 + phase)
    ///     .bfs(|&(pos, phase), next| {
    ///         for to in board.neighbors(pos, &Dir::FOUR) {
    ///             next.push((to, (phase + 1) % 4));
    ///         }
    ///     });
    /// assert_eq!(search.reached().count(), 18);
    /// ```
    ///
    /// # Panics
    ///
    /// The search panics if a number is not below `count`.
    pub fn numbered<F: FnMut(&S) -> usize>(
        self,
        count: usize,
        number: F,
    ) -> Explorer<S, impl StateStore<S> + use<S, L, F>> {
        Explorer { sources: self.sources, store: Numbered::new(count, number) }
    }

    /// Breadth-first search, in which every step costs 1. `steps` pushes the states one step away.
    pub fn bfs<F: FnMut(&S, &mut Next<S, L>)>(self, steps: F) -> BreadthFirst<S, L, F> {
        BreadthFirst::new(self, steps)
    }

    /// Dijkstra's search. `steps` pushes the states one step away, each with the cost of that step.
    /// Small costs need no other method: the queue takes *O*(1) for them, as a 0-1 BFS does.
    ///
    /// ```
    /// # use gridwalk::{Dir, Grid, Pos, explore};
    /// let risk = Grid::<u64>::parse_digits("191\n111")?;
    /// let cost = explore([Pos::new(0, 0)])
    ///     .on(&risk)
    ///     .dijkstra(|&pos, next| {
    ///         for to in risk.neighbors(pos, &Dir::FOUR) {
    ///             next.push(to, risk[to]);
    ///         }
    ///     })
    ///     .cost_to(|&pos| pos == Pos::new(0, 2));
    /// assert_eq!(cost, Some(4));
    /// # Ok::<(), gridwalk::ParseError>(())
    /// ```
    pub fn dijkstra<F: FnMut(&S, &mut PricedNext<S, L>)>(self, steps: F) -> CheapestFirst<S, L, F> {
        CheapestFirst::new(self, steps, None)
    }

    /// A*: [`dijkstra`](Self::dijkstra), drawn towards the goal by an `estimate` of the cost that
    /// is left. The answer is the cheapest as long as the estimate is never too high.
    ///
    /// ```
    /// # use gridwalk::{Dir, Pos, explore};
    /// let goal = Pos::new(30_000, -40_000);
    /// let cost = explore([Pos::new(0, 0)])
    ///     .astar(
    ///         |&pos, next| next.extend(Dir::EIGHT.map(|dir| (pos + dir, 1))),
    ///         |pos| pos.chebyshev(goal).into(),
    ///     )
    ///     .cost_to(|&pos| pos == goal);
    /// assert_eq!(cost, Some(40_000));
    /// ```
    pub fn astar<F: FnMut(&S, &mut PricedNext<S, L, E>), E: FnMut(&S) -> u64>(
        self,
        steps: F,
        estimate: E,
    ) -> CheapestFirst<S, L, F, E> {
        CheapestFirst::new(self, steps, Some(estimate))
    }
}
