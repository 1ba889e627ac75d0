//! The questions that a breadth-first search between cells can answer.

use super::Condition;
use super::search::Stop;
use crate::{Bfs, Pos};

/// A search that [`Bfs::start`] has begun, in which every step costs 1. Ask [`cost_to`](Self::cost_to)
/// and [`path_to`](Self::path_to) as often as you like. It goes only as far as the answers need, and
/// over no cell twice, unless it is narrowed in between. The other questions end it.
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
#[derive(Debug)]
#[must_use = "a search does nothing until it is asked a question"]
pub struct Walk<'a, C = ()> {
    bfs: &'a mut Bfs,
    condition: C,
    limit: u64,
}

impl<'a, C: Condition> Walk<'a, C> {
    pub(super) fn new(bfs: &'a mut Bfs, condition: C) -> Self {
        Self { bfs, condition, limit: u64::MAX }
    }

    /// Goes at most `steps` steps from the sources.
    pub fn up_to(self, steps: u64) -> Self {
        self.bfs.search.rewind();
        Self { limit: steps.min(self.limit), ..self }
    }

    /// Takes a step only if `allowed(from, to)`. It is asked only about open cells that have not
    /// been reached, so both positions are on the board.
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
    pub fn only_if(self, mut allowed: impl FnMut(Pos, Pos) -> bool) -> Walk<'a, impl Condition> {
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
    ) -> Walk<'a, impl Condition> {
        let Self { bfs, condition: mut earlier, limit } = self;
        bfs.search.rewind();
        let both = move |from, to, cost| earlier.allows(from, to, cost) && in_time(from, to, cost);
        Walk { bfs, condition: both, limit }
    }

    /// The fewest steps to `goal`, if it is in reach. Once the search has been there, it is *O*(1).
    #[inline]
    pub fn cost_to(&mut self, goal: Pos) -> Option<u64> {
        let goal = self.bfs.search.layout.node(goal)?;
        if self.bfs.search.is_free(goal) {
            self.advance(u64::MAX, Some(goal));
        }
        self.bfs.search.depth_of(goal).map(u64::from)
    }

    /// A shortest path to `goal`, both ends included, and its steps.
    ///
    /// This is the first tie-break: it is the path from the earliest source whose moves, read from
    /// that source, come first in move order.
    ///
    /// ```
    /// # use gridwalk::{Bfs, Grid, Pos};
    /// let mut board = Grid::new(2, 3, '.');
    /// let mut bfs = Bfs::new(&board, |_| true); // right before down
    /// let (path, steps) = bfs.start([Pos::new(0, 0)]).path_to(Pos::new(1, 2)).unwrap();
    /// path.into_iter().for_each(|pos| board[pos] = '*');
    /// assert_eq!((board.to_string().as_str(), steps), ("***\n..*", 3));
    /// ```
    ///
    /// # Complexity
    ///
    /// *O*(cells reached), each time.
    pub fn path_to(&mut self, goal: Pos) -> Option<(Vec<Pos>, u64)> {
        let steps = self.cost_to(goal)?;
        Some((self.bfs.search.path_to(goal, steps as usize), steps))
    }

    /// Of the nearest cells to which `rank` gives a key, the one with the lowest key, and its steps.
    ///
    /// This is the second tie-break. Sources count. Among equal keys, the first reached wins, so the
    /// key `()` finds any nearest cell.
    ///
    /// ```
    /// # use gridwalk::{Bfs, Grid, Pos};
    /// let sea = Grid::parse_chars(
    ///     "f..f
    ///      ..S.
    ///      .f..",
    /// )?;
    /// let mut bfs = Bfs::new(&sea, |_| true);
    /// let topmost = bfs.start([Pos::new(1, 2)]).nearest(|p| (sea[p] == 'f').then_some(p));
    /// assert_eq!(topmost, Some((Pos::new(0, 3), 2)));
    /// # Ok::<(), gridwalk::ParseError>(())
    /// ```
    pub fn nearest<K: Ord>(mut self, mut rank: impl FnMut(Pos) -> Option<K>) -> Option<(Pos, u64)> {
        let mut depth = 0;
        let mut passed = 0;
        while passed < self.bfs.search.log().len() {
            let layer = self.bfs.search.cells_from(passed).take_while(|&(_, steps)| steps == depth);
            let ranked = layer.inspect(|_| passed += 1).filter_map(|at| Some((rank(at.0)?, at)));
            if let Some((_, best)) = ranked.min_by(|a, b| a.0.cmp(&b.0)) {
                return Some(best);
            }
            depth += 1;
            self.advance(depth, None);
        }
        None
    }

    /// Each cell in reach with its number of steps, nearest first. It searches to the end before it
    /// yields any, so set a limit with [`up_to`](Self::up_to).
    pub fn reached(mut self) -> impl Iterator<Item = (Pos, u64)> + use<'a, C> {
        self.advance(u64::MAX, None);
        self.bfs.search.cells_from(0)
    }

    /// Goes on to the layer that is at `depth` or has the node `goal`, but not past the limit.
    fn advance(&mut self, depth: u64, goal: Option<usize>) {
        let depth = depth.min(self.limit).try_into().unwrap_or(u32::MAX);
        let stop = Stop { depth, goal };
        if C::ALLOWS_ALL {
            self.bfs.search.expand(stop);
        } else {
            let condition = &mut self.condition;
            self.bfs
                .search
                .expand_if(stop, |from, to, cost| condition.allows(from, to, cost.into()));
        }
    }
}
