//! The arrivals that wait in a search with costs, and how a step joins them.

use super::StateStore;
use super::costs::{Costs, add_costs};
use super::queue::Queue;

/// One way of getting to a state.
pub(super) struct Arrival<S> {
    pub(super) state: S,
    pub(super) number: usize,
    pub(super) cost: u64,
    /// The visit that it comes from.
    pub(super) parent: u32,
}

/// A step from the visit `from` that arrives at the state `number` with this total `cost`.
pub(super) struct Link {
    pub(super) from: u32,
    pub(super) number: usize,
    pub(super) cost: u64,
}

pub(super) struct Frontier<S> {
    pub(super) costs: Costs,
    pub(super) queue: Queue<Arrival<S>>,
}

impl<S> Frontier<S> {
    /// The first arrival in the queue that no cheaper one has overtaken.
    #[inline(always)]
    pub(super) fn pop(&mut self) -> Option<Arrival<S>> {
        loop {
            let arrival = self.queue.pop()?;
            if arrival.cost == self.costs.get(arrival.number) {
                return Some(arrival);
            }
        }
    }

    /// What takes the steps from the visit `visit`, which was reached at `cost_so_far`.
    pub(super) fn next<'a, L, E>(
        &'a mut self,
        (store, estimate): &'a mut (L, Option<E>),
        visit: u32,
        cost_so_far: u64,
    ) -> PricedNext<'a, S, L, E> {
        PricedNext { frontier: self, store, estimate, visit, cost_so_far, links: None }
    }
}

/// Takes the steps from one state in [`dijkstra`](super::Explorer::dijkstra) and
/// [`astar`](super::Explorer::astar), by [`push`](Self::push) or `extend`.
pub struct PricedNext<'a, S, L, E = fn(&S) -> u64> {
    frontier: &'a mut Frontier<S>,
    store: &'a mut L,
    estimate: &'a mut Option<E>,
    visit: u32,
    cost_so_far: u64,
    /// If they are wanted, the steps that were as good as any known at the time.
    pub(super) links: Option<&'a mut Vec<Link>>,
}

impl<S, L: StateStore<S>, E: FnMut(&S) -> u64> PricedNext<'_, S, L, E> {
    /// Offers a step to `state` that costs `price`. It is dropped if a way as cheap is known.
    ///
    /// # Panics
    ///
    /// If the total cost reaches `u64::MAX`.
    #[inline(always)]
    pub fn push(&mut self, state: S, price: u64) {
        let number = self.store.number(&state);
        let cost = add_costs(self.cost_so_far, price);
        let is_as_good = |_: &_| cost <= self.frontier.costs.get(number);
        if let Some(links) = self.links.as_mut().filter(is_as_good) {
            links.push(Link { from: self.visit, number, cost });
        }
        if self.frontier.costs.lower(number, cost) {
            let to_go = self.estimate.as_mut().map(|estimate| estimate(&state));
            let arrival = Arrival { state, number, cost, parent: self.visit };
            match to_go {
                None => self.frontier.queue.push(cost, arrival),
                Some(to_go) => self.frontier.queue.push_ahead(cost.saturating_add(to_go), arrival),
            }
        }
    }

    /// The cost of the state that is being left.
    ///
    /// A dearer way to the same state is dropped. So a price may depend on this only if leaving
    /// later never means arriving earlier. That holds if the wait for a gate is part of the price.
    /// Otherwise, put the time in the state, as [`Next::cost_so_far`](super::Next::cost_so_far) shows.
    pub fn cost_so_far(&self) -> u64 {
        self.cost_so_far
    }
}

impl<S, L: StateStore<S>, E: FnMut(&S) -> u64> Extend<(S, u64)> for PricedNext<'_, S, L, E> {
    #[inline(always)]
    fn extend<I: IntoIterator<Item = (S, u64)>>(&mut self, steps: I) {
        for (state, price) in steps {
            self.push(state, price);
        }
    }
}
