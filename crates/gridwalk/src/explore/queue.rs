//! The arrivals that wait for their visit in a search with costs.
//!
//! New ones gather in a plain list. While there are only a few, that list is the whole queue, so a
//! small search sets up no other. With more, they move to a radix heap, but only once one of them
//! may be the next to leave. Most visits thus skip the loop over their new arrivals, whose length
//! the processor cannot guess.

use std::hint::select_unpredictable;

use super::ROOM;
use super::radix_heap::RadixHeap;
use crate::search::{Table, entry};

/// One way of getting to a state.
#[derive(Clone)]
pub(super) struct Arrival<S> {
    pub(super) state: S,
    pub(super) number: u32,
    pub(super) cost: u64,
    pub(super) queued_at: u32,
}

/// What a step changes.
pub(super) struct Found<S> {
    /// The lowest known cost of each state, with its bits flipped so that 0 is unseen. Its length
    /// is checked to be an [`entry`], so that any number within it fits in an arrival.
    costs: Table<u64>,
    /// Each arrival with its priority.
    list: Vec<(u64, Arrival<S>)>,
}

impl<S> Found<S> {
    #[inline(always)]
    pub(super) fn new(costs: Table<u64>) -> Self {
        entry(costs.values.len());
        Self { costs, list: Vec::with_capacity(ROOM) }
    }

    #[inline(always)]
    pub(super) fn lowest_cost(&mut self, number: usize) -> u64 {
        !*self.costs.at(number)
    }

    /// Adds an arrival, unless one as cheap is known. That is as good as a coin toss, so in place
    /// of a branch, it is always added and then taken back.
    #[inline(always)]
    pub(super) fn push(&mut self, state: S, number: usize, cost: u64, queued_at: u32) {
        let len = self.list.len();
        if number >= self.costs.values.len() || len == self.list.capacity() {
            return self.push_and_grow(Arrival { state, number: entry(number), cost, queued_at });
        }
        let flipped = &mut self.costs.values[number];
        let known = *flipped;
        // It is quicker to write this before the arrival, whose place waits on the last push.
        *flipped = (!cost).max(known);
        self.list.push((cost, Arrival { state, number: number as u32, cost, queued_at }));
        self.list.truncate(len + usize::from(!cost > known));
    }

    /// It does the whole job, and so leaves the caller no values to save across the call.
    #[cold]
    #[inline(never)]
    fn push_and_grow(&mut self, arrival: Arrival<S>) {
        self.list.reserve(1);
        let flipped = self.costs.at(arrival.number as usize);
        if !arrival.cost > *flipped {
            *flipped = !arrival.cost;
            self.list.push((arrival.cost, arrival));
        }
        entry(self.costs.values.len());
    }
}

pub(super) struct Queue<S> {
    heap: Option<Box<RadixHeap<Arrival<S>>>>,
    /// Up to this priority, the heap goes before all that is in the list.
    lead: u64,
    /// How many arrivals in the list have had their estimates added.
    ranked: usize,
}

impl<S: Clone> Queue<S> {
    pub(super) const EMPTY: Self = Self { heap: None, lead: 0, ranked: 0 };

    /// Takes the most promising arrival that no cheaper one has overtaken, if its priority is at
    /// most `limit`. None that was pushed since the last time costs less than `cheapest`.
    #[inline(always)]
    pub(super) fn pop(
        &mut self,
        Found { costs, list }: &mut Found<S>,
        cheapest: u64,
        estimate: &mut Option<impl FnMut(&S) -> u64>,
        limit: u64,
    ) -> Option<Arrival<S>> {
        if let Some(estimate) = estimate {
            for (priority, arrival) in list.iter_mut().skip(self.ranked) {
                *priority = priority.saturating_add(estimate(&arrival.state));
                // The newest wins a tie, so that A* follows a good trail to its end.
                self.lead = self.lead.min(priority.saturating_sub(1));
            }
        } else {
            self.lead = self.lead.min(cheapest);
        }
        loop {
            let arrival = self.take_first(list, limit)?;
            if arrival.cost == !costs.values[arrival.number as usize] {
                self.ranked = list.len();
                return Some(arrival);
            }
        }
    }

    #[inline(always)]
    fn take_first(&mut self, list: &mut Vec<(u64, Arrival<S>)>, limit: u64) -> Option<Arrival<S>> {
        if self.heap.is_none() && list.len() <= ROOM {
            let priorities = list.iter().map(|&(priority, _)| priority).zip(0..);
            let (lowest, at) = priorities.reduce(|a, b| select_unpredictable(b.0 <= a.0, b, a))?;
            return (lowest <= limit).then(|| list.swap_remove(at).1);
        }
        let heap = self.heap.get_or_insert_with(RadixHeap::new);
        loop {
            let first = heap.pop(limit.min(self.lead));
            if first.is_some() || self.lead == u64::MAX {
                return first;
            }
            heap.extend(list.drain(..));
            self.lead = u64::MAX;
        }
    }
}
