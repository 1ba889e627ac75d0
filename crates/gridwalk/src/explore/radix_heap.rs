//! A priority queue whose priorities only rise: a radix heap in base 256.
//!
//! The *floor* is the priority last popped. An item waits in the bucket of the highest digit in
//! which its priority differs from the floor. In base 10, and with a floor of 352:
//!
//! ```text
//! level 0    352 │ 353 │ … │ 359     one priority to a bucket
//! level 1    36_ │ 37_ │ 38_ │ 39_
//! level 2    4__ │ 5__ │ … │ 9__
//! ```
//!
//! The next item is always in the first bucket that has any. If that may hold several priorities,
//! the floor rises to where it begins, and its items spread over the levels below.

use std::mem::replace;

const DIGIT_BITS: u32 = 8;
const BASE: usize = 1 << DIGIT_BITS;
const BUCKETS: usize = u64::BITS.div_ceil(DIGIT_BITS) as usize * BASE;

/// The end of a list.
const END: u32 = u32::MAX;

/// Buckets are lists linked through one array of slots, so a bucket costs no allocation.
pub(super) struct RadixHeap<T> {
    floor: u64,
    slots: Vec<Slot<T>>,
    /// The first of a list of the slots without an item, which ends just past the last slot.
    vacant: u32,
    /// The first slot of each bucket.
    heads: [u32; BUCKETS],
    /// A bit for each bucket that has items, and a bit for each of those words that is not 0.
    filled: [u64; BUCKETS / 64],
    summary: u64,
}

struct Slot<T> {
    item: Option<T>,
    priority: u64,
    next: u32,
}

impl<T> RadixHeap<T> {
    pub(super) fn new() -> Box<Self> {
        let (heads, filled) = ([END; BUCKETS], [0; BUCKETS / 64]);
        Box::new(Self { floor: 0, slots: Vec::new(), vacant: 0, heads, filled, summary: 0 })
    }

    /// Adds an item, at the floor if its priority is lower. There, the newest leaves first.
    #[inline(always)]
    pub(super) fn push(&mut self, priority: u64, item: T) {
        let priority = priority.max(self.floor);
        let slot = self.vacant;
        let next = replace(self.head(priority), slot);
        if let Some(vacant) = self.slots.get_mut(slot as usize) {
            self.vacant = vacant.next;
            *vacant = Slot { item: Some(item), priority, next };
        } else {
            self.slots.push(Slot { item: Some(item), priority, next });
            self.vacant = crate::search::entry(self.slots.len());
        }
    }

    /// Takes out the first item, if its priority is at most `limit`. The floor rises no further.
    #[inline(always)]
    pub(super) fn pop(&mut self, limit: u64) -> Option<T> {
        loop {
            let word = self.summary.trailing_zeros() as usize;
            let bit = self.filled.get(word)?.trailing_zeros() % 64;
            let bucket = word * 64 + bit as usize;
            let mut first = self.heads[bucket];
            let slot = &mut self.slots[first as usize];
            if bucket < BASE || slot.next == END {
                self.floor = Some(slot.priority).filter(|&priority| priority <= limit)?;
                let (item, rest) = (slot.item.take(), replace(&mut slot.next, self.vacant));
                self.vacant = first;
                self.set_head(word, bit, rest);
                return item;
            }
            let shift = (bucket / BASE) as u32 * DIGIT_BITS;
            self.floor = Some(slot.priority >> shift << shift).filter(|&start| start <= limit)?;
            self.set_head(word, bit, END);
            while first != END {
                let next = replace(self.head(self.slots[first as usize].priority), first);
                first = replace(&mut self.slots[first as usize].next, next);
            }
        }
    }

    /// Cuts the front off a bucket that has items.
    #[inline(always)]
    fn set_head(&mut self, word: usize, bit: u32, head: u32) {
        self.heads[word * 64 + bit as usize] = head;
        self.filled[word] ^= u64::from(head == END) << bit;
        self.summary ^= u64::from(self.filled[word] == 0) << word;
    }

    /// The head of the bucket for `priority`, which the caller is about to fill.
    #[inline(always)]
    fn head(&mut self, priority: u64) -> &mut u32 {
        let shift = ((priority ^ self.floor) | 1).ilog2() / DIGIT_BITS * DIGIT_BITS;
        let bucket = (shift / DIGIT_BITS) as usize * BASE + (priority >> shift) as usize % BASE;
        self.filled[bucket / 64] |= 1 << (bucket % 64);
        self.summary |= 1 << (bucket / 64);
        &mut self.heads[bucket]
    }
}
