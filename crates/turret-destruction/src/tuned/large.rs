//! Boards of any size. A scan skips the blocks of keys that the last turn left alone, and a laser
//! is the plain game's BFS, behind two short cuts.
//!
//! - A path on which every move gets nearer to the target, as measured on an empty torus, is as
//!   short as a path can be. A depth-first search in move order finds the first such path, if there
//!   is one, and mostly visits little else.
//! - A search that fails has visited a whole island. Turrets never come back, so islands only
//!   split: two turrets once seen on different islands need no search again.

use gridwalk::{Bfs, Dir, Edges, Grid, Pos};

use super::roster::{Extremes, Key};
use super::{Arena, Slot};
use crate::board::{MAX_SIDE, MAX_TURNS};

/// Keys in a block.
const BLOCK: usize = 256;
/// The mark of a broken turret in `tried`.
const ALWAYS: u32 = u32::MAX;

const _: () = {
    assert!(MAX_SIDE - 1 <= u8::MAX as u64, "a slot has a byte each for the row and the column");
    assert!(MAX_SIDE * MAX_SIDE <= u16::MAX as u64, "each turret may become an island");
    assert!(MAX_TURNS < ALWAYS as u64, "each turn may make an attempt");
};

pub(super) struct LargeArena<K> {
    keys: Grid<K>,
    /// The extremes of each block, unless it has been hit since.
    blocks: Vec<Option<Extremes<K>>>,
    lasers: Lasers,
}

impl<K: Key> LargeArena<K> {
    pub(super) fn new(powers: &Grid<u32>) -> Self {
        let blocks = vec![None; powers.cells().len().div_ceil(BLOCK)];
        Self { keys: powers.map(|_| K::BROKEN), blocks, lasers: Lasers::new(powers) }
    }
}

fn pos(slot: Slot) -> Pos {
    let [row, col] = slot.to_be_bytes();
    Pos::new(row.into(), col.into())
}

impl<K: Key> Arena<K> for LargeArena<K> {
    fn slot(&self, pos: Pos) -> Slot {
        Slot::from_be_bytes([pos.row as u8, pos.col as u8])
    }

    fn get(&self, slot: Slot) -> K {
        self.keys[pos(slot)]
    }

    #[inline(always)]
    fn set(&mut self, slot: Slot, key: K) {
        self.keys[pos(slot)] = key;
        self.blocks[self.keys.index_of(pos(slot)) / BLOCK] = None;
    }

    fn remove(&mut self, slot: Slot) {
        self.set(slot, K::BROKEN);
        self.lasers.bfs.set_open(pos(slot), false);
        self.lasers.tried[pos(slot)] = ALWAYS;
    }

    #[inline(always)]
    fn extremes(&mut self) -> Extremes<K> {
        let mut all = Extremes::NONE;
        for (known, keys) in self.blocks.iter_mut().zip(self.keys.cells().chunks(BLOCK)) {
            all = all.merge(match *known {
                Some(known) => known,
                None => *known.insert(Extremes::of(keys)),
            });
        }
        all
    }

    #[inline(always)]
    fn graze(&mut self, attacker: Slot, target: Slot, loss: K) {
        let (attacker, target) = (pos(attacker), pos(target));
        let splash;
        let grazed = match self.lasers.path(attacker, target) {
            Some(path) => &path[1..path.len() - 1],
            None => {
                splash = Dir::EIGHT.map(|dir| self.keys.wrap(target + dir));
                &splash
            }
        };
        for &pos in grazed {
            if pos != attacker && self.keys[pos] != K::BROKEN {
                self.keys[pos] = self.keys[pos] - loss;
                self.blocks[self.keys.index_of(pos) / BLOCK] = None;
            }
        }
    }
}

struct Lasers {
    bfs: Bfs,
    /// Turrets with different numbers have no path between them.
    island: Grid<u16>,
    islands: u16,
    /// The latest direct attempt that entered each cell.
    tried: Grid<u32>,
    attempts: u32,
    path: Vec<Pos>,
}

impl Lasers {
    fn new(powers: &Grid<u32>) -> Self {
        let bfs = Bfs::with_moves(powers, &Dir::FOUR, Edges::Wrapping, |&power| power > 0);
        let tried = powers.map(|&power| if power > 0 { 0 } else { ALWAYS });
        Self { bfs, island: powers.map(|_| 0), islands: 0, tried, attempts: 0, path: Vec::new() }
    }

    /// The laser's path, both ends included.
    fn path(&mut self, from: Pos, to: Pos) -> Option<&[Pos]> {
        if self.island[from] != self.island[to] {
            return None;
        }
        if !self.go_directly(from, to) {
            let mut walk = self.bfs.start([from]);
            let Some((path, _)) = walk.path_to(to) else {
                self.islands += 1;
                walk.reached().for_each(|(pos, _)| self.island[pos] = self.islands);
                return None;
            };
            self.path = path;
        }
        Some(&self.path)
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
            // Which of right, down, left and up get nearer. Half-way round, two opposites both do.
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
