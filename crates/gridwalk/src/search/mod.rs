//! The questions that every search answers.
//!
//! A *traversal* visits states in order of cost: [`Walk`](crate::Walk) on a board, and
//! [`BreadthFirst`](crate::BreadthFirst) and [`CheapestFirst`](crate::CheapestFirst) anywhere. A
//! question looks at the visits, and keeps only what its answer needs.

mod best_paths;
mod table;
mod traversal;

pub use best_paths::TooManyPaths;
pub(crate) use best_paths::{Links, entry};
pub(crate) use table::{Table, zeros};
pub use traversal::{Explores, Traversal};
pub(crate) use traversal::{Then, Visit};

/// A search that has been set up, by [`Bfs::start`](crate::Bfs::start) or from
/// [`explore`](crate::explore()). It goes only as far as the answer to a question needs.
///
/// ```
/// # use gridwalk::{Bfs, Grid, Pos};
/// let sea = Grid::parse_chars(
///     "f..f
///      ..S.
///      .f..",
/// )?;
/// let (shark, is_fish) = (Pos::new(1, 2), |&pos: &Pos| sea[pos] == 'f');
/// let mut bfs = Bfs::new(&sea, |_| true);
///
/// let fish = vec![Pos::new(0, 3), Pos::new(2, 1)];
/// assert_eq!(bfs.start([shark]).all_nearest(is_fish), Some((fish, 2)));
/// assert_eq!(bfs.start([shark]).count_best_paths(is_fish), Ok(4));
/// assert_eq!(bfs.start([shark]).up_to(1).on_best_paths(is_fish), None);
/// # Ok::<(), gridwalk::ParseError>(())
/// ```
///
/// # Panics
///
/// A question panics if a total cost reaches `u64::MAX`, or if it must remember 2³² states or steps.
#[must_use = "a search does nothing until it is asked a question"]
pub struct Search<T> {
    pub(crate) traversal: T,
    pub(crate) limit: u64,
}

impl<T> Search<T> {
    pub(crate) fn new(traversal: T) -> Self {
        Self { traversal, limit: u64::MAX }
    }

    /// Leaves out all that costs more than `cost`. A* adds its estimate before it compares.
    pub fn up_to(self, cost: u64) -> Self {
        Self { limit: cost.min(self.limit), ..self }
    }
}

impl<S: Clone, T: Traversal<State = S>> Search<T> {
    /// Each state in reach with its lowest cost, nearest first.
    ///
    /// A [`Bfs`](crate::Bfs) searches to the end before it yields any, and `explore` only as far as
    /// it is asked. A* goes by cost plus estimate: if a step can lower the estimate by more than it
    /// costs, a state may come again, with a lower cost.
    #[inline(always)]
    pub fn reached(self) -> impl Iterator<Item = (S, u64)> {
        self.traversal.reached(self.limit)
    }

    /// Of the nearest states to which `rank` gives a key, the one with the lowest key, and its cost.
    /// Among equal keys the first reached wins, so the key `()` finds any nearest state.
    #[inline]
    pub fn nearest<K: Ord>(self, mut rank: impl FnMut(S) -> Option<K>) -> Option<(S, u64)> {
        let mut best = None;
        self.traversal.run(self.limit, None, |Visit { state, cost, .. }| {
            let Some(key) = rank(state.clone()) else { return Then::GoOn };
            if best.as_ref().is_none_or(|(lowest, _)| key < *lowest) {
                best = Some((key, (state.clone(), cost)));
            }
            Then::FinishThisCost
        });
        best.map(|(_, found)| found)
    }

    /// All the goals that are equally near and nearer than any other, in the order in which they
    /// are reached, and their cost.
    #[inline]
    pub fn all_nearest(self, mut is_goal: impl FnMut(&S) -> bool) -> Option<(Vec<S>, u64)> {
        let mut nearest = None;
        self.traversal.run(self.limit, None, |Visit { state, cost, .. }| {
            if !is_goal(state) {
                return Then::GoOn;
            }
            let (goals, _) = nearest.get_or_insert((Vec::new(), cost));
            goals.push(state.clone());
            Then::FinishThisCost
        });
        nearest
    }

    /// Every state on any cheapest path to the nearest goals, in the order in which they are
    /// reached, and the cost of such a path.
    pub fn on_best_paths(self, is_goal: impl FnMut(&S) -> bool) -> Option<(Vec<S>, u64)> {
        let mut visited = Vec::new();
        let (mut links, cost) = self.link(is_goal, |state| visited.push(state.clone()))?;
        let mut ways_on = links.ways_on().into_iter();
        visited.retain(|_| ways_on.next() != Some(0));
        Some((visited, cost))
    }

    /// How many cheapest paths lead to the nearest goals, which is 0 if none is in reach. Two steps
    /// between the same states make two paths.
    ///
    /// # Errors
    ///
    /// If there are more than `u64::MAX`, as between the corners of an open board of 35×35. A loop
    /// of steps that cost nothing makes endlessly many.
    pub fn count_best_paths(self, is_goal: impl FnMut(&S) -> bool) -> Result<u64, TooManyPaths> {
        self.link(is_goal, |_| ()).map_or(Ok(0), |(links, _)| links.count_paths())
    }

    /// Searches until all the nearest goals are found, and shows each state to `note`.
    #[inline]
    fn link(
        self,
        mut is_goal: impl FnMut(&S) -> bool,
        mut note: impl FnMut(&S),
    ) -> Option<(Links, u64)> {
        let mut links = Links::new();
        let (mut goals, mut visits, mut best) = (Vec::new(), 0, None);
        self.traversal.run(self.limit, Some(&mut links), |Visit { state, cost, .. }| {
            note(state);
            visits += 1;
            if !is_goal(state) {
                return Then::GoOn;
            }
            goals.push(visits - 1);
            best = Some(cost);
            Then::FinishThisCost
        });
        links.goals = goals;
        Some((links, best?))
    }
}

/// A search from [`explore`](crate::explore()) answers one question. Its goal is always a closure: if
/// it could be a state too, the compiler would want the type in `|&(pos, _)| pos == exit`.
impl<S: Clone, T: Explores<State = S>> Search<T> {
    /// The lowest cost of a state that `is_goal`, if one is in reach.
    #[inline(always)]
    pub fn cost_to(self, mut is_goal: impl FnMut(&S) -> bool) -> Option<u64> {
        let stop_at_goal = |visit: Visit<S>| Then::stop_if(is_goal(visit.state));
        self.traversal.run(self.limit, None, stop_at_goal)
    }

    /// A cheapest path to a state that `is_goal`, both ends included, and its cost. Where every step
    /// costs 1, ties go by the order of the sources, then by the order in which steps are pushed.
    #[inline(always)]
    pub fn path_to(self, mut is_goal: impl FnMut(&S) -> bool) -> Option<(Vec<S>, u64)> {
        let mut visits = Vec::new();
        let cost = self.traversal.run(self.limit, None, |visit| {
            visits.push((visit.state.clone(), entry(visit.queued_at), entry(visit.visited_at)));
            Then::stop_if(is_goal(visit.state))
        })?;
        let mut path = Vec::new();
        while let Some((state, queued_at, _)) = visits.pop() {
            path.push(state);
            visits.truncate(visits.partition_point(|&(.., visited_at)| visited_at <= queued_at));
        }
        path.reverse();
        Some((path, cost))
    }
}
