//! The search itself, which [`Bfs`](crate::Bfs) and [`Search`](crate::Search) share.
//!
//! Every search keeps the lowest known cost of each node, and a log of the steps that lowered one.
//! Searches differ only in which logged step they go on from next. The log is also the queue of a
//! BFS, the parent links of every path, and the list of what to wipe, so that a search pays only
//! for what it visits.

use std::ops::Sub;

/// A cost, stored one higher than it is. No step can then improve on a stored 0, so walls need no
/// test of their own.
pub(crate) trait Cost: Copy + Ord + Sub<Output = Self> {
    const WALL: Self;
    const SOURCE: Self;
    const UNSEEN: Self;
}

impl Cost for u32 {
    const WALL: Self = 0;
    const SOURCE: Self = 1;
    const UNSEEN: Self = Self::MAX;
}

impl Cost for u64 {
    const WALL: Self = 0;
    const SOURCE: Self = 1;
    const UNSEEN: Self = Self::MAX;
}

/// An arrival at `node`, from the logged step number `parent`. A source is its own parent.
#[derive(Clone, Copy, Debug, Default)]
pub(crate) struct Step {
    pub(crate) node: u32,
    pub(crate) parent: u32,
}

/// Offers steps from `parent` to `N` different `nodes` at `cost`, and logs those that are
/// improvements at `len`. Returns the new length.
///
/// Whether a neighbour is new is as good as a coin toss, so nothing here branches on it: a step is
/// always written, and kept by moving the end of the log. All reads come first, so that none waits
/// for a write whose place is not yet known.
#[inline(always)]
pub(crate) fn relax<C: Cost, const N: usize>(
    costs: &mut [C],
    log: &mut [Step],
    len: usize,
    parent: usize,
    nodes: [u32; N],
    cost: C,
) -> usize {
    let known = nodes.map(|node| costs[node as usize]);
    let (room, mut kept) = (&mut log[len..len + N], 0);
    for (node, known) in nodes.into_iter().zip(known) {
        costs[node as usize] = cost.min(known);
        room[kept] = Step { node, parent: parent as u32 };
        kept += usize::from(cost < known);
    }
    len + kept
}

#[derive(Clone, Debug, Default)]
pub(crate) struct Tree<C> {
    pub(crate) costs: Vec<C>,
    /// The first `len` steps are the log, and the rest is room for [`relax`] to write in.
    pub(crate) log: Vec<Step>,
    pub(crate) len: usize,
}

impl<C: Cost> Tree<C> {
    /// Forgets the last search.
    pub(crate) fn clear(&mut self) {
        // A sweep is vector code, and beats following the log once that is long.
        if self.len > self.costs.len() / 4 {
            let wiped = |cost| if cost == C::WALL { C::WALL } else { C::UNSEEN };
            self.costs.iter_mut().for_each(|cost| *cost = wiped(*cost));
        } else {
            for step in &self.log[..self.len] {
                self.costs[step.node as usize] = C::UNSEEN;
            }
        }
        self.len = 0;
    }

    /// Offers one step, making room as needed, and tells whether it was an improvement.
    #[inline]
    pub(crate) fn offer(&mut self, node: usize, parent: usize, cost: C) -> bool {
        if self.len == self.log.len() {
            assert!(self.len < u32::MAX as usize, "a search cannot log more than 2^32 steps");
            self.log.push(Step::default());
        }
        let before = self.len;
        self.len = relax(&mut self.costs, &mut self.log, before, parent, [node as u32], cost);
        self.len > before
    }

    /// The true cost of the best known way to `node`.
    #[inline]
    pub(crate) fn cost(&self, node: usize) -> Option<C> {
        let cost = *self.costs.get(node)?;
        (cost != C::WALL && cost != C::UNSEEN).then(|| cost - C::SOURCE)
    }

    /// The logged steps of the best known way to `node`, from `node` back to its source.
    pub(crate) fn way_back(&self, node: usize) -> impl Iterator<Item = usize> + '_ {
        let log = &self.log[..self.len];
        let last = log.iter().rposition(|step| step.node as usize == node);
        std::iter::successors(last, |&at| Some(log[at].parent as usize).filter(|&up| up != at))
    }
}
