//! Dijkstra's search and A*, which differ only in a state's place in the queue.

use std::mem::replace;

use super::costs::Costs;
use super::frontier::{Arrival, Frontier, Link, PricedNext};
use super::queue::Queue;
use super::tree::{NO_PARENT, SearchTree, visit_number};
use super::{Explorer, StateStore};

/// A search that [`Explorer::dijkstra`] or [`Explorer::astar`] has set up. Ask it one question; it
/// goes only as far as the answer needs.
///
/// # Panics
///
/// A question panics if a total cost reaches `u64::MAX`, or 2³² states must be remembered.
#[must_use = "a search does nothing until it is asked a question"]
pub struct CheapestFirst<S, L, F, E = fn(&S) -> u64> {
    frontier: Frontier<S>,
    /// The store, which numbers a state, and the estimate of its cost to go, if there is one.
    scoring: (L, Option<E>),
    steps: F,
}

impl<S, L, F, E> CheapestFirst<S, L, F, E>
where
    S: Clone,
    L: StateStore<S>,
    F: FnMut(&S, &mut PricedNext<S, L, E>),
    E: FnMut(&S) -> u64,
{
    #[inline(always)]
    pub(super) fn new(explorer: Explorer<S, L>, steps: F, estimate: Option<E>) -> Self {
        let Explorer { sources, store } = explorer;
        let mut frontier = Frontier { costs: Costs::new(store.room()), queue: Queue::new() };
        let mut scoring = (store, estimate);
        frontier
            .next(&mut scoring, NO_PARENT, 0)
            .extend(sources.into_iter().map(|state| (state, 0)));
        Self { frontier, scoring, steps }
    }

    /// The lowest cost of a state that `is_goal`, if one is in reach.
    #[inline(always)]
    pub fn cost_to(self, mut is_goal: impl FnMut(&S) -> bool) -> Option<u64> {
        let Self { mut frontier, mut scoring, mut steps } = self;
        loop {
            let here = frontier.pop()?;
            if is_goal(&here.state) {
                return Some(here.cost);
            }
            steps(&here.state, &mut frontier.next(&mut scoring, NO_PARENT, here.cost));
        }
    }

    /// A cheapest path to a state that `is_goal`, both ends included, and its cost.
    pub fn path_to(self, mut is_goal: impl FnMut(&S) -> bool) -> Option<(Vec<S>, u64)> {
        let Self { mut frontier, mut scoring, mut steps } = self;
        let mut tree = SearchTree::new();
        loop {
            let here = frontier.pop()?;
            let visit = tree.len();
            tree.push(here.state, here.parent);
            if is_goal(tree.state(visit)) {
                return Some((tree.path_to(visit), here.cost));
            }
            steps(tree.state(visit), &mut frontier.next(&mut scoring, visit, here.cost));
        }
    }

    /// Every state on any cheapest path to the cheapest goals, in the order in which the search
    /// reached them, and the cost of such a path.
    ///
    /// ```
    /// # use gridwalk::{Dir, Grid, Pos, explore};
    /// let mut toll = Grid::<u64>::parse_digits("111\n191\n111\n111")?;
    /// let (cells, cost) = explore([Pos::new(0, 0)])
    ///     .dijkstra(|&pos, next| {
    ///         next.extend(toll.neighbors(pos, &Dir::FOUR).map(|to| (to, toll[to])));
    ///     })
    ///     .on_best_paths(|&pos| pos == Pos::new(2, 2))
    ///     .unwrap();
    /// cells.into_iter().for_each(|pos| toll[pos] = 0);
    /// assert_eq!((toll.to_string().as_str(), cost), ("000\n090\n000\n111", 4));
    /// # Ok::<(), gridwalk::ParseError>(())
    /// ```
    pub fn on_best_paths(self, mut is_goal: impl FnMut(&S) -> bool) -> Option<(Vec<S>, u64)> {
        let Self { mut frontier, mut scoring, mut steps } = self;
        let (mut visits, mut links, mut goals) = (Vec::new(), Vec::new(), Vec::new());
        let mut best = None;
        while let Some(here) = frontier.pop() {
            if best.is_some_and(|best| frontier.queue.floor() > best) {
                break;
            }
            let visit = visit_number(visits.len());
            if is_goal(&here.state) {
                best = Some(here.cost);
                goals.push(visit);
            }
            let mut next = frontier.next(&mut scoring, visit, here.cost);
            next.links = Some(&mut links);
            steps(&here.state, &mut next);
            visits.push((here.state, here.number));
        }
        links.retain(|link| link.cost == frontier.costs.get(link.number));
        best.map(|best| (leading_to(goals, visits, &links), best))
    }

    /// Yields each state in reach with its lowest cost, cheapest first. It leaves a state only when
    /// the next is asked for, so `take_while` sets a limit.
    ///
    /// A* goes by cost plus estimate. If a step can lower the estimate by more than it costs, a
    /// state may come again, with a lower cost.
    pub fn reached(self) -> impl Iterator<Item = (S, u64)> {
        let Self { mut frontier, mut scoring, mut steps } = self;
        let mut last: Option<Arrival<S>> = None;
        std::iter::from_fn(move || {
            if let Some(last) = last.take() {
                steps(&last.state, &mut frontier.next(&mut scoring, NO_PARENT, last.cost));
            }
            let here = last.insert(frontier.pop()?);
            Some((here.state.clone(), here.cost))
        })
    }
}

/// The states of `goals`, and of all the `visits` from which `links` lead to one. A visit is a
/// state and its number.
fn leading_to<S>(goals: Vec<u32>, visits: Vec<(S, usize)>, links: &[Link]) -> Vec<S> {
    // The links into one state form a list: `newest` by state, then `older` by link.
    // Links count from 1 there, so that 0 can end a list.
    let numbers = visits.iter().map(|&(_, number)| number + 1).max().unwrap_or(0);
    let (mut newest, mut older) = (vec![0; numbers], vec![0; links.len() + 1]);
    for (link, at) in links.iter().zip(1..).filter(|(link, _)| link.number < numbers) {
        older[at] = replace(&mut newest[link.number], at);
    }

    let mut leads = vec![false; visits.len()];
    let mut waiting = goals;
    while let Some(visit) = waiting.pop() {
        if !replace(&mut leads[visit as usize], true) {
            let mut at = newest[visits[visit as usize].1];
            while at != 0 {
                waiting.push(links[at - 1].from);
                at = older[at];
            }
        }
    }
    visits.into_iter().zip(leads).filter_map(|((state, _), leads)| leads.then_some(state)).collect()
}
