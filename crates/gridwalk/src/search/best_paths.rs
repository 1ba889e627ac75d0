//! All the cheapest paths at once, as a list of predecessors for each state.

use std::fmt;
use std::iter::successors;

use super::Table;

/// Why [`count_best_paths`](super::Search::count_best_paths) has no answer.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct TooManyPaths;

impl fmt::Display for TooManyPaths {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        f.write_str("there are too many paths to count in 64 bits, or they can go round a loop that costs nothing")
    }
}

impl std::error::Error for TooManyPaths {}

/// A place in a list of visits or steps, in four bytes.
#[inline]
pub(crate) fn entry(place: usize) -> u32 {
    u32::try_from(place).expect("too many states")
}

/// The end of a list of links, whose places count from 1.
const END: u32 = 0;

/// The steps by which each state is reached at its lowest known cost.
pub struct Links {
    /// By state: that cost with its bits flipped, so that 0 is unseen; and the newest such step.
    states: Table<(u64, u32)>,
    links: Vec<Link>,
    /// By visit: the number of its state.
    visits: Vec<usize>,
    /// The visits of the nearest goals.
    pub(super) goals: Vec<usize>,
}

struct Link {
    /// How many visits had begun. The step is from the last of them, or with 0, onto a source.
    visits: u32,
    /// The link before it into the same state.
    older: u32,
}

impl Links {
    pub(super) fn new() -> Self {
        let states = Table::new(256, true);
        Self { states, links: Vec::new(), visits: Vec::new(), goals: Vec::new() }
    }

    #[inline]
    pub(crate) fn visit(&mut self, number: usize) {
        self.visits.push(number);
    }

    /// Notes a step from the last visit, and tells whether it is cheaper than any known.
    #[inline]
    pub(crate) fn step(&mut self, to: usize, total_cost: u64) -> bool {
        let (flipped_cost, newest) = self.states.at(to);
        let lowest = !*flipped_cost;
        // A source that is given twice is one source.
        if total_cost < lowest || (total_cost == lowest && !self.visits.is_empty()) {
            let older = if total_cost == lowest { *newest } else { END };
            self.links.push(Link { visits: entry(self.visits.len()), older });
            (*flipped_cost, *newest) = (!total_cost, entry(self.links.len()));
        }
        total_cost < lowest
    }

    /// The visit from which each link into `visit` comes. A source has a link from `None`.
    fn predecessors(&mut self, visit: usize) -> impl Iterator<Item = Option<usize>> + '_ {
        let &mut (_, newest) = self.states.at(self.visits[visit]);
        let link = |place: u32| self.links.get(place.checked_sub(1)? as usize);
        let list = successors(link(newest), move |newer| link(newer.older));
        list.map(|link| (link.visits as usize).checked_sub(1))
    }

    /// By visit: how many of its steps are on a cheapest path to a goal, with one more at a goal.
    pub(super) fn ways_on(&mut self) -> Vec<u32> {
        let mut ways_on = vec![0; self.visits.len()];
        let mut waiting = self.goals.clone();
        while let Some(visit) = waiting.pop() {
            ways_on[visit] += 1;
            if ways_on[visit] == 1 {
                waiting.extend(self.predecessors(visit).flatten());
            }
        }
        ways_on
    }

    /// Kahn's algorithm, back from the goals: a visit hands its paths to its predecessors once all
    /// its ways on have handed it theirs. On a loop that never happens.
    pub(super) fn count_paths(mut self) -> Result<u64, TooManyPaths> {
        let add = |a: u64, b| a.checked_add(b).ok_or(TooManyPaths);
        let mut ways_left = self.ways_on();
        let mut paths = vec![0; ways_left.len()];
        let mut handed: Vec<_> = self.goals.iter().map(|&goal| (Some(goal), 1)).collect();
        let mut total = 0;
        while let Some((to, more)) = handed.pop() {
            let Some(visit) = to else {
                total = add(total, more)?;
                continue;
            };
            paths[visit] = add(paths[visit], more)?;
            ways_left[visit] -= 1;
            if ways_left[visit] == 0 {
                handed.extend(self.predecessors(visit).map(|from| (from, paths[visit])));
            }
        }
        if ways_left.iter().all(|&ways| ways == 0) { Ok(total) } else { Err(TooManyPaths) }
    }
}
