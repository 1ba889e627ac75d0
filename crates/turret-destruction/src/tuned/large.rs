//! Lasers on boards of any size: the plain game's BFS, behind two short cuts.
//!
//! - On an empty torus the first shortest path is two straight legs. If every turret on them lives,
//!   it is still the first, since broken turrets only take other paths away.
//! - A search that fails has visited a whole island. Turrets never come back, so islands only
//!   split: two turrets once seen on different islands need no search again.

use gridwalk::{Bfs, Dir, Edges, Grid, Pos};

use super::{Around, Map};

const BROKEN: u16 = 0;

pub(super) struct LargeMap {
    bfs: Bfs,
    /// Turrets with different numbers have no path between them.
    island: Grid<u16>,
    islands: u16,
    path: Vec<Pos>,
}

impl Map for LargeMap {
    fn new(powers: &Grid<u32>, _: &[Around]) -> Self {
        let bfs = Bfs::with_moves(powers, &Dir::FOUR, Edges::Wrapping, |&power| power > 0);
        let island = powers.map(|&power| if power > 0 { 1 } else { BROKEN });
        Self { bfs, island, islands: 1, path: Vec::new() }
    }

    #[inline(always)]
    fn laser(&mut self, attacker: usize, target: usize, hit: impl FnMut(usize)) -> bool {
        if self.island.cells()[attacker] != self.island.cells()[target] {
            return false;
        }
        let (from, to, cols) = (self.pos(attacker), self.pos(target), self.island.cols());
        let path = if self.go_straight(from, to) {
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
        self.island[pos] = BROKEN;
    }
}

impl LargeMap {
    fn pos(&self, cell: usize) -> Pos {
        let (cell, cols) = (cell as i32, self.island.cols() as i32);
        Pos::new(cell / cols, cell % cols)
    }

    /// Leaves the path of an empty torus in `path`, and tells whether all its turrets live.
    fn go_straight(&mut self, from: Pos, to: Pos) -> bool {
        let (rows, cols) = (self.island.rows() as i32, self.island.cols() as i32);
        let (down, right) =
            ((to.row - from.row).rem_euclid(rows), (to.col - from.col).rem_euclid(cols));
        let across =
            if 2 * right <= cols { (Dir::RIGHT, right) } else { (Dir::LEFT, cols - right) };
        let along = if 2 * down <= rows { (Dir::DOWN, down) } else { (Dir::UP, rows - down) };
        let legs = if (across.0, along.0) == (Dir::LEFT, Dir::DOWN) {
            [along, across]
        } else {
            [across, along]
        };

        self.path.clear();
        self.path.push(from);
        let mut pos = from;
        for (dir, steps) in legs {
            for _ in 0..steps {
                pos = self.island.wrap(pos + dir);
                if self.island[pos] == BROKEN {
                    return false;
                }
                self.path.push(pos);
            }
        }
        true
    }
}
