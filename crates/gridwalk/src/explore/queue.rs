//! A priority queue for searches, whose priorities only rise: a radix heap in base 256.
//!
//! The *floor* is the priority last popped. An item waits in the bucket of the highest digit in
//! which its priority differs from the floor. In base 10, and with a floor of 352:
//!
//! ```text
//! level 0    353 │ 354 │ … │ 359     one priority to a bucket
//! level 1    36_ │ 37_ │ 38_ │ 39_
//! level 2    4__ │ 5__ │ … │ 9__
//! ```
//!
//! The next item is always in the first bucket that has any. If that holds several priorities, the
//! floor rises to where it begins, and its items spread over the levels below. Small steps thus
//! mostly go straight to their own bucket, and an item moves at most once for each level.

use std::hint::select_unpredictable;

const DIGIT_BITS: u32 = 8;
const BASE: usize = 1 << DIGIT_BITS;
const LEVELS: usize = u64::BITS.div_ceil(DIGIT_BITS) as usize;
const BUCKETS: usize = LEVELS * BASE;

/// The end of a list.
const END: u32 = u32::MAX;

/// Buckets are lists linked through one array of slots, so an empty one costs no allocation.
pub(super) struct Queue<T> {
    floor: u64,
    slots: Vec<Slot<T>>,
    /// The list of the items at the floor, and the list of the slots without an item.
    ready: u32,
    vacant: u32,
    /// The buckets that have items, and the first and the last slot of each.
    filled: BucketSet,
    ends: Box<[[u32; 2]; BUCKETS]>,
}

struct Slot<T> {
    item: Option<T>,
    priority: u64,
    next: u32,
}

impl<T> Queue<T> {
    pub(super) fn new() -> Self {
        let ends = Box::new([[0; 2]; BUCKETS]);
        Self {
            floor: 0,
            slots: Vec::new(),
            ready: END,
            vacant: END,
            filled: BucketSet::EMPTY,
            ends,
        }
    }

    pub(super) fn floor(&self) -> u64 {
        self.floor
    }

    /// Adds an item that is not below the floor. Equal priorities leave in the order in which they came.
    #[inline(always)]
    pub(super) fn push(&mut self, priority: u64, item: T) {
        let slot = self.occupy(Slot { item: Some(item), priority, next: END });
        self.enqueue(slot, priority);
    }

    /// Adds an item with any priority. While items at the floor are waiting, one at or below it goes
    /// ahead of them, so that A* breaks ties depth first.
    #[inline(always)]
    pub(super) fn push_ahead(&mut self, priority: u64, item: T) {
        let priority = priority.max(self.floor);
        let slot = self.occupy(Slot { item: Some(item), priority, next: END });
        if priority == self.floor && self.ready != END {
            self.slots[slot as usize].next = std::mem::replace(&mut self.ready, slot);
        } else {
            self.enqueue(slot, priority);
        }
    }

    #[inline(always)]
    pub(super) fn pop(&mut self) -> Option<T> {
        if self.ready == END {
            self.ready = self.take_lowest()?;
        }
        let slot = &mut self.slots[self.ready as usize];
        (self.ready, slot.next, self.vacant) = (slot.next, self.vacant, self.ready);
        slot.item.take()
    }

    #[inline(always)]
    fn occupy(&mut self, new: Slot<T>) -> u32 {
        if self.vacant == END {
            assert!(self.slots.len() < END as usize, "too many states");
            self.slots.push(new);
            return self.slots.len() as u32 - 1;
        }
        let old = std::mem::replace(&mut self.slots[self.vacant as usize], new);
        std::mem::replace(&mut self.vacant, old.next)
    }

    /// Appends `slot` to the bucket of `priority`.
    #[inline(always)]
    fn enqueue(&mut self, slot: u32, priority: u64) {
        let difference = priority ^ self.floor;
        if difference < BASE as u64 {
            self.append(slot, priority as usize % BASE);
        } else {
            let level = difference.ilog2() / DIGIT_BITS;
            let digit = (priority >> (level * DIGIT_BITS)) as usize % BASE;
            self.append(slot, level as usize * BASE + digit);
        }
    }

    #[inline(always)]
    fn append(&mut self, slot: u32, bucket: usize) {
        let [first, last] = &mut self.ends[bucket];
        // In an empty bucket the slot is its own predecessor for a moment, which spares a branch.
        let is_empty = self.filled.insert(bucket);
        let before = select_unpredictable(is_empty, slot, *last);
        (*first, *last) = (select_unpredictable(is_empty, slot, *first), slot);
        self.slots[before as usize].next = slot;
        self.slots[slot as usize].next = END;
    }

    /// Raises the floor to the lowest priority, and unhooks the list of the items that have it.
    #[inline(always)]
    fn take_lowest(&mut self) -> Option<u32> {
        loop {
            let bucket = self.filled.first()?;
            let level = bucket / BASE;
            let [first, last] = self.ends[bucket];
            let priority = self.slots[first as usize].priority;
            let is_sorted = level == 0 || first == last;
            let lower_digits = (1 << (level as u32 * DIGIT_BITS)) - 1;
            self.floor = if is_sorted { priority } else { priority & !lower_digits };
            self.filled.remove(bucket);
            if is_sorted {
                return Some(first);
            }
            self.redistribute(first);
        }
    }

    /// Enqueues again the list that begins at `slot`.
    #[inline(never)]
    fn redistribute(&mut self, mut slot: u32) {
        while let Some(&Slot { priority, next, .. }) = self.slots.get(slot as usize) {
            self.enqueue(slot, priority);
            slot = next;
        }
    }
}

/// A set of buckets, whose first is found without a loop.
struct BucketSet {
    /// A bit for each bucket, and a bit for each of those words that is not 0.
    words: [u64; BUCKETS / 64],
    summary: u32,
}

#[cfg(test)] // Every bundle would otherwise carry it, and the constants that it names.
const _: () = assert!(BUCKETS / 64 <= u32::BITS as usize, "each word needs a bit of the summary");

impl BucketSet {
    const EMPTY: Self = Self { words: [0; BUCKETS / 64], summary: 0 };

    /// Tells whether `bucket` is new.
    #[inline(always)]
    fn insert(&mut self, bucket: usize) -> bool {
        let (word, bit) = (bucket / 64, 1 << (bucket % 64));
        let is_new = self.words[word] & bit == 0;
        self.words[word] |= bit;
        self.summary |= 1 << word;
        is_new
    }

    #[inline(always)]
    fn remove(&mut self, bucket: usize) {
        let word = bucket / 64;
        self.words[word] &= !(1 << (bucket % 64));
        self.summary &= !(u32::from(self.words[word] == 0) << word);
    }

    #[inline(always)]
    fn first(&self) -> Option<usize> {
        let word = self.summary.trailing_zeros() as usize;
        Some(word * 64 + self.words.get(word)?.trailing_zeros() as usize)
    }
}
