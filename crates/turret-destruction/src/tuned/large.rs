//! Boards of any size. A scan skips the blocks of keys that the last turn left alone, and a laser
//! is the BFS of the rules, behind three short cuts. Two rest on this: turrets never come back, so a
//! break only takes paths away.
//!
//! - A search that fails has visited a whole island. Two turrets once seen on different islands need
//!   no search again.
//! - In a long game the same few weak turrets attack again and again, so each keeps a *chart* of a
//!   search over the whole board. A path on it is the first shortest for as long as it is unbroken.
//! - A path on which every move gets nearer to the target, as measured on an empty torus, is as
//!   short as a path can be. A depth-first search in move order finds the first such path, if there
//!   is one, and mostly visits little else.

use std::collections::HashMap;
use std::iter::successors;

use gridwalk::{Bfs, Dir, Edges, Grid, Pos};

use super::limits::{MAX_SIDE, MAX_TURNS};
use super::roster::{Extremes, Key};
use super::{Arena, Slot};

/// Keys in a block.
const BLOCK: usize = 256;
/// The mark of a broken turret in `tried`.
const ALWAYS: u32 = u32::MAX;
/// The place in a chart of a turret that was out of reach.
const UNREACHED: u16 = u16::MAX;
/// A chart costs about three searches that stop at the target, so only a turret that has attacked
/// this often gets one. Half of it slows `turret/large` by a tenth, and twice `turret/mighty` by a third.
const VETERAN: u32 = 8;
/// So many charts of the largest board take 20 MB.
const MOST_CHARTS: usize = 1000;

const _: () = {
    assert!(MAX_SIDE - 1 <= u8::MAX as u64, "a slot has a byte each for the row and the column");
    assert!(
        MAX_SIDE * MAX_SIDE <= UNREACHED as u64,
        "each turret may be an island, and has a place"
    );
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
    /// How often each turret has attacked.
    attacks: Grid<u32>,
    /// For some attackers, the order in which their latest search reached the turrets.
    charts: HashMap<Pos, Grid<u16>>,
    /// The latest direct attempt that entered each cell.
    tried: Grid<u32>,
    attempts: u32,
    path: Vec<Pos>,
}

impl Lasers {
    fn new(powers: &Grid<u32>) -> Self {
        Self {
            bfs: Bfs::with_moves(powers, &Dir::FOUR, Edges::Wrapping, |&power| power > 0),
            island: powers.map(|_| 0),
            islands: 0,
            attacks: powers.map(|_| 0),
            charts: HashMap::new(),
            tried: powers.map(|&power| if power > 0 { 0 } else { ALWAYS }),
            attempts: 0,
            path: Vec::new(),
        }
    }

    /// The cells of the laser's path, from one end to the other.
    fn path(&mut self, from: Pos, to: Pos) -> Option<&[Pos]> {
        self.attacks[from] += 1;
        if self.island[from] != self.island[to] {
            return None;
        }
        if !self.follow_chart(from, to) && !self.go_directly(from, to) {
            let mut walk = self.bfs.start([from]);
            let Some((path, _)) = walk.path_to(to) else {
                self.islands += 1;
                walk.reached().for_each(|(pos, _)| self.island[pos] = self.islands);
                return None;
            };
            self.path = path;
            if self.attacks[from] >= VETERAN {
                if self.charts.len() == MOST_CHARTS {
                    self.charts.clear();
                }
                let mut chart = self.tried.map(|_| UNREACHED);
                walk.reached().zip(0..).for_each(|((pos, _), place)| chart[pos] = place);
                self.charts.insert(from, chart);
            }
        }
        Some(&self.path)
    }

    /// Tells whether `from` has a chart whose path to `to` is unbroken, and leaves that in `path`.
    fn follow_chart(&mut self, from: Pos, to: Pos) -> bool {
        let Some(chart) = self.charts.get(&from).filter(|chart| chart[to] != UNREACHED) else {
            return false;
        };
        // A search reaches each turret from the neighbour that it reached first.
        let before = |&pos: &Pos| {
            let around = Dir::FOUR.map(|dir| chart.wrap(pos + dir));
            around.into_iter().min_by_key(|&pos| chart[pos]).filter(|_| pos != from)
        };
        self.path.clear();
        self.path.extend(successors(Some(to), before));
        self.path.iter().all(|&pos| self.tried[pos] != ALWAYS)
    }

    /// Tells whether there is a path without a detour, and leaves the first in `path`.
    fn go_directly(&mut self, from: Pos, to: Pos) -> bool {
        let (rows, cols) = (self.tried.rows() as i32, self.tried.cols() as i32);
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
                (0..4).filter(|&dir| nearer[dir]).map(|dir| self.tried.wrap(pos + Dir::FOUR[dir]));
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
