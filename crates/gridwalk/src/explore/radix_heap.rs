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
//! the floor rises to where it begins, and its items spread over the levels below. Otherwise they
//! are all *ready*, and leave one by one with no more search for a bucket.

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
    /// The first of a list of the slots whose items have left, which ends just past the last slot.
    vacant: u32,
    /// The first of a list of the items that are ready, and in no bucket.
    ready: u32,
    /// The first slot of each bucket.
    heads: [u32; BUCKETS],
    /// A bit for each bucket that has items, and a bit for each of those words that is not 0.
    filled: [u64; BUCKETS / 64],
    summary: u64,
}

struct Slot<T> {
    /// It leaves as a clone, which is quicker than to take it out of an `Option`.
    item: T,
    priority: u64,
    next: u32,
}

impl<T: Clone> RadixHeap<T> {
    pub(super) fn new() -> Box<Self> {
        let (slots, heads, filled) = (Vec::new(), [END; BUCKETS], [0; BUCKETS / 64]);
        Box::new(Self { floor: 0, slots, vacant: 0, ready: END, heads, filled, summary: 0 })
    }

    /// Adds items, each at the floor if its priority is lower. There, the newest leaves first.
    #[inline(always)]
    pub(super) fn extend(&mut self, items: impl Iterator<Item = (u64, T)>) {
        // What is ready goes back to its bucket, so that newer items can get in front of it.
        if self.ready != END {
            *self.head(self.floor) = replace(&mut self.ready, END);
        }
        for (priority, item) in items {
            let priority = priority.max(self.floor);
            let slot = self.vacant;
            let next = replace(self.head(priority), slot);
            if let Some(vacant) = self.slots.get_mut(slot as usize) {
                self.vacant = vacant.next;
                *vacant = Slot { item, priority, next };
            } else {
                self.slots.push(Slot { item, priority, next });
                self.vacant = crate::search::entry(self.slots.len());
            }
        }
    }

    /// Takes out the first item, if its priority is at most `limit`. The floor rises no further.
    #[inline(always)]
    pub(super) fn pop(&mut self, limit: u64) -> Option<T> {
        if self.floor > limit {
            return None;
        }
        while self.ready == END {
            self.empty_first_bucket(limit)?;
        }
        let slot = &mut self.slots[self.ready as usize];
        let rest = replace(&mut slot.next, self.vacant);
        self.vacant = replace(&mut self.ready, rest);
        Some(slot.item.clone())
    }

    /// Raises the floor to the first bucket that has items, and makes those ready or spreads them.
    /// It gives `None` if no such bucket begins within `limit`.
    #[inline(always)]
    fn empty_first_bucket(&mut self, limit: u64) -> Option<()> {
        let word = self.summary.trailing_zeros() as usize;
        let bit = self.filled.get(word)?.trailing_zeros() % 64;
        let bucket = word * 64 + bit as usize;
        let Slot { priority, next, .. } = self.slots[self.heads[bucket] as usize];
        if bucket < BASE || next == END {
            self.floor = Some(priority).filter(|&priority| priority <= limit)?;
            self.ready = self.take_bucket(word, bit);
        } else {
            let shift = (bucket / BASE) as u32 * DIGIT_BITS;
            self.floor = Some(priority >> shift << shift).filter(|&start| start <= limit)?;
            let mut first = self.take_bucket(word, bit);
            while first != END {
                let next = replace(self.head(self.slots[first as usize].priority), first);
                first = replace(&mut self.slots[first as usize].next, next);
            }
        }
        Some(())
    }

    /// Cuts the whole list off a bucket that has items, and gives its first slot.
    #[inline(always)]
    fn take_bucket(&mut self, word: usize, bit: u32) -> u32 {
        self.filled[word] ^= 1 << bit;
        self.summary ^= u64::from(self.filled[word] == 0) << word;
        replace(&mut self.heads[word * 64 + bit as usize], END)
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
