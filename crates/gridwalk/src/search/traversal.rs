//! What the questions need of a search.

use super::Links;

/// How a [`Search`](super::Search) gets from state to state. It is not for other types to implement.
pub trait Traversal {
    /// What it visits.
    type State;

    /// Shows `look` each state that costs at most `limit`, nearest first, and tells `links` of each
    /// visit and step. If `look` stops it, it gives the cost of that state.
    #[doc(hidden)]
    fn run(
        self,
        limit: u64,
        links: Option<&mut Links>,
        look: impl FnMut(Visit<Self::State>) -> Then,
    ) -> Option<u64>;

    #[doc(hidden)]
    fn reached(self, limit: u64) -> impl Iterator<Item = (Self::State, u64)>;
}

/// A traversal from [`explore`](crate::explore()), which keeps nothing from one question to the next.
pub trait Explores: Traversal {}

pub struct Visit<'a, S> {
    pub(crate) state: &'a S,
    pub(crate) cost: u64,
    /// Times on a clock of the traversal's. A state's parent is the last whose visit began no later
    /// than the state was queued.
    pub(crate) queued_at: usize,
    pub(crate) visited_at: usize,
}

/// What a traversal does after a visit.
pub enum Then {
    GoOn,
    /// It visits only the other states that cost the same.
    FinishThisCost,
    Stop,
}

impl Then {
    #[inline(always)]
    pub(crate) fn stop_if(is_done: bool) -> Self {
        if is_done { Self::Stop } else { Self::GoOn }
    }
}
