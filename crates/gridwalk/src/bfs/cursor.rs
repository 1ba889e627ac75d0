//! The steps of a breadth-first search between cells.
//!
//! Whether a neighbour is new is as good as a coin toss, so nothing here branches on it if it can
//! help it: a node is always written to the log, and kept by moving the log's end.

use super::layout::Subset;

/// What the inner loop writes to, as values that can stay in registers.
pub(super) struct Cursor<'a> {
    /// By node: whether it is open and has not been reached.
    pub(super) free: &'a mut [bool],
    /// The nodes reached are the first `len`, and there is room for four more.
    pub(super) log: &'a mut [u32],
    pub(super) len: usize,
}

impl Cursor<'_> {
    /// Steps to `N` different `nodes`, and logs those that are free.
    #[inline(always)]
    pub(super) fn step<const N: usize>(&mut self, nodes: [u32; N]) {
        let were_free = self.take(nodes);
        let room = &mut self.log[self.len..self.len + N];
        let mut kept = 0;
        for (node, was_free) in nodes.into_iter().zip(were_free) {
            room[kept] = node;
            kept += was_free;
        }
        self.len += kept;
    }

    /// The same for `four` plain offsets from one node, with a single write to the log.
    #[inline(always)]
    pub(super) fn step_by_table(&mut self, from: u32, four: [u32; 4], subsets: &[Subset]) {
        let [a, b, c, d] = self.take(four.map(|offset| from.wrapping_add(offset)));
        let (offsets, count) = subsets[a + 2 * b + 4 * c + 8 * d];
        let nodes = offsets.map(|offset| from.wrapping_add(offset));
        self.log[self.len..self.len + 4].copy_from_slice(&nodes);
        self.len += count as usize;
    }

    /// Steps to `node` if it is free, and only then asks whether that is `allowed`.
    #[inline(always)]
    pub(super) fn step_if(&mut self, node: u32, allowed: impl FnOnce() -> bool) {
        if self.free[node as usize] {
            let is_taken = allowed();
            (self.free[node as usize], self.log[self.len]) = (!is_taken, node);
            self.len += usize::from(is_taken);
        }
    }

    /// Marks `nodes` as reached, and gives 1 for each that was free. All reads come first, so that
    /// none waits for a write.
    #[inline(always)]
    fn take<const N: usize>(&mut self, nodes: [u32; N]) -> [usize; N] {
        let were_free = nodes.map(|node| usize::from(self.free[node as usize]));
        nodes.iter().for_each(|&node| self.free[node as usize] = false);
        were_free
    }
}
