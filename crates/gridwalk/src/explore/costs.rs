//! The lowest known cost of each numbered node, in four bytes for as long as costs fit in them.

/// The cost of a node that has not been reached.
pub(super) const UNSEEN: u64 = u64::MAX;

/// The cost of a path after one more step.
#[inline]
pub(super) fn add_costs(so_far: u64, price: u64) -> u64 {
    // Counting from 1 makes a total of `UNSEEN` overflow too.
    (so_far + 1).checked_add(price).expect("the cost of a path overflows") - 1
}

/// Costs are stored with their bits flipped. An unseen node is thus 0, and memory that the system
/// hands over as zeros need not be touched.
pub(super) struct Costs {
    /// One of the two is empty. A node past the end of the other is unseen.
    narrow: Vec<u32>,
    wide: Vec<u64>,
}

impl Costs {
    pub(super) fn new(nodes: usize) -> Self {
        Self { narrow: vec![0; nodes], wide: Vec::new() }
    }

    #[inline]
    pub(super) fn get(&self, node: usize) -> u64 {
        match self.narrow.get(node) {
            Some(&stored) => !widen(stored),
            None => self.wide.get(node).map_or(UNSEEN, |&stored| !stored),
        }
    }

    /// Takes `cost` if it is lower than the one known, and tells whether it is.
    #[inline(always)]
    pub(super) fn lower(&mut self, node: usize, cost: u64) -> bool {
        match self.narrow.get_mut(node) {
            Some(stored) if fits_narrow(cost) => raise(stored, !cost as u32),
            _ => match self.wide.get_mut(node) {
                Some(stored) => raise(stored, !cost),
                None => self.make_room_and_lower(node, cost),
            },
        }
    }

    #[cold]
    fn make_room_and_lower(&mut self, node: usize, cost: u64) -> bool {
        /// Room is added for this many nodes at a time.
        const CHUNK: usize = 1024;
        let len = (node + 1).next_multiple_of(CHUNK).max(self.narrow.len());
        if self.wide.is_empty() && fits_narrow(cost) {
            self.narrow.resize(len, 0);
        } else {
            self.wide.extend(std::mem::take(&mut self.narrow).into_iter().map(widen));
            self.wide.resize(len, 0);
        }
        self.lower(node, cost)
    }
}

#[inline]
fn fits_narrow(cost: u64) -> bool {
    cost < u32::MAX.into()
}

/// A stored cost in its wide form.
#[inline]
fn widen(stored: u32) -> u64 {
    if stored == 0 { 0 } else { !u64::from(!stored) }
}

#[inline(always)]
fn raise<T: Ord>(stored: &mut T, to: T) -> bool {
    let is_higher = to > *stored;
    if is_higher {
        *stored = to;
    }
    is_higher
}
