//! Lasers on boards of any size: the plain game's BFS, behind two short cuts.
//!
//! - A path on which every move gets nearer to the target, as measured on an empty torus, is as
//!   short as a path can be. A depth-first search in move order finds the first such path, if there
//!   is one, and mostly visits little else.
//! - A search that fails has visited a whole island. Turrets never come back, so islands only
//!   split: two turrets once seen on different islands need no search again.

use gridwalk::{Bfs, Dir, Edges, Grid, Pos};

use super::{Around, Map};

pub(super) struct LargeMap {
    bfs: Bfs,
    /// Turrets with different numbers have no path between them.
    island: Grid<u16>,
    islands: u16,
    /// The latest direct attempt that entered each cell; for a broken turret, every attempt.
    tried: Grid<u32>,
    attempts: u32,
    path: Vec<Pos>,
}

impl Map for LargeMap {
    fn new(powers: &Grid<u32>, _: &[Around]) -> Self {
        let bfs = Bfs::with_moves(powers, &Dir::FOUR, Edges::Wrapping, |&power| power > 0);
        let tried = powers.map(|&power| if power > 0 { 0 } else { u32::MAX });
        Self { bfs, island: powers.map(|_| 0), islands: 0, tried, attempts: 0, path: Vec::new() }
    }

    #[inline(always)]
    fn laser(&mut self, attacker: usize, target: usize, hit: impl FnMut(usize)) -> bool {
        if self.island.cells()[attacker] != self.island.cells()[target] {
            return false;
        }
        let (from, to, cols) = (self.pos(attacker), self.pos(target), self.island.cols());
        let path = if self.go_directly(from, to) {
            &self.path[..]
        } else if let Some(path) = self.bfs.start([from]).first_shortest_path(to) {
            path
        } else {
            self.islands += 1;
            let island = self.bfs.start([from]).distances();
            island.iter().for_each(|(pos, _)| self.island[pos] = self.islands);
            return false;
        };
        path[1..path.len() - 1]
            .iter()
            .map(|pos| pos.row as usize * cols + pos.col as usize)
            .for_each(hit);
        true
    }

    fn remove(&mut self, cell: usize) {
        let pos = self.pos(cell);
        self.bfs.set_open(pos, false);
        self.tried[pos] = u32::MAX;
    }
}

impl LargeMap {
    fn pos(&self, cell: usize) -> Pos {
        let (cell, cols) = (cell as i32, self.island.cols() as i32);
        Pos::new(cell / cols, cell % cols)
    }

    /// Tells whether there is a path without a detour, and leaves the first in `path`.
    fn go_directly(&mut self, from: Pos, to: Pos) -> bool {
        let (rows, cols) = (self.island.rows() as i32, self.island.cols() as i32);
        self.attempts += 1;
        self.path.clear();
        self.path.push(from);
        while let Some(&pos) = self.path.last().filter(|&&pos| pos != to) {
            let ahead = |by: i32, side| if by < 0 { by + side } else { by };
            let (down, right) = (ahead(to.row - pos.row, rows), ahead(to.col - pos.col, cols));
            let nearer = [
                right > 0 && 2 * right <= cols,
                down > 0 && 2 * down <= rows,
                2 * right >= cols,
                2 * down >= rows,
            ];
            let mut moves =
                (0..4).filter(|&dir| nearer[dir]).map(|dir| self.island.wrap(pos + Dir::FOUR[dir]));
            match moves.find(|&next| self.tried[next] < self.attempts) {
                Some(next) => {
                    self.tried[next] = self.attempts;
                    self.path.push(next);
                }
                None => drop(self.path.pop()),
            }
        }
        !self.path.is_empty()
    }
}
