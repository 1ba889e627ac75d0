//! A list to which an item is added without a branch.

use std::mem::take;

/// The slots that a list starts with, which are all that a small board needs.
pub(crate) const ROOM: usize = 16;

/// Whether a search has found something new is as good as a coin toss. So an item is always written past the end
/// of the list, and kept by moving that end.
#[derive(Clone, Debug)]
pub(crate) struct List<T> {
    slots: Vec<T>,
    len: usize,
}

impl<T: Clone> List<T> {
    #[inline(always)]
    pub(crate) fn new() -> Self {
        Self::in_place_of(Vec::with_capacity(ROOM))
    }

    /// An empty list that takes over the memory of `slots`.
    #[inline(always)]
    pub(crate) fn in_place_of(slots: Vec<T>) -> Self {
        Self { slots, len: 0 }
    }

    #[inline(always)]
    pub(crate) fn push_if(&mut self, is_kept: bool, item: T) {
        match self.slots.get_mut(self.len) {
            Some(slot) => *slot = item,
            None => self.slots = grown(take(&mut self.slots), item.clone()),
        }
        self.len += usize::from(is_kept);
    }

    #[inline(always)]
    pub(crate) fn items(&self) -> &[T] {
        &self.slots[..self.len]
    }

    #[inline(always)]
    pub(crate) fn len(&self) -> usize {
        self.len
    }

    #[inline(always)]
    pub(crate) fn clear(&mut self) {
        self.len = 0;
    }
}

/// It takes the slots by value and a clone of the item, as only what never gives its address away
/// can stay in registers.
#[cold]
#[inline(never)]
fn grown<T: Clone>(mut slots: Vec<T>, filler: T) -> Vec<T> {
    slots.resize(ROOM.max(2 * slots.len()), filler);
    slots
}
