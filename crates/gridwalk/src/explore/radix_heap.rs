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
    /// The first of the slots without an item, and the first slot of each bucket.
    vacant: u32,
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
        Box::new(Self { floor: 0, slots: Vec::new(), vacant: END, heads, filled, summary: 0 })
    }

    /// Adds an item, at the floor if its priority is lower. There, the newest leaves first.
    #[inline(always)]
    pub(super) fn push(&mut self, priority: u64, item: T) {
        let new = Slot { item: Some(item), priority: priority.max(self.floor), next: END };
        let mut slot = self.vacant;
        if let Some(vacant) = self.slots.get_mut(slot as usize) {
            self.vacant = replace(vacant, new).next;
        } else {
            slot = crate::search::entry(self.slots.len() + 1) - 1;
            self.slots.push(new);
        }
        self.file(slot);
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
                first = self.file(first);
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

    /// Puts `slot` at the head of its bucket, and gives the slot that used to follow it.
    #[inline(always)]
    fn file(&mut self, slot: u32) -> u32 {
        let Slot { priority, next, .. } = &mut self.slots[slot as usize];
        let level = ((*priority ^ self.floor) | 1).ilog2() / DIGIT_BITS;
        let bucket = level as usize * BASE + (*priority >> (level * DIGIT_BITS)) as usize % BASE;
        self.filled[bucket / 64] |= 1 << (bucket % 64);
        self.summary |= 1 << (bucket / 64);
        replace(next, replace(&mut self.heads[bucket], slot))
    }
}
