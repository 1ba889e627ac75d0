//! The steps that a search has taken, in order. Entries count from 1, after [`NO_ENTRY`].

use super::atlas::NO_ENTRY;
use crate::costs::UNSEEN;

#[derive(Clone, Debug)]
pub(super) struct Log<S> {
    /// Each state as it was given. Two that are equal by `Ord` may still carry different data.
    states: Vec<S>,
    /// The number of the node that each step comes from. A source is its own parent.
    parents: Vec<u32>,
    /// Each entry's cost, after `UNSEEN` for `NO_ENTRY`. A BFS adds none, and has `layer_ends`.
    costs: Vec<u64>,
    /// The last entry of each layer.
    layer_ends: Vec<u32>,
}

impl<S: Copy> Log<S> {
    pub(super) fn new() -> Self {
        Self {
            states: Vec::new(),
            parents: Vec::new(),
            costs: vec![UNSEEN],
            layer_ends: Vec::new(),
        }
    }

    pub(super) fn clear(&mut self) {
        self.states.clear();
        self.parents.clear();
        self.costs.truncate(1);
        self.layer_ends.clear();
    }

    /// Adds a step to the current layer of a BFS, and gives its entry.
    #[inline(always)]
    pub(super) fn push(&mut self, state: S, parent: u32) -> u32 {
        self.states.push(state);
        self.parents.push(parent);
        u32::try_from(self.parents.len()).expect("a search cannot log more than 2^32 steps")
    }

    pub(super) fn end_layer(&mut self) {
        self.layer_ends.push(self.parents.len() as u32);
    }

    /// Makes room for `steps` steps with costs. Growing to that size would take longer.
    pub(super) fn reserve_priced(&mut self, steps: usize) {
        self.costs.reserve(steps);
        self.parents.reserve(steps);
    }

    /// Adds a step with its total cost, and gives its entry.
    #[inline(always)]
    pub(super) fn push_priced(&mut self, state: S, parent: u32, cost: u64) -> u32 {
        self.costs.push(cost);
        self.push(state, parent)
    }

    /// Whether `entry` costs more than `cost`, as `NO_ENTRY` always does.
    #[inline(always)]
    pub(super) fn is_dearer(&self, entry: u32, cost: u64) -> bool {
        self.costs[entry as usize] > cost
    }

    pub(super) fn cost(&self, entry: u32) -> Option<u64> {
        let layer = || self.layer_ends.partition_point(|&end| end < entry) as u64;
        (entry != NO_ENTRY).then(|| self.costs.get(entry as usize).copied().unwrap_or_else(layer))
    }

    /// The state and the parent of `entry`.
    pub(super) fn get(&self, entry: u32) -> (S, u32) {
        (self.states[entry as usize - 1], self.parents[entry as usize - 1])
    }
}
