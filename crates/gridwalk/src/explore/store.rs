//! The two ways to remember states: in a hash table, or in an array by the caller's numbers.

use std::collections::{HashMap, HashSet};
use std::hash::{BuildHasherDefault, Hash};

use super::hash::StateHasher;

/// How a search remembers states `S`: by hashing, or as [`numbered`](super::Explorer::numbered)
/// says. It cannot be implemented for other types.
pub trait StateStore<S>: StoreAccess<S> {}

impl<S, L: StoreAccess<S>> StateStore<S> for L {}

/// A breadth-first search only marks states, and a search with costs only numbers them.
#[allow(unreachable_pub, reason = "it seals `StateStore`")]
pub trait StoreAccess<S> {
    /// Marks `state`, and tells whether it had no mark.
    fn mark(&mut self, state: &S) -> bool;
    fn unmark(&mut self, state: &S);
    /// A small number that only `state` has.
    fn number(&mut self, state: &S) -> usize;
    /// How many numbers to make room for at the start.
    fn room(&self) -> usize;
}

pub(super) struct Hashed<S> {
    marked: HashSet<S, BuildHasherDefault<StateHasher>>,
    numbers: HashMap<S, usize, BuildHasherDefault<StateHasher>>,
}

impl<S> Hashed<S> {
    pub(super) fn new() -> Self {
        Self { marked: HashSet::default(), numbers: HashMap::default() }
    }
}

impl<S: Clone + Eq + Hash> StoreAccess<S> for Hashed<S> {
    #[inline]
    fn mark(&mut self, state: &S) -> bool {
        // Where a clone allocates, it is cheaper to look twice than to clone in vain.
        let is_known = std::mem::needs_drop::<S>() && self.marked.contains(state);
        !is_known && self.marked.insert(state.clone())
    }

    fn unmark(&mut self, state: &S) {
        self.marked.remove(state);
    }

    #[inline]
    fn number(&mut self, state: &S) -> usize {
        if let Some(&known) = self.numbers.get(state) {
            return known;
        }
        let new = self.numbers.len();
        self.numbers.insert(state.clone(), new);
        new
    }

    fn room(&self) -> usize {
        0
    }
}

pub(super) struct Numbered<F> {
    number: F,
    count: usize,
    /// A bit for each number.
    marked: Vec<u64>,
}

impl<F> Numbered<F> {
    pub(super) fn new(count: usize, number: F) -> Self {
        Self { number, count, marked: vec![0; count.div_ceil(64)] }
    }
}

impl<S, F: FnMut(&S) -> usize> StoreAccess<S> for Numbered<F> {
    #[inline(always)]
    fn mark(&mut self, state: &S) -> bool {
        let number = (self.number)(state);
        let Some(word) = self.marked.get_mut(number / 64) else { too_high(number, self.count) };
        let bit = 1 << (number % 64);
        if *word & bit != 0 {
            return false;
        }
        // The last word has spare bits, which are caught here, off the busier path.
        if number >= self.count {
            too_high(number, self.count);
        }
        *word |= bit;
        true
    }

    fn unmark(&mut self, state: &S) {
        let number = self.number(state);
        self.marked[number / 64] &= !(1 << (number % 64));
    }

    #[inline(always)]
    fn number(&mut self, state: &S) -> usize {
        let number = (self.number)(state);
        if number < self.count { number } else { too_high(number, self.count) }
    }

    fn room(&self) -> usize {
        self.count
    }
}

#[cold]
fn too_high(number: usize, count: usize) -> ! {
    panic!("a state has the number {number}, which is not below the count of {count}")
}
