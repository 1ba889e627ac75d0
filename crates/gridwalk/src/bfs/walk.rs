//! The questions that a breadth-first search can answer.

use super::wave::Stop;
use crate::{Bfs, Grid, Pos};

/// A search that [`Bfs::start`] has begun. Narrow it, then ask it one question; it goes only as far
/// as the answer needs.
#[derive(Debug)]
#[must_use = "a search does nothing until it is asked a question"]
pub struct Walk<'a, F, G = fn(Pos, Pos, u32) -> bool> {
    bfs: &'a mut Bfs,
    /// The conditions of `only_if` and of `only_if_at`.
    allowed: Option<F>,
    allowed_at: Option<G>,
    limit: u32,
}

impl<'a, F> Walk<'a, F> {
    pub(crate) fn new(bfs: &'a mut Bfs) -> Self {
        Self { bfs, allowed: None, allowed_at: None, limit: u32::MAX }
    }
}

impl<'a, F: FnMut(Pos, Pos) -> bool, G: FnMut(Pos, Pos, u32) -> bool> Walk<'a, F, G> {
    /// Goes at most `depth` steps from the sources.
    pub fn within(self, depth: u32) -> Self {
        Self { limit: depth.min(self.limit), ..self }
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
    /// let climb = bfs.start([Pos::new(0, 0)]).only_if(|from, to| hill[to] <= hill[from] + 1);
    /// assert_eq!(climb.distance_to(Pos::new(0, 1)), Some(3));
    /// # Ok::<(), gridwalk::ParseError>(())
    /// ```
    pub fn only_if(
        self,
        mut allowed: impl FnMut(Pos, Pos) -> bool,
    ) -> Walk<'a, impl FnMut(Pos, Pos) -> bool, G> {
        let Self { bfs, allowed: mut earlier, allowed_at, limit } = self;
        let both = move |from, to| earlier.iter_mut().all(|f| f(from, to)) && allowed(from, to);
        Walk { bfs, allowed: Some(both), allowed_at, limit }
    }

    /// Like [`only_if`](Self::only_if), with `allowed(from, to, step)`. The first step is number 1,
    /// so `step` is the distance at which `to` would be reached.
    ///
    /// A cell is left only once, at its earliest, so this suits cells that close, as in a fire. If
    /// waiting or a detour can pay, see [`Next::cost_so_far`](crate::Next::cost_so_far).
    ///
    /// ```
    /// # use gridwalk::{Bfs, Grid, Pos};
    /// let hall = Grid::parse_chars("..J...F")?;
    /// let mut bfs = Bfs::new(&hall, |_| true);
    /// let fire = bfs.start(hall.find(|&c| c == 'F')).distances().to_grid();
    ///
    /// let runner = bfs.start(hall.find(|&c| c == 'J'));
    /// let safe = runner.only_if_at(|_, to, step| fire[to].is_none_or(|burns| step < burns));
    /// assert_eq!(safe.distances().count(), 4);
    /// # Ok::<(), gridwalk::ParseError>(())
    /// ```
    pub fn only_if_at(
        self,
        mut allowed_at: impl FnMut(Pos, Pos, u32) -> bool,
    ) -> Walk<'a, F, impl FnMut(Pos, Pos, u32) -> bool> {
        let Self { bfs, allowed, allowed_at: mut earlier, limit } = self;
        let both = move |from, to, step| {
            earlier.iter_mut().all(|f| f(from, to, step)) && allowed_at(from, to, step)
        };
        Walk { bfs, allowed, allowed_at: Some(both), limit }
    }

    /// The distance to everything in reach.
    pub fn distances(mut self) -> Distances<'a> {
        self.advance(u32::MAX, None);
        Distances(self.bfs)
    }

    /// The distance to `goal`, if it is in reach.
    pub fn distance_to(mut self, goal: Pos) -> Option<u32> {
        self.reach(goal).map(|goal| self.bfs.wave.distance(goal))
    }

    /// The first tie-break: of the shortest paths to `goal`, the one from the earliest source whose
    /// moves, read from that source, come first in move order. Both ends are included.
    ///
    /// ```
    /// # use gridwalk::{Bfs, Grid, Pos};
    /// let mut board = Grid::new(2, 3, '.');
    /// let mut bfs = Bfs::new(&board, |_| true); // right before down
    /// for &pos in bfs.start([Pos::new(0, 0)]).first_shortest_path(Pos::new(1, 2)).unwrap() {
    ///     board[pos] = '*';
    /// }
    /// assert_eq!(board.to_string(), "***\n..*");
    /// ```
    pub fn first_shortest_path(mut self, goal: Pos) -> Option<&'a [Pos]> {
        let goal = self.reach(goal)?;
        self.bfs.wave.trace(goal, &mut self.bfs.path);
        Some(&self.bfs.path)
    }

    /// The second tie-break: of the nearest cells to which `rank` gives a key, the one with the
    /// lowest key, and its distance. Sources count. Among equal keys, the first reached wins, so
    /// the key `()` finds any nearest cell.
    ///
    /// ```
    /// # use gridwalk::{Bfs, Grid, Pos};
    /// let sea = Grid::parse_chars(
    ///     "f..f
    ///      ..S.
    ///      .f..",
    /// )?;
    /// let mut bfs = Bfs::new(&sea, |_| true);
    /// let topmost = bfs.start([Pos::new(1, 2)]).best_nearest(|p| (sea[p] == 'f').then_some(p));
    /// assert_eq!(topmost, Some((Pos::new(0, 3), 2)));
    /// # Ok::<(), gridwalk::ParseError>(())
    /// ```
    pub fn best_nearest<K: Ord>(
        mut self,
        mut rank: impl FnMut(Pos) -> Option<K>,
    ) -> Option<(Pos, u32)> {
        loop {
            let (layer, depth) = self.bfs.wave.last_layer();
            let is_last = layer.len() == 0 || depth == self.limit;
            let ranked = layer.filter_map(|pos| Some((rank(pos)?, pos)));
            let best = ranked.min_by(|a, b| a.0.cmp(&b.0));
            if best.is_some() || is_last {
                return best.map(|(_, pos)| (pos, depth));
            }
            self.advance(depth + 1, None);
        }
    }

    /// Goes on until `goal` is in the last layer, and returns its node.
    fn reach(&mut self, goal: Pos) -> Option<usize> {
        let goal = self.bfs.wave.layout.node(goal)?;
        self.advance(u32::MAX, Some(goal));
        self.bfs.wave.has_reached(goal).then_some(goal)
    }

    /// Goes on to the layer that is at `depth` or has the node `goal`, but not past the limit.
    fn advance(&mut self, depth: u32, goal: Option<usize>) {
        let (wave, stop) = (&mut self.bfs.wave, Stop { depth: depth.min(self.limit), goal });
        match (&mut self.allowed, &mut self.allowed_at) {
            (None, None) => wave.expand(stop),
            (Some(allowed), None) => wave.expand_if(stop, |from, to, _| allowed(from, to)),
            (allowed, Some(allowed_at)) => wave.expand_if(stop, |from, to, step| {
                allowed.iter_mut().all(|allowed| allowed(from, to)) && allowed_at(from, to, step)
            }),
        }
    }
}

/// The distance map of a finished search. It borrows the buffers of its [`Bfs`].
///
/// ```
/// # use gridwalk::{Bfs, Grid, Pos};
/// let maze = Grid::parse_chars(
///     ".#.
///      ...",
/// )?;
/// let mut bfs = Bfs::new(&maze, |&c| c == '.');
/// let reached = bfs.start([Pos::new(0, 0)]).distances();
///
/// let map = Grid::from_fn(2, 3, |pos| reached.get(pos).map_or("#".into(), |d| d.to_string()));
/// assert_eq!(map.to_string(), "0#4\n123");
/// assert_eq!((reached.count(), reached.farthest()), (5, Some(4)));
/// assert_eq!(reached.iter().nth(1), Some((Pos::new(1, 0), 1)));
/// assert_eq!(reached.path_to(Pos::new(1, 1)).map(|path| path.len()), Some(3));
/// # Ok::<(), gridwalk::ParseError>(())
/// ```
#[derive(Clone, Copy, Debug)]
pub struct Distances<'a>(&'a Bfs);

impl<'a> Distances<'a> {
    /// The distance to `pos`, if it was reached.
    #[inline]
    pub fn get(self, pos: Pos) -> Option<u32> {
        let node = self.0.wave.layout.node(pos)?;
        self.0.wave.has_reached(node).then(|| self.0.wave.distance(node))
    }

    /// How many cells were reached, sources included.
    pub fn count(self) -> usize {
        self.0.wave.log().len()
    }

    /// The greatest distance, or `None` if there was no source.
    pub fn farthest(self) -> Option<u32> {
        let &last = self.0.wave.log().last()?;
        Some(self.0.wave.distance(last as usize))
    }

    /// The cells and their distances, in the order in which they were reached.
    pub fn iter(self) -> impl Iterator<Item = (Pos, u32)> + 'a {
        let wave = &self.0.wave;
        wave.log().iter().map(|&node| (wave.layout.pos(node), wave.distance(node as usize)))
    }

    /// The distances as a grid of their own, which outlives the next search.
    pub fn to_grid(self) -> Grid<Option<u32>> {
        let size = self.0.wave.layout.size;
        Grid::from_fn(size.rows, size.cols, |pos| self.get(pos))
    }

    /// The path that [`Walk::first_shortest_path`] would give.
    ///
    /// # Complexity
    ///
    /// *O*(cells reached).
    pub fn path_to(self, goal: Pos) -> Option<Vec<Pos>> {
        let mut path = Vec::new();
        self.0.wave.trace(self.0.wave.layout.node(goal)?, &mut path);
        (!path.is_empty()).then_some(path)
    }
}
