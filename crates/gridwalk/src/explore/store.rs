//! The ways to remember states: in a hash table, or in an array by their numbers.

use std::collections::{HashMap, HashSet};
use std::hash::{BuildHasherDefault, Hash};
use std::mem::{needs_drop, replace};

use super::hash::StateHasher;
use crate::search::Table;

/// How a search remembers states `S`: by hashing, or as [`on`](super::Explorer::on) or
/// [`numbered`](super::Explorer::numbered) says. It is not for other types to implement.
pub trait StateStore<S> {
    /// A small number that only `state` has.
    fn number(&mut self, state: &S) -> usize;
    /// A new table for those numbers.
    #[doc(hidden)]
    fn table<T: Clone + Default>(&self) -> Table<T>;
    /// Notes that `state` is reached, and tells whether it is the first time.
    #[doc(hidden)]
    fn mark(&mut self, marks: &mut Table<bool>, state: &S) -> bool;
}

/// A search uses one of the two. A set is much the quicker, as it is smaller.
pub(super) struct Hashed<S> {
    marked: HashSet<S, BuildHasherDefault<StateHasher>>,
    /// In the order in which the states came up.
    numbers: HashMap<S, usize, BuildHasherDefault<StateHasher>>,
}

impl<S> Hashed<S> {
    pub(super) fn new() -> Self {
        Self { marked: HashSet::default(), numbers: HashMap::default() }
    }
}

impl<S: Clone + Eq + Hash> StateStore<S> for Hashed<S> {
    #[inline]
    fn number(&mut self, state: &S) -> usize {
        if let Some(&known) = self.numbers.get(state) {
            return known;
        }
        let new = self.numbers.len();
        self.numbers.insert(state.clone(), new);
        new
    }

    fn table<T: Clone + Default>(&self) -> Table<T> {
        Table::new(256, true)
    }

    #[inline]
    fn mark(&mut self, _: &mut Table<bool>, state: &S) -> bool {
        // Where a clone allocates, it is cheaper to look twice than to clone in vain.
        let is_known = needs_drop::<S>() && self.marked.contains(state);
        !is_known && self.marked.insert(state.clone())
    }
}

pub(super) struct Numbered<F> {
    pub(super) number: F,
    pub(super) count: usize,
    /// Whether a number may reach the count, which then grows.
    pub(super) can_grow: bool,
}

impl<S, F: FnMut(&S) -> usize> StateStore<S> for Numbered<F> {
    #[inline(always)]
    fn number(&mut self, state: &S) -> usize {
        (self.number)(state)
    }

    #[inline(always)]
    fn table<T: Clone + Default>(&self) -> Table<T> {
        Table::new(self.count, self.can_grow)
    }

    #[inline(always)]
    fn mark(&mut self, marks: &mut Table<bool>, state: &S) -> bool {
        !replace(marks.at(self.number(state)), true)
    }
}
