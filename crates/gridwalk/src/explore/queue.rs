//! A priority queue for searches, whose priorities only rise: a calendar queue.
//!
//! The *floor* is the priority last popped. The priorities above it are cut into buckets of one
//! width, which form a ring. Each bucket is a sorted list, and a bit tells whether it has items.
//! With a floor of 352 and a width of 4:
//!
//! ```text
//! bucket    352… │ 356… │ 360… │ 364… │ …
//! items     353  │      │ 360  │ 367  │
//!                │      │ 362  │      │
//! ```
//!
//! The width follows the size of a usual step, so that nearly every item goes straight to the front
//! of its bucket. One that is too far ahead, or too far down a list, waits in a binary heap.

use std::cmp::Reverse;
use std::collections::BinaryHeap;
use std::hint::select_unpredictable;
use std::mem::replace;

const WORDS: usize = 64;
const BUCKETS: usize = WORDS * 64;
/// How many buckets ahead an item may be. It must not come round to the floor's word of bits.
const HORIZON: u64 = BUCKETS as u64 - 64;
/// How many items a new one may pass in its bucket.
const LONGEST_SCAN: usize = 8;

/// The slot that ends every list. Like every slot without an item, it has the priority `NONE`.
const END: u32 = 0;
const NONE: u64 = u64::MAX;

/// The lists are linked through one array of slots, so a bucket costs no allocation.
pub(super) struct Queue<T> {
    floor: u64,
    /// The width of a bucket is 2 to this power.
    shift: u32,
    slots: Vec<Slot>,
    /// The item of each slot after `END`. One that has been popped stays until its slot is used again.
    items: Vec<T>,
    /// The first of the slots without an item, and the first slot of each bucket.
    vacant: u32,
    heads: Box<[u32; BUCKETS]>,
    /// A bit for each bucket that has items, and a bit for each of those words that may have any.
    filled: [u64; WORDS],
    summary: u64,
    overflow: BinaryHeap<Reverse<(u64, u32)>>,
    /// The width is chosen anew when the heap outgrows this.
    most_overflow: usize,
}

struct Slot {
    priority: u64,
    next: u32,
}

impl<T> Queue<T> {
    #[inline]
    pub(super) fn new() -> Self {
        let mut slots = Vec::with_capacity(32);
        slots.push(Slot { priority: NONE, next: END });
        Self {
            floor: 0,
            shift: 0,
            slots,
            items: Vec::with_capacity(32),
            vacant: END,
            heads: Box::new([END; BUCKETS]),
            filled: [0; WORDS],
            summary: 0,
            overflow: BinaryHeap::new(),
            most_overflow: 1,
        }
    }

    /// Adds an item, at the floor if its priority is lower. Of equal ones in the ring the newest
    /// leaves first, so that A* breaks ties depth first.
    #[inline(always)]
    pub(super) fn push(&mut self, priority: u64, item: T) {
        let priority = priority.max(self.floor).min(NONE - 1);
        let new = Slot { priority, next: END };
        let mut slot = self.vacant;
        if slot == END {
            slot = crate::search::entry(self.slots.len());
            self.slots.push(new);
            self.items.push(item);
        } else {
            self.vacant = replace(&mut self.slots[slot as usize], new).next;
            self.items[slot as usize - 1] = item;
        }
        if !self.insert(slot, priority) {
            self.overflow.push(Reverse((priority, slot)));
            if self.overflow.len() > self.most_overflow {
                self.choose_width();
            }
        }
    }

    /// Takes out the first item, if its priority is at most `limit`.
    #[inline(always)]
    pub(super) fn pop(&mut self, limit: u64) -> Option<&T> {
        let mut word = self.bucket(self.floor) / 64;
        if self.filled[word] == 0 {
            self.summary &= !(1 << word);
            let words_ahead = self.summary.rotate_right(word as u32).trailing_zeros();
            word = (word + words_ahead as usize) % WORDS;
        }
        // If the ring is empty, this is some bucket whose head is `END`.
        let bits = self.filled[word];
        let head = &mut self.heads[word * 64 + bits.trailing_zeros() as usize % 64];
        let Slot { priority, next } = self.slots[*head as usize];
        let first = if self.overflow.peek().is_some_and(|&Reverse((other, _))| other <= priority) {
            self.overflow.pop().map(|Reverse((_, slot))| slot)?
        } else {
            let without_first = bits & bits.wrapping_sub(1);
            self.filled[word] = select_unpredictable(next == END, without_first, bits);
            replace(head, next)
        };
        let slot = &mut self.slots[first as usize];
        self.floor = replace(&mut slot.priority, NONE);
        slot.next = replace(&mut self.vacant, first);
        self.items.get((first as usize).wrapping_sub(1)).filter(|_| self.floor <= limit)
    }

    #[inline(always)]
    fn bucket(&self, priority: u64) -> usize {
        (priority >> self.shift) as usize % BUCKETS
    }

    /// Links `slot` into its bucket, and tells whether it could.
    #[inline(always)]
    fn insert(&mut self, slot: u32, priority: u64) -> bool {
        if (priority - self.floor) >> self.shift >= HORIZON {
            return false;
        }
        let bucket = self.bucket(priority);
        self.filled[bucket / 64] |= 1 << (bucket % 64);
        self.summary |= 1 << (bucket / 64);
        let (mut before, mut after) = (END, self.heads[bucket]);
        for _ in 0..=LONGEST_SCAN {
            if self.slots[after as usize].priority >= priority {
                match before {
                    END => self.heads[bucket] = slot,
                    _ => self.slots[before as usize].next = slot,
                }
                self.slots[slot as usize].next = after;
                return true;
            }
            (before, after) = (after, self.slots[after as usize].next);
        }
        false
    }

    /// Makes the ring at least twice as long as the way to the median item, and sorts all items anew.
    #[cold]
    fn choose_width(&mut self) {
        let slots = self.slots.iter().zip(0..).filter(|(slot, _)| slot.priority != NONE);
        let mut items: Vec<_> = slots.map(|(slot, at)| (slot.priority, at)).collect();
        items.sort_unstable();
        items.iter().for_each(|&(priority, _)| self.heads[self.bucket(priority)] = END);
        (self.filled, self.summary) = ([0; WORDS], 0);
        self.overflow.clear();

        let (median, _) = items[items.len() / 2];
        self.shift = ((median - self.floor) / (HORIZON / 2) + 1).next_power_of_two().ilog2();
        for (priority, slot) in items.into_iter().rev() {
            if !self.insert(slot, priority) {
                self.overflow.push(Reverse((priority, slot)));
            }
        }
        self.most_overflow = 2 * self.most_overflow.max(self.overflow.len());
    }
}
