//! The ways to remember states: in a hash table, or in an array by their numbers.

use std::collections::{HashMap, HashSet};
use std::hash::{BuildHasherDefault, Hash};
use std::mem::needs_drop;

use super::ROOM;
use super::hash::StateHasher;
use crate::search::{Table, entry};

/// How a search remembers states `S`: by hashing, or as [`on`](super::Explorer::on) or
/// [`numbered`](super::Explorer::numbered) says. It is not for other types to implement.
pub trait StateStore<S> {
    #[doc(hidden)]
    const IS_HASHED: bool = false;

    /// A small number that only `state` has.
    fn number(&mut self, state: &S) -> usize;

    /// A new table for those numbers.
    #[doc(hidden)]
    fn table<T: Clone + Default>(&self) -> Table<T>;

    /// Whether `state` comes up for the first time, if it can tell without a table.
    #[doc(hidden)]
    fn is_new(&mut self, _state: &S) -> Option<bool> {
        None
    }
}

/// A search uses one of the two. A set is much the quicker, as it is smaller.
pub(super) struct Hashed<S> {
    pub(super) seen: HashSet<S, BuildHasherDefault<StateHasher>>,
    /// In the order in which the states came up.
    pub(super) numbers: HashMap<S, u32, BuildHasherDefault<StateHasher>>,
}

// Where a clone allocates, it is cheaper to look twice than to clone in vain.
impl<S: Clone + Eq + Hash> StateStore<S> for Hashed<S> {
    const IS_HASHED: bool = true;

    #[inline(always)]
    fn number(&mut self, state: &S) -> usize {
        /// Below this many states memory is no matter, and the map grows fourfold to rehash less.
        const SMALL: usize = 1 << 16;
        let len = self.numbers.len();
        if len == self.numbers.capacity() && len < SMALL {
            self.numbers.reserve(3 * len + ROOM);
        }
        let known = if needs_drop::<S>() { self.numbers.get(state).copied() } else { None };
        // A closure for `unwrap_or_else` would be too large to be inlined.
        match known {
            Some(number) => number as usize,
            None => *self.numbers.entry(state.clone()).or_insert_with(|| entry(len)) as usize,
        }
    }

    fn table<T: Clone + Default>(&self) -> Table<T> {
        Table::new(0, true)
    }

    #[inline]
    fn is_new(&mut self, state: &S) -> Option<bool> {
        let is_known = needs_drop::<S>() && self.seen.contains(state);
        Some(!is_known && self.seen.insert(state.clone()))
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
}
