//! A list to which a state is added without a branch.

use std::mem::take;

/// The slots that a list starts with, which are all that a small board needs.
pub(super) const ROOM: usize = 16;

/// Whether a state is worth a visit is as good as a coin toss. So it is always written past the end
/// of the list, and kept by moving that end.
pub(super) struct List<T> {
    slots: Vec<T>,
    len: usize,
}

impl<T: Clone> List<T> {
    #[inline(always)]
    pub(super) fn new() -> Self {
        Self::in_place_of(Vec::with_capacity(ROOM))
    }

    /// An empty list that takes over the memory of `slots`.
    #[inline(always)]
    pub(super) fn in_place_of(slots: Vec<T>) -> Self {
        Self { slots, len: 0 }
    }

    #[inline(always)]
    pub(super) fn push_if(&mut self, is_kept: bool, item: T) {
        match self.slots.get_mut(self.len) {
            Some(slot) => *slot = item,
            None => self.slots = grown(take(&mut self.slots), item.clone()),
        }
        self.len += usize::from(is_kept);
    }

    #[inline(always)]
    pub(super) fn items(&self) -> &[T] {
        &self.slots[..self.len]
    }

    #[inline(always)]
    pub(super) fn len(&self) -> usize {
        self.len
    }

    #[inline(always)]
    pub(super) fn clear(&mut self) {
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
