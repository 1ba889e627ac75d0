//! The questions that a breadth-first search can answer.

use std::ops::Range;

use crate::tree::Cost;
use crate::{Bfs, Pos};

/// A search that [`Bfs::start`] has begun. Narrow it, then ask it one question; it goes only as far
/// as the answer needs.
#[derive(Debug)]
#[must_use = "a search does nothing until it is asked a question"]
pub struct Walk<'a, F> {
    bfs: &'a mut Bfs,
    allowed: Option<F>,
    limit: u32,
    /// The logged steps that are `depth` away from the sources.
    layer: Range<usize>,
    depth: u32,
}

impl<'a, F: FnMut(Pos, Pos) -> bool> Walk<'a, F> {
    pub(crate) fn new(bfs: &'a mut Bfs) -> Self {
        Self { layer: 0..bfs.tree.len, bfs, allowed: None, limit: u32::MAX, depth: 0 }
    }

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
    ) -> Walk<'a, impl FnMut(Pos, Pos) -> bool> {
        let Self { bfs, allowed: mut earlier, limit, layer, depth } = self;
        let both = move |from, to| earlier.iter_mut().all(|f| f(from, to)) && allowed(from, to);
        Walk { bfs, allowed: Some(both), limit, layer, depth }
    }

    /// The distance to everything in reach.
    pub fn distances(mut self) -> Distances<'a> {
        while self.advance() {}
        Distances(self.bfs)
    }

    /// The distance to `goal`, if it is in reach.
    pub fn distance_to(mut self, goal: Pos) -> Option<u32> {
        self.reach(goal).map(|_| self.depth)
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
        let mut path = std::mem::take(&mut self.bfs.path);
        self.bfs.trace(goal, &mut path);
        self.bfs.path = path;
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
            let ranked = self.bfs.visited(self.layer.clone()).filter_map(|p| Some((rank(p)?, p)));
            if let Some((_, best)) = ranked.min_by(|a, b| a.0.cmp(&b.0)) {
                return Some((best, self.depth));
            }
            if !self.advance() {
                return None;
            }
        }
    }

    /// Goes on until `goal` is in the last layer, and returns its node.
    fn reach(&mut self, goal: Pos) -> Option<usize> {
        let goal = self.bfs.node(goal)?;
        while self.bfs.tree.costs[goal] == u32::UNSEEN && self.advance() {}
        self.bfs.tree.cost(goal).map(|_| goal)
    }

    /// Moves on to the next layer, and tells whether there is one.
    #[inline]
    fn advance(&mut self) -> bool {
        if self.depth == self.limit {
            return false;
        }
        self.depth += 1;
        let cost = u32::SOURCE + self.depth;
        self.layer = self.bfs.expand(self.layer.clone(), cost, self.allowed.as_mut());
        !self.layer.is_empty()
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
        self.0.tree.cost(self.0.node(pos)?)
    }

    /// How many cells were reached, sources included.
    pub fn count(self) -> usize {
        self.0.tree.len
    }

    /// The greatest distance, or `None` if there was no source.
    pub fn farthest(self) -> Option<u32> {
        let tree = &self.0.tree;
        tree.cost(tree.log[..tree.len].last()?.node as usize)
    }

    /// The cells and their distances, in the order in which they were reached.
    pub fn iter(self) -> impl Iterator<Item = (Pos, u32)> + 'a {
        self.0.visited(0..self.count()).filter_map(move |pos| Some((pos, self.get(pos)?)))
    }

    /// The path that [`Walk::first_shortest_path`] would give.
    ///
    /// # Complexity
    ///
    /// *O*(cells reached).
    pub fn path_to(self, goal: Pos) -> Option<Vec<Pos>> {
        let mut path = Vec::new();
        self.0.trace(self.0.node(goal)?, &mut path);
        (!path.is_empty()).then_some(path)
    }
}
