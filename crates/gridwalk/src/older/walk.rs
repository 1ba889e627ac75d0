//! The questions that gave a `u32`, or a path without its cost.

use crate::{Bfs, Grid, Pos, Walk};

impl<'a, F: FnMut(Pos, Pos) -> bool, G: FnMut(Pos, Pos, u32) -> bool> Walk<'a, F, G> {
    /// Goes at most `depth` steps from the sources.
    #[deprecated = "use `up_to`"]
    pub fn within(self, depth: u32) -> Self {
        self.up_to(depth.into())
    }

    /// Takes a step only if `allowed_at(from, to, step)`. The first step is number 1.
    #[deprecated = "use `only_if_in_time`"]
    pub fn only_if_at(
        self,
        mut allowed_at: impl FnMut(Pos, Pos, u32) -> bool,
    ) -> Walk<'a, F, impl FnMut(Pos, Pos, u32) -> bool> {
        self.only_if_in_time(move |from, to, step| allowed_at(from, to, step as u32))
    }

    /// The fewest steps to `goal`, if it is in reach.
    #[deprecated = "use `cost_to`"]
    pub fn distance_to(mut self, goal: Pos) -> Option<u32> {
        self.cost_to(goal).map(|steps| steps as u32)
    }

    /// The distance to everything in reach.
    #[deprecated = "use `reached`, or ask `cost_to` and `path_to` as often as you like"]
    pub fn distances(mut self) -> Distances<'a> {
        self.advance(u64::MAX, None);
        Distances(self.bfs)
    }

    /// The path of [`path_to`](Self::path_to), in a buffer of the [`Bfs`].
    #[deprecated = "use `path_to`"]
    pub fn first_shortest_path(mut self, goal: Pos) -> Option<&'a [Pos]> {
        self.cost_to(goal)?;
        self.bfs.wave.trace(goal, &mut self.bfs.lent_path);
        Some(&self.bfs.lent_path)
    }

    /// Of the nearest cells to which `rank` gives a key, the one with the lowest, and its distance.
    #[deprecated = "use `nearest`"]
    pub fn best_nearest<K: Ord>(self, rank: impl FnMut(Pos) -> Option<K>) -> Option<(Pos, u32)> {
        self.nearest(rank).map(|(pos, steps)| (pos, steps as u32))
    }
}

/// The distance map of a finished search. It borrows the buffers of its [`Bfs`].
#[derive(Clone, Copy, Debug)]
#[deprecated = "ask the `Walk` itself: `cost_to`, `path_to` or `reached`"]
pub struct Distances<'a>(&'a Bfs);

impl<'a> Distances<'a> {
    /// The distance to `pos`, if it was reached.
    #[inline]
    pub fn get(self, pos: Pos) -> Option<u32> {
        self.0.wave.depth_of(self.0.wave.layout.node(pos)?)
    }

    /// How many cells were reached, sources included.
    pub fn count(self) -> usize {
        self.0.wave.log().len()
    }

    /// The greatest distance, or `None` if there was no source.
    pub fn farthest(self) -> Option<u32> {
        self.0.wave.depth_of(*self.0.wave.log().last()? as usize)
    }

    /// The cells and their distances, in the order in which they were reached.
    pub fn iter(self) -> impl Iterator<Item = (Pos, u32)> + 'a {
        self.0.wave.cells_from(0).map(|(pos, steps)| (pos, steps as u32))
    }

    /// The distances as a grid of their own, which outlives the next search.
    pub fn to_grid(self) -> Grid<Option<u32>> {
        let size = self.0.wave.layout.size;
        Grid::from_fn(size.rows, size.cols, |pos| self.get(pos))
    }

    /// The path that [`Walk::path_to`] would give.
    pub fn path_to(self, goal: Pos) -> Option<Vec<Pos>> {
        let mut path = Vec::new();
        self.0.wave.trace(goal, &mut path);
        (!path.is_empty()).then_some(path)
    }
}
