//! Breadth-first search that keeps two layers, and a mark for each state.

use std::mem::swap;

use super::{Explorer, StateStore};
use crate::list::List;
use crate::search::{Explores, Links, Table, Then, Traversal, Visit};

/// Takes the steps from one state in [`Explorer::bfs`], by [`push`](Self::push) or `extend`.
pub struct Next<'a, S, L> {
    store: &'a mut L,
    marks: &'a mut Table<bool>,
    /// The new states, which are `steps` from the sources.
    found: &'a mut List<S>,
    steps: u64,
    links: Option<&'a mut Links>,
}

impl<S: Clone, L: StateStore<S>> Next<'_, S, L> {
    /// Offers a step to `state`. It is dropped if that has been reached.
    #[inline(always)]
    pub fn push(&mut self, state: S) {
        let is_new = match &mut self.links {
            None => self.store.mark(self.marks, &state),
            Some(links) => links.step(self.store.number(&state), self.steps),
        };
        self.found.push_if(is_new, state);
    }

    /// The fewest steps to the state that is being left. A step from it is number `cost_so_far + 1`.
    ///
    /// A state is left only once, at its earliest. So this suits a rule under which later is never
    /// better, such as a fire that spreads. If it can pay to come later, as when a gate opens or a
    /// guard patrols, put the time in the state instead: capped, or modulo the period.
    ///
    /// ```
    /// # use gridwalk::explore;
    /// // Cells 0 to 3 stand in a row. Cell 2 is a gate that opens for step 5, and one may wait.
    /// let steps = explore([(0, 0)])
    ///     .bfs(|&(cell, time), next| {
    ///         let time = (time + 1).min(5);
    ///         next.push((cell, time));
    ///         if cell + 1 != 2 || time == 5 {
    ///             next.push((cell + 1, time));
    ///         }
    ///     })
    ///     .cost_to(|&(cell, _)| cell == 3);
    /// assert_eq!(steps, Some(6));
    /// ```
    pub fn cost_so_far(&self) -> u64 {
        self.steps - 1
    }
}

impl<S: Clone, L: StateStore<S>> Extend<S> for Next<'_, S, L> {
    #[inline(always)]
    fn extend<I: IntoIterator<Item = S>>(&mut self, states: I) {
        for state in states {
            self.push(state);
        }
    }
}

/// The traversal of a [`Search`](crate::Search) from [`Explorer::bfs`].
pub struct BreadthFirst<S, L, F> {
    pub(super) explorer: Explorer<S, L>,
    pub(super) steps: F,
}

impl<S, L, F> Explores for BreadthFirst<S, L, F> where Self: Traversal {}

impl<S: Clone, L: StateStore<S>, F: FnMut(&S, &mut Next<S, L>)> Traversal
    for BreadthFirst<S, L, F>
{
    type State = S;

    // Inlined, and with its parts as locals, the search lets the optimiser see that the store and the
    // caller's closure look at the same grid, and drop a quarter of the instructions.
    #[inline(always)]
    fn run(
        self,
        mut limit: u64,
        mut links: Option<&mut Links>,
        mut look: impl FnMut(Visit<S>) -> Then,
    ) -> Option<u64> {
        let Self { explorer: Explorer { mut sources, mut store }, mut steps } = self;
        let (marks, store) = (&mut store.table(), &mut store);
        let found = &mut List::new();
        Next { store, marks, found, steps: 0, links: links.as_deref_mut() }
            .extend(sources.drain(..));
        let layer = &mut List::in_place_of(sources);
        let (mut cost, mut passed) = (0, 0);
        while found.len() > 0 && cost <= limit {
            swap(layer, found);
            found.clear();
            let layer = layer.items();
            for (state, ticket) in layer.iter().zip(passed..) {
                let tickets_issued = passed + layer.len() + found.len();
                match look(Visit { state, cost, ticket, tickets_issued }) {
                    Then::GoOn => {}
                    Then::FinishThisCost => limit = cost,
                    Then::Stop => return Some(cost),
                }
                if let Some(links) = &mut links {
                    links.visit(store.number(state));
                }
                let links = links.as_deref_mut();
                steps(state, &mut Next { store, marks, found, steps: cost + 1, links });
            }
            (cost, passed) = (cost + 1, passed + layer.len());
        }
        None
    }

    #[inline(always)]
    fn reached(self, limit: u64) -> impl Iterator<Item = (S, u64)> {
        let Self { explorer: Explorer { mut sources, mut store }, steps: mut leave } = self;
        let (mut marks, mut layer) = (store.table(), List::new());
        let (mut steps, mut yielded) = (0, 0);
        Next { store: &mut store, marks: &mut marks, found: &mut layer, steps, links: None }
            .extend(sources.drain(..));
        let mut found = List::in_place_of(sources);
        std::iter::from_fn(move || {
            if yielded == layer.len() && steps < limit {
                (steps, yielded) = (steps + 1, 0);
                let (store, marks, found) = (&mut store, &mut marks, &mut found);
                let mut next = Next { store, marks, found, steps, links: None };
                layer.items().iter().for_each(|state| leave(state, &mut next));
                swap(&mut layer, found);
                found.clear();
            }
            let state = layer.items().get(yielded)?.clone();
            yielded += 1;
            Some((state, steps))
        })
    }
}
