//! Dijkstra's search, and A*, which adds an estimate to each cost.

use super::queue::{Arrival, Found, Queue};
use super::{Explorer, StateStore};
use crate::search::{Explores, Links, Then, Traversal, Visit};

/// Takes the steps from one state in [`dijkstra`](Explorer::dijkstra) and
/// [`astar`](Explorer::astar), by [`push`](Self::push) or `extend`.
pub struct PricedNext<'a, S, L> {
    store: &'a mut L,
    found: &'a mut Found<S>,
    cost_so_far: u64,
    /// The lowest total cost that has been offered since the last visit.
    cheapest: u64,
    /// How many visits have begun.
    clock: usize,
    links: Option<&'a mut Links>,
}

impl<'a, S: Clone, L: StateStore<S>> PricedNext<'a, S, L> {
    #[inline(always)]
    fn new(store: &'a mut L, found: &'a mut Found<S>, links: Option<&'a mut Links>) -> Self {
        Self { store, found, cost_so_far: 0, cheapest: u64::MAX, clock: 0, links }
    }

    /// Offers a step to `state` that costs `price`. It is dropped if a way as cheap is known.
    ///
    /// # Panics
    ///
    /// If the total cost reaches `u64::MAX`.
    #[inline(always)]
    pub fn push(&mut self, state: S, price: u64) {
        assert!(price < !self.cost_so_far, "the cost of a path overflows");
        let (number, cost) = (self.store.number(&state), self.cost_so_far + price);
        if let Some(links) = &mut self.links {
            links.step(number, cost);
        }
        // Hashing has already branched on whether the state is known, so this is easy to guess.
        if L::IS_HASHED && cost >= self.found.lowest_cost(number) {
            return;
        }
        self.cheapest = self.cheapest.min(cost);
        self.found.push(state, number, cost, self.clock as u32);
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

impl<S: Clone, L: StateStore<S>> Extend<(S, u64)> for PricedNext<'_, S, L> {
    #[inline(always)]
    fn extend<I: IntoIterator<Item = (S, u64)>>(&mut self, steps: I) {
        for (state, price) in steps {
            self.push(state, price);
        }
    }
}

/// The traversal of a [`Search`](crate::Search) from [`Explorer::dijkstra`] or [`Explorer::astar`].
pub struct CheapestFirst<S, L, F, E = fn(&S) -> u64> {
    pub(super) explorer: Explorer<S, L>,
    pub(super) steps: F,
    pub(super) estimate: Option<E>,
}

impl<S, L, F, E> Explores for CheapestFirst<S, L, F, E> where Self: Traversal {}

impl<S, L, F, E> Traversal for CheapestFirst<S, L, F, E>
where
    S: Clone,
    L: StateStore<S>,
    F: FnMut(&S, &mut PricedNext<S, L>),
    E: FnMut(&S) -> u64,
{
    type State = S;

    #[inline(always)]
    fn run(
        self,
        mut limit: u64,
        links: Option<&mut Links>,
        mut look: impl FnMut(Visit<S>) -> Then,
    ) -> Option<u64> {
        let Self { explorer: Explorer { sources, mut store }, mut steps, mut estimate } = self;
        let found = &mut Found::new(store.table());
        let next = &mut PricedNext::new(&mut store, found, links);
        next.extend(sources.into_iter().map(|state| (state, 0)));
        let mut queue = Queue::EMPTY;
        loop {
            let Arrival { state, number, cost, queued_at } =
                queue.pop(next.found, next.cheapest, &mut estimate, limit)?;
            (next.cost_so_far, next.cheapest) = (cost, u64::MAX);
            next.clock += 1;
            let queued_at = queued_at as usize;
            match look(Visit { state: &state, cost, queued_at, visited_at: next.clock }) {
                Then::GoOn => {}
                Then::FinishThisCost => limit = cost,
                Then::Stop => return Some(cost),
            }
            if let Some(links) = &mut next.links {
                links.visit(number as usize);
            }
            steps(&state, next);
        }
    }

    #[inline(always)]
    fn reached(self, limit: u64) -> impl Iterator<Item = (S, u64)> {
        let Self { explorer: Explorer { sources, mut store }, mut steps, mut estimate } = self;
        // In a box, it does not give away the iterator's address when it grows.
        let mut found = Box::new(Found::new(store.table()));
        let sources = sources.into_iter().map(|state| (state, 0));
        PricedNext::new(&mut store, &mut found, None).extend(sources);
        let (mut queue, mut last) = (Queue::EMPTY, None);
        std::iter::from_fn(
            #[inline(always)]
            move || {
                let next = &mut PricedNext::new(&mut store, &mut found, None);
                if let Some(Arrival { state, cost, .. }) = last.take() {
                    next.cost_so_far = cost;
                    steps(&state, next);
                }
                last = queue.pop(next.found, next.cheapest, &mut estimate, limit);
                last.as_ref().map(|arrival| (arrival.state.clone(), arrival.cost))
            },
        )
    }
}
