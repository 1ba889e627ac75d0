//! Breadth-first search that keeps two layers, and a mark for each state.
//!
//! Whether a state is new is as good as a coin toss, so the usual step does not branch on it: the
//! state is always written past the end of its layer, and kept by moving that end.

use std::mem::{replace, swap};

use super::{Explorer, ROOM, StateStore};
use crate::search::{Explores, Links, Table, Then, Traversal, Visit};

struct Found<S> {
    marks: Table<bool>,
    /// The new layer, and room for more. Its length is kept apart, so that it can stay in a register.
    slots: Vec<S>,
}

impl<S: Clone> Found<S> {
    #[inline(always)]
    fn put(&mut self, at: usize, state: S) {
        match self.slots.get_mut(at) {
            Some(slot) => *slot = state,
            None => self.slots.resize(at + ROOM, state),
        }
    }

    /// A step for which something must grow. It gives the new length, and leaves the caller no
    /// values to save across the call.
    #[cold]
    #[inline(never)]
    fn step_and_grow(&mut self, len: usize, number: usize, state: S) -> usize {
        self.put(len, state);
        len + usize::from(!replace(self.marks.at(number), true))
    }
}

/// Takes the steps from one state in [`Explorer::bfs`], by [`push`](Self::push) or `extend`.
pub struct Next<'a, S, L> {
    store: &'a mut L,
    found: &'a mut Found<S>,
    /// How many states have been found that are `steps` from the sources.
    len: usize,
    steps: u64,
    links: Option<&'a mut Links>,
}

impl<S: Clone, L: StateStore<S>> Next<'_, S, L> {
    /// Offers a step to `state`. It is dropped if that has been reached.
    #[inline(always)]
    pub fn push(&mut self, state: S) {
        let is_new = match &mut self.links {
            None => self.store.is_new(&state),
            Some(links) => Some(links.step(self.store.number(&state), self.steps)),
        };
        if let Some(is_new) = is_new {
            self.found.put(self.len, state);
            self.len += usize::from(is_new);
            return;
        }
        let number = self.store.number(&state);
        match (self.found.marks.values.get_mut(number), self.found.slots.get_mut(self.len)) {
            (Some(mark), Some(slot)) => {
                *slot = state;
                self.len += usize::from(!replace(mark, true));
            }
            _ => self.len = self.found.step_and_grow(self.len, number, state.clone()),
        }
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
    // Unlike a `for` loop, `for_each` is unrolled through a `filter`.
    #[inline(always)]
    fn extend<I: IntoIterator<Item = S>>(&mut self, states: I) {
        states.into_iter().for_each(|state| self.push(state));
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
        links: Option<&mut Links>,
        mut look: impl FnMut(Visit<S>) -> Then,
    ) -> Option<u64> {
        let Self { explorer: Explorer { mut sources, mut store }, mut steps } = self;
        let found = &mut Found { marks: store.table(), slots: Vec::new() };
        let next = &mut Next { store: &mut store, found, len: 0, steps: 0, links };
        sources.drain(..).for_each(|source| next.push(source));
        let (mut slots, mut passed) = (sources, 0);
        while next.len > 0 && next.steps <= limit {
            swap(&mut slots, &mut next.found.slots);
            let (layer, cost) = (&slots[..next.len], next.steps);
            (next.len, next.steps) = (0, cost + 1);
            for (state, queued_at) in layer.iter().zip(passed..) {
                // The clock is the number of states found.
                let visited_at = passed + layer.len() + next.len;
                match look(Visit { state, cost, queued_at, visited_at }) {
                    Then::GoOn => {}
                    Then::FinishThisCost => limit = cost,
                    Then::Stop => return Some(cost),
                }
                if let Some(links) = &mut next.links {
                    links.visit(next.store.number(state));
                }
                steps(state, next);
            }
            passed += layer.len();
        }
        None
    }

    #[inline(always)]
    fn reached(self, limit: u64) -> impl Iterator<Item = (S, u64)> {
        let Self { explorer: Explorer { mut sources, mut store }, steps: mut leave } = self;
        let mut found = Found { marks: store.table(), slots: Vec::new() };
        let mut next = Next { store: &mut store, found: &mut found, len: 0, steps: 0, links: None };
        sources.drain(..).for_each(|source| next.push(source));
        let (mut waiting, mut steps) = (0..next.len, 0);
        let mut layer = replace(&mut found.slots, sources);
        // Used in place, `found` would give away the iterator's address when it grows.
        let mut parked = Some(found);
        std::iter::from_fn(
            #[inline(always)]
            move || {
                if waiting.is_empty() && steps < limit {
                    steps += 1;
                    let mut taken = parked.take()?;
                    let (store, found) = (&mut store, &mut taken);
                    let mut next = Next { store, found, len: 0, steps, links: None };
                    for state in &layer[..waiting.end] {
                        leave(state, &mut next);
                    }
                    waiting = 0..next.len;
                    swap(&mut layer, &mut taken.slots);
                    parked = Some(taken);
                }
                Some((layer[waiting.next()?].clone(), steps))
            },
        )
    }
}
