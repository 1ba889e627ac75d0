//! A search that a [`Bfs`](crate::Bfs) has begun: its conditions, and the questions that it can repeat.

use std::sync::OnceLock;

use super::wave::Wave;
use crate::search::{Links, Then, Traversal, Visit};
use crate::{Pos, Search};

/// The traversal of a [`Search`] that [`Bfs::start`](crate::Bfs::start) has begun, in which every
/// step costs 1. Ask `cost_to` and `path_to` as often as you like: it goes over no cell twice, unless
/// it gets a condition in between. The other questions end it.
///
/// Until it ends, it holds what its conditions borrow. To change that grid in an `if let`, take the
/// answer in a `let` of its own first.
///
/// ```
/// # use gridwalk::{Bfs, Grid, Pos};
/// let maze = Grid::parse_chars(
///     ".#.
///      ...",
/// )?;
/// let mut bfs = Bfs::new(&maze, |&c| c == '.');
/// let mut walk = bfs.start([Pos::new(0, 0)]);
///
/// let costs = Grid::from_fn(2, 3, |pos| walk.cost_to(pos));
/// assert_eq!(costs.listed().to_string(), "0.4\n123");
/// assert_eq!(walk.reached().last(), Some((Pos::new(0, 2), 4)));
/// # Ok::<(), gridwalk::ParseError>(())
/// ```
pub struct Walk<'a, C> {
    pub(super) wave: &'a mut Wave,
    pub(super) positions: &'a OnceLock<Vec<Pos>>,
    pub(super) allows: C,
}

/// What a [`Walk`] asks of a step: `(from, to, cost)`.
pub trait Condition: FnMut(Pos, Pos, u64) -> bool {}

impl<C: FnMut(Pos, Pos, u64) -> bool> Condition for C {}

impl<'a, C: Condition> Search<Walk<'a, C>> {
    /// Takes a step only if `allowed(from, to)`. It is asked only about steps onto open cells, so
    /// both positions are on the board.
    ///
    /// ```
    /// # use gridwalk::{Bfs, Grid, Pos};
    /// let hill = Grid::<u8>::parse_digits(
    ///     "03
    ///      12",
    /// )?;
    /// let mut bfs = Bfs::new(&hill, |_| true);
    /// let mut climb = bfs.start([Pos::new(0, 0)]).only_if(|from, to| hill[to] <= hill[from] + 1);
    /// assert_eq!(climb.cost_to(Pos::new(0, 1)), Some(3));
    /// # Ok::<(), gridwalk::ParseError>(())
    /// ```
    pub fn only_if(
        self,
        mut allowed: impl FnMut(Pos, Pos) -> bool,
    ) -> Search<Walk<'a, impl Condition>> {
        self.only_if_in_time(move |from, to, _| allowed(from, to))
    }

    /// Like [`only_if`](Self::only_if), with `in_time(from, to, cost)`. That is the cost at which
    /// `to` would be reached, so it is 1 for a first step.
    ///
    /// A cell is left only once, at its earliest, so this suits cells that close, as in a fire. If
    /// waiting or a detour can pay, see [`Next::cost_so_far`](crate::Next::cost_so_far).
    ///
    /// ```
    /// # use gridwalk::{Bfs, Grid};
    /// let hall = Grid::parse_chars("..J...F")?;
    /// let [mut flames, mut feet] = [(); 2].map(|()| Bfs::new(&hall, |_| true));
    /// let mut fire = flames.start(hall.find(|&c| c == 'F'));
    ///
    /// let runner = feet.start(hall.find(|&c| c == 'J'));
    /// let safe = runner.only_if_in_time(|_, to, time| fire.cost_to(to).is_none_or(|t| time < t));
    /// assert_eq!(safe.reached().count(), 4);
    /// # Ok::<(), gridwalk::ParseError>(())
    /// ```
    pub fn only_if_in_time(
        self,
        mut in_time: impl FnMut(Pos, Pos, u64) -> bool,
    ) -> Search<Walk<'a, impl Condition>> {
        let Walk { wave, positions, allows: mut earlier } = self.traversal;
        wave.rewind(wave.sources);
        let allows = move |from, to, cost| earlier(from, to, cost) && in_time(from, to, cost);
        Search { traversal: Walk { wave, positions, allows }, limit: self.limit }
    }

    /// The fewest steps to a `goal`, if one is in reach. For a cell where the search has been, it
    /// takes *O*(1).
    #[inline]
    pub fn cost_to(&mut self, goal: impl Goal<'a>) -> Option<u64> {
        Some(self.reach(goal)?.1)
    }

    /// A shortest path to a `goal`, both ends included, and its steps. It is the path from the
    /// earliest source whose moves, read from that source, come first in move order.
    ///
    /// # Complexity
    ///
    /// *O*(cells reached), each time.
    pub fn path_to(&mut self, goal: impl Goal<'a>) -> Option<(Vec<Pos>, u64)> {
        let (node, steps) = self.reach(goal)?;
        Some((self.traversal.wave.path_to(node, steps), steps))
    }

    /// The node of the first goal, and its distance.
    #[inline]
    fn reach(&mut self, goal: impl Goal<'a>) -> Option<(usize, u64)> {
        let goal = goal.first_in(self)?;
        let walk = &mut self.traversal;
        let node = walk.wave.layout.node(goal)?;
        if walk.wave.is_free(node) {
            walk.wave.expand(self.limit, Some(node), &mut walk.allows);
        }
        Some((node, walk.wave.distance(node).filter(|&steps| steps <= self.limit)?))
    }
}

/// Where a [`Walk`] is to go: a cell, or a closure that knows the goals, as for `explore`. As it may
/// be either, a closure that reads a field needs its type: `|pos: &Pos| pos.row == 0`.
pub trait Goal<'a> {
    /// The goal that `search` would come to first. It need not be in reach.
    fn first_in(self, search: &mut Search<Walk<'a, impl Condition>>) -> Option<Pos>;
}

impl<'a> Goal<'a> for Pos {
    #[inline]
    fn first_in(self, _: &mut Search<Walk<'a, impl Condition>>) -> Option<Pos> {
        Some(self)
    }
}

// Unless its type is written out, such a closure takes references of one lifetime only. So it is
// lent positions that last as long as the search.
impl<'a, F: FnMut(&'a Pos) -> bool> Goal<'a> for F {
    fn first_in(mut self, search: &mut Search<Walk<'a, impl Condition>>) -> Option<Pos> {
        let walk = &mut search.traversal;
        let size = walk.wave.layout.size;
        let positions = walk.positions.get_or_init(|| size.positions().collect());
        let mut last = None;
        walk.visit(search.limit, None, |Visit { state: &pos, .. }| {
            last = Some(pos);
            Then::stop_if(self(&positions[size.index_of(pos, positions.len())]))
        })?;
        last
    }
}

impl<C: Condition> Walk<'_, C> {
    /// [`Traversal::run`], which can be repeated.
    #[inline]
    fn visit(
        &mut self,
        mut limit: u64,
        mut links: Option<&mut Links>,
        mut look: impl FnMut(Visit<Pos>) -> Then,
    ) -> Option<u64> {
        if let Some(links) = &mut links {
            for entry in 0..self.wave.sources {
                links.step(self.wave.node(entry) as usize, 0);
            }
        }
        let (mut first, mut cost) = (0, 0);
        while first < self.wave.len && cost <= limit {
            let mut end = first;
            // An earlier question may have gone beyond this layer.
            for (pos, _) in self.wave.cells_from(first).take_while(|&(_, steps)| steps == cost) {
                match look(Visit { state: &pos, cost, queued_at: 0, visited_at: 0 }) {
                    Then::GoOn => {}
                    Then::FinishThisCost => limit = cost,
                    Then::Stop => return Some(cost),
                }
                end += 1;
            }
            self.wave.expand(limit.min(cost + 1), None, &mut self.allows);
            if let Some(links) = &mut links {
                (first..end).for_each(|entry| self.link(links, self.wave.node(entry), cost));
            }
            (first, cost) = (end, cost + 1);
        }
        None
    }

    /// Tells `links` of a visit to `from`, and of its steps into the next layer.
    fn link(&mut self, links: &mut Links, from: u32, cost: u64) {
        let layout = &self.wave.layout;
        links.visit(from as usize);
        for to in layout.moves.iter().map(|&(_, offset)| layout.step(from, offset)) {
            let is_ahead = self.wave.distance(to as usize) == Some(cost + 1);
            if is_ahead && (self.allows)(layout.pos(from), layout.pos(to), cost + 1) {
                links.step(to as usize, cost + 1);
            }
        }
    }
}

impl<C: Condition> Traversal for Walk<'_, C> {
    type State = Pos;

    #[inline]
    fn run(
        mut self,
        limit: u64,
        links: Option<&mut Links>,
        look: impl FnMut(Visit<Pos>) -> Then,
    ) -> Option<u64> {
        self.visit(limit, links, look)
    }

    #[inline]
    fn reached(mut self, limit: u64) -> impl Iterator<Item = (Pos, u64)> {
        self.wave.expand(limit, None, &mut self.allows);
        self.wave.cells_from(0).take_while(move |&(_, steps)| steps <= limit)
    }
}
