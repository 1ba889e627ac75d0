//! Breadth-first search that keeps two layers, and a mark for each state.

use std::mem::{replace, swap};

use super::tree::{NO_PARENT, SearchTree};
use super::{Explorer, StateStore};

/// Takes the steps from one state in [`Explorer::bfs`], by [`push`](Self::push) or `extend`.
pub struct Next<'a, S, L> {
    store: &'a mut L,
    /// The new states, which are one step further than `cost_so_far`.
    found: &'a mut Vec<S>,
    cost_so_far: u64,
}

impl<'a, S, L: StateStore<S>> Next<'a, S, L> {
    fn new(store: &'a mut L, found: &'a mut Vec<S>, cost_so_far: u64) -> Self {
        Self { store, found, cost_so_far }
    }

    /// Offers a step to `state`. It is dropped if that has been reached.
    #[inline(always)]
    pub fn push(&mut self, state: S) {
        if self.store.mark(&state) {
            self.found.push(state);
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
        self.cost_so_far
    }
}

impl<S, L: StateStore<S>> Extend<S> for Next<'_, S, L> {
    #[inline(always)]
    fn extend<I: IntoIterator<Item = S>>(&mut self, states: I) {
        for state in states {
            self.push(state);
        }
    }
}

/// A search that [`Explorer::bfs`] has set up. Ask it one question; it goes only as far as the
/// answer needs. Ties go by the order of the sources, then by the order in which steps are pushed.
#[must_use = "a search does nothing until it is asked a question"]
pub struct BreadthFirst<S, L, F> {
    /// The sources, each once, and all marked in the store.
    sources: Vec<S>,
    store: L,
    steps: F,
}

impl<S: Clone, L: StateStore<S>, F: FnMut(&S, &mut Next<S, L>)> BreadthFirst<S, L, F> {
    #[inline(always)]
    pub(super) fn new(explorer: Explorer<S, L>, steps: F) -> Self {
        let mut store = explorer.store;
        let mut sources = Vec::new();
        Next::new(&mut store, &mut sources, 0).extend(explorer.sources);
        Self { sources, store, steps }
    }

    /// The fewest steps to a state that `is_goal`, if one is in reach.
    #[inline(always)]
    pub fn cost_to(self, mut is_goal: impl FnMut(&S) -> bool) -> Option<u64> {
        // Inlined, and with its parts as locals, the search lets the optimiser see that both of the
        // caller's closures look at the same grid, and drop a quarter of the instructions.
        let Self { sources: mut layer, mut store, mut steps } = self;
        let mut found = Vec::new();
        let mut depth = 0;
        while !layer.is_empty() {
            for state in &layer {
                if is_goal(state) {
                    return Some(depth);
                }
                steps(state, &mut Next::new(&mut store, &mut found, depth));
            }
            layer.clear();
            swap(&mut layer, &mut found);
            depth += 1;
        }
        None
    }

    /// The first shortest path to a state that `is_goal`, both ends included, and its steps.
    ///
    /// # Panics
    ///
    /// If it reaches 2³² states.
    pub fn path_to(self, mut is_goal: impl FnMut(&S) -> bool) -> Option<(Vec<S>, u64)> {
        let Self { sources, mut store, mut steps } = self;
        let mut tree = SearchTree::new();
        let mut found = Vec::new();
        let mut depth = 0;
        sources.into_iter().for_each(|source| tree.push(source, NO_PARENT));
        let mut layer = 0..tree.len();
        while !layer.is_empty() {
            for visit in layer.clone() {
                if is_goal(tree.state(visit)) {
                    return Some((tree.path_to(visit), depth));
                }
                steps(tree.state(visit), &mut Next::new(&mut store, &mut found, depth));
                found.drain(..).for_each(|state| tree.push(state, visit));
            }
            layer = layer.end..tree.len();
            depth += 1;
        }
        None
    }

    /// Every state on any shortest path to the nearest goals, nearest first, and the steps of such
    /// a path. It asks for the steps from a state twice, and they must be the same both times.
    pub fn on_best_paths(self, mut is_goal: impl FnMut(&S) -> bool) -> Option<(Vec<S>, u64)> {
        let Self { sources: mut layer, mut store, mut steps } = self;
        let mut layers = Vec::new();
        while !layer.iter().any(&mut is_goal) {
            let mut found = Vec::new();
            let mut next = Next::new(&mut store, &mut found, layers.len() as u64);
            layer.iter().for_each(|state| steps(state, &mut next));
            if found.is_empty() {
                return None;
            }
            layers.push(replace(&mut layer, found));
        }
        let cost = layers.len();
        layer.retain(is_goal);
        layers.push(layer);

        // On the way back, only the states that are kept lose their marks. A state of the layer
        // before is then on a path exactly if one of its steps is taken.
        let mut taken = Vec::new();
        for depth in (0..cost).rev() {
            layers[depth + 1].iter().for_each(|state| store.unmark(state));
            layers[depth].retain(|state| {
                steps(state, &mut Next::new(&mut store, &mut taken, depth as u64));
                let leads_on = !taken.is_empty();
                taken.drain(..).for_each(|to| store.unmark(&to));
                leads_on
            });
        }
        Some((layers.into_iter().flatten().collect(), cost as u64))
    }

    /// Yields each state in reach with its number of steps, nearest first. It goes on to a layer
    /// only when that is asked for, so `take_while` sets a limit.
    pub fn reached(self) -> impl Iterator<Item = (S, u64)> {
        let Self { sources: mut layer, mut store, mut steps } = self;
        let mut found = Vec::new();
        let mut depth = 0;
        let mut yielded = 0;
        std::iter::from_fn(move || {
            if yielded == layer.len() {
                let mut next = Next::new(&mut store, &mut found, depth);
                layer.iter().for_each(|state| steps(state, &mut next));
                layer.clear();
                swap(&mut layer, &mut found);
                (depth, yielded) = (depth + 1, 0);
            }
            let state = layer.get(yielded)?.clone();
            yielded += 1;
            Some((state, depth))
        })
    }
}
