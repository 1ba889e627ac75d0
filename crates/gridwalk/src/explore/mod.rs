//! Search over states of any kind.
//!
//! A step is judged as it is pushed, by code that is inlined into the caller's closure. What runs
//! is thus the loop that one would write by hand: with a mark for each state in [`breadth`], and a
//! cost in [`cheapest`]. Parents are kept only by the questions that need them.

mod breadth;
mod cell_state;
mod cheapest;
mod hash;
mod queue;
mod radix_heap;
mod store;

pub use breadth::{BreadthFirst, Next};
pub use cell_state::CellState;
pub use cheapest::{CheapestFirst, PricedNext};
pub use store::StateStore;

use std::hash::Hash;

use crate::{Grid, Search};
use store::{Hashed, Numbered};

/// The states that a list has room for at first, which is all that a small board needs.
const ROOM: usize = 24;

/// Begins a search over any states: a cell with keys in hand, a whole board, a point of an endless
/// plane. All `sources` are at cost 0.
///
/// 1. If the states fit in an array, say how with [`on`](Explorer::on) or
///    [`numbered`](Explorer::numbered). That spares the hashing.
/// 2. Choose [`bfs`](Explorer::bfs), [`dijkstra`](Explorer::dijkstra) or
///    [`astar`](Explorer::astar), with a closure that pushes the steps from a state.
/// 3. Ask the [`Search`] one question.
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
#[inline]
pub fn explore<S, I>(sources: I) -> Explorer<S, impl StateStore<S> + use<S, I>>
where
    S: Clone + Eq + Hash,
    I: IntoIterator<Item = S>,
{
    let store = Hashed { seen: Default::default(), numbers: Default::default() };
    let mut explorer = Explorer { sources: Vec::with_capacity(ROOM), store };
    explorer.sources.extend(sources);
    explorer
}

/// The sources of a search over states `S`, and its way to remember those. See [`explore`].
#[must_use = "a search does nothing until it is asked a question"]
pub struct Explorer<S, L> {
    sources: Vec<S>,
    store: L,
}

impl<S: CellState, L> Explorer<S, L> {
    /// Says that a state is a cell of `grid`, alone or with a direction or a small number: a
    /// [`CellState`]. The grid is not borrowed. A source off the board is left out.
    ///
    /// # Panics
    ///
    /// The search panics if a state is pushed that is off the board, or that [`CellState`] rules out.
    #[inline(always)]
    pub fn on<T>(mut self, grid: &Grid<T>) -> Explorer<S, impl StateStore<S> + use<S, L, T>> {
        let (size, cells) = (grid.size, grid.cells().len());
        self.sources.retain(|state| size.contains(state.cell_and_layer().0));
        let number = move |state: &S| {
            let (cell, layer) = state.cell_and_layer();
            layer * cells + size.index_of(cell, cells)
        };
        let store = Numbered { number, count: S::LAYERS * cells, can_grow: true };
        Explorer { sources: self.sources, store }
    }
}

impl<S: Clone, L: StateStore<S>> Explorer<S, L> {
    /// Gives each state a `number` below `count`. States with the same number count as one.
    /// [`bfs`](Self::bfs) takes a byte for each number, and the other searches eight.
    ///
    /// ```
    /// # use gridwalk::explore;
    /// // Two jugs hold up to 3 and 5 litres. Each can be filled or emptied.
    /// let search = explore([(0, 0)])
    ///     .numbered(4 * 6, |&(small, large)| small * 6 + large)
    ///     .bfs(|&(small, large), next| next.extend([(0, large), (3, large), (small, 0), (small, 5)]));
    /// assert_eq!(search.reached().count(), 4);
    /// ```
    ///
    /// # Panics
    ///
    /// The search panics if a number is not below `count`, or if it has costs and `count` is 2³² or more.
    pub fn numbered<F: FnMut(&S) -> usize>(
        self,
        count: usize,
        number: F,
    ) -> Explorer<S, impl StateStore<S> + use<S, L, F>> {
        Explorer { sources: self.sources, store: Numbered { number, count, can_grow: false } }
    }

    /// Breadth-first search, in which every step costs 1. `steps` pushes the states one step away.
    pub fn bfs<F: FnMut(&S, &mut Next<S, L>)>(self, steps: F) -> Search<BreadthFirst<S, L, F>> {
        Search::new(BreadthFirst { explorer: self, steps })
    }

    /// Dijkstra's search. `steps` pushes the states one step away, each with the cost of that step.
    /// Its queue takes *O*(1) for a step, whether that costs 0, 1 or millions.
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
    pub fn dijkstra<F: FnMut(&S, &mut PricedNext<S, L>)>(
        self,
        steps: F,
    ) -> Search<CheapestFirst<S, L, F>> {
        Search::new(CheapestFirst { explorer: self, steps, estimate: None })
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
    pub fn astar<F: FnMut(&S, &mut PricedNext<S, L>), E: FnMut(&S) -> u64>(
        self,
        steps: F,
        estimate: E,
    ) -> Search<CheapestFirst<S, L, F, E>> {
        Search::new(CheapestFirst { explorer: self, steps, estimate: Some(estimate) })
    }
}
