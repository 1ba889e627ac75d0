//! A*, and Dijkstra's search, which is A* with an estimate of 0.

use super::queue::Queue;
use super::{Explorer, StateStore};
use crate::list::List;
use crate::search::{Explores, Links, Table, Then, Traversal, Visit};

/// One way of getting to a state.
#[derive(Clone)]
struct Arrival<S> {
    state: S,
    number: usize,
    cost: u64,
}

/// Takes the steps from one state in [`dijkstra`](Explorer::dijkstra) and
/// [`astar`](Explorer::astar), by [`push`](Self::push) or `extend`.
pub struct PricedNext<'a, S, L> {
    store: &'a mut L,
    /// The lowest known cost of each state, with its bits flipped so that 0 is unseen.
    costs: &'a mut Table<u64>,
    found: &'a mut List<Arrival<S>>,
    cost_so_far: u64,
    links: Option<&'a mut Links>,
}

impl<S: Clone, L: StateStore<S>> PricedNext<'_, S, L> {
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
        let flipped = self.costs.at(number);
        let is_cheaper = !cost > *flipped;
        *flipped = (!cost).max(*flipped);
        self.found.push_if(is_cheaper, Arrival { state, number, cost });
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

/// The arrivals that wait for their visit, each with its ticket.
struct Frontier<S> {
    queue: Queue<(Arrival<S>, u32)>,
    tickets_issued: usize,
}

impl<S: Clone> Frontier<S> {
    /// Queues what was `found`, and takes the most promising arrival that no cheaper one has overtaken.
    #[inline(always)]
    fn pop<L>(
        &mut self,
        next: &mut PricedNext<S, L>,
        mut estimate: impl FnMut(&S) -> u64,
        limit: u64,
    ) -> Option<(Arrival<S>, u32)> {
        for arrival in next.found.items().iter().rev() {
            let priority = arrival.cost.saturating_add(estimate(&arrival.state));
            self.queue.push(priority, (arrival.clone(), self.tickets_issued as u32));
            self.tickets_issued += 1;
        }
        next.found.clear();
        loop {
            let (arrival, ticket) = self.queue.pop(limit)?;
            if !arrival.cost == *next.costs.at(arrival.number) {
                next.cost_so_far = arrival.cost;
                return Some((arrival.clone(), *ticket));
            }
        }
    }
}

/// The traversal of a [`Search`](crate::Search) from [`Explorer::dijkstra`] or [`Explorer::astar`].
pub struct CheapestFirst<S, L, F, E> {
    pub(super) explorer: Explorer<S, L>,
    pub(super) steps: F,
    pub(super) estimate: E,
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
        let (costs, found) = (&mut store.table(), &mut List::new());
        let next = &mut PricedNext { store: &mut store, costs, found, cost_so_far: 0, links };
        next.extend(sources.into_iter().map(|state| (state, 0)));
        let mut frontier = Frontier { queue: Queue::new(), tickets_issued: 0 };
        loop {
            let (Arrival { state, number, cost }, ticket) =
                frontier.pop(next, &mut estimate, limit)?;
            let tickets_issued = frontier.tickets_issued;
            match look(Visit { state: &state, cost, ticket: ticket as usize, tickets_issued }) {
                Then::GoOn => {}
                Then::FinishThisCost => limit = cost,
                Then::Stop => return Some(cost),
            }
            if let Some(links) = &mut next.links {
                links.visit(number);
            }
            steps(&state, next);
        }
    }

    #[inline]
    fn reached(self, limit: u64) -> impl Iterator<Item = (S, u64)> {
        let Self { explorer: Explorer { mut sources, mut store }, mut steps, mut estimate } = self;
        let (mut costs, mut found) = (store.table(), List::new());
        let mut frontier = Frontier { queue: Queue::new(), tickets_issued: 0 };
        let (mut last, mut cost_so_far) = (None, 0);
        std::iter::from_fn(move || {
            let (store, costs, found) = (&mut store, &mut costs, &mut found);
            let next = &mut PricedNext { store, costs, found, cost_so_far, links: None };
            match last.take() {
                Some(state) => steps(&state, next),
                None => next.extend(sources.drain(..).map(|state| (state, 0))),
            }
            let (arrival, _) = frontier.pop(next, &mut estimate, limit)?;
            cost_so_far = arrival.cost;
            Some((last.insert(arrival.state).clone(), cost_so_far))
        })
    }
}
