//! The order in which [`Search::dijkstra`](crate::Search::dijkstra) takes its steps.
//!
//! A step that fits at either end of a sorted line goes there, which is all that a 0-1 BFS ever
//! pushes. The rest wait in a [`Queue`]. Of the first of each, the cheaper leaves, or else the older.
//!
//! That settles which of several cheapest paths a program gets, so it must not change.

use std::collections::VecDeque;

use crate::queue::Queue;

/// Each step has a cost, an entry that is higher than all before it, and an item.
#[derive(Clone, Debug)]
pub(super) struct Line<T> {
    sorted: VecDeque<(u64, u32, T)>,
    rest: Queue<(u32, T)>,
}

impl<T> Line<T> {
    pub(super) fn new() -> Self {
        Self { sorted: VecDeque::new(), rest: Queue::new() }
    }

    pub(super) fn clear(&mut self) {
        self.sorted.clear();
        self.rest.clear();
    }

    #[inline(always)]
    pub(super) fn push(&mut self, cost: u64, entry: u32, item: T) {
        if self.sorted.back().is_none_or(|&(last, ..)| last <= cost) {
            self.sorted.push_back((cost, entry, item));
        } else if cost <= self.sorted[0].0 {
            self.sorted.push_front((cost, entry, item));
        } else {
            self.rest.push(cost, (entry, item));
        }
    }

    #[inline(always)]
    pub(super) fn pop(&mut self) -> Option<(u64, u32, T)> {
        let first = self.sorted.front().map_or((u64::MAX, 0), |&(cost, entry, _)| (cost, entry));
        match self.rest.peek_up_to(first.0) {
            Some((cost, &(entry, _))) if (cost, entry) < first => {
                self.rest.pop().map(|(entry, item)| (cost, entry, item))
            }
            _ => self.sorted.pop_front(),
        }
    }
}
