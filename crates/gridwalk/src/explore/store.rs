//! The ways to remember states: in a hash table, or in an array by their numbers.

use std::collections::HashMap;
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

/// Numbers states in the order in which they come up.
pub(super) type Hashed<S> = HashMap<S, usize, BuildHasherDefault<StateHasher>>;

impl<S: Clone + Eq + Hash> StateStore<S> for Hashed<S> {
    #[inline]
    fn number(&mut self, state: &S) -> usize {
        // Where a clone allocates, it is cheaper to look twice than to clone in vain.
        let known = if needs_drop::<S>() { self.get(state).copied() } else { None };
        let new = self.len();
        known.unwrap_or_else(|| *self.entry(state.clone()).or_insert(new))
    }

    fn table<T: Clone + Default>(&self) -> Table<T> {
        Table::new(256, true)
    }

    #[inline]
    fn mark(&mut self, _: &mut Table<bool>, state: &S) -> bool {
        self.len() == self.number(state)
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
