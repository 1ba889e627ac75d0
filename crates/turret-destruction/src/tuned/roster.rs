//! The turrets as integers that sort from weakest to strongest.
//!
//! A key is `level << shift | rank`.
//!
//! - The *level* is the power plus the turns still to come. Repair adds 1 as a turn goes by, so a
//!   repaired turret's level stays as it is; a turret that is involved loses 1 instead.
//! - The *rank* settles every tie. Turrets start with ranks from K upwards, in order of position.
//!   An attacker takes the number of turns still to come, which is lower than every rank so far.
//!   No two are equal, so a rank also tells the cell.
//!
//! A broken turret is -1: lowest as a signed number and highest as an unsigned one. The attacker is
//! thus the unsigned minimum and the target the signed maximum, in a loop that has no branch and
//! becomes vector code. A board of several blocks scans only those that the last turn touched.

use crate::Board;
use crate::board::strongest;

/// Keys are scanned this many at a time.
const LANES: usize = 8;
/// Keys in a block. The largest board has fewer than 64 blocks.
const BLOCK: usize = 256;
const BROKEN: i64 = -1;

/// `i32` where keys fit in it, which halves the scan, and otherwise `i64`.
pub(super) trait Key: Copy + Ord + Into<i64> {
    fn from(key: i64) -> Self;
    fn unsigned_min(self, other: Self) -> Self;
}

impl Key for i32 {
    fn from(key: i64) -> Self {
        key as Self
    }
    fn unsigned_min(self, other: Self) -> Self {
        (self as u32).min(other as u32) as Self
    }
}

impl Key for i64 {
    fn from(key: i64) -> Self {
        key
    }
    fn unsigned_min(self, other: Self) -> Self {
        (self as u64).min(other as u64) as Self
    }
}

fn rank_bits(board: &Board) -> u32 {
    (board.turns() + board.powers().cells().len() as u32).ilog2() + 1
}

/// The size of the largest key. The highest level rises only when a boost takes the attacker past
/// its target, which then breaks; so it rises at most once a turn and once a turret.
pub(super) fn bits_needed(board: &Board) -> u32 {
    let rises = board.turns().min(board.powers().cells().len() as u32);
    let level = strongest(board.powers()) + board.turns() + rises * board.boost();
    level.ilog2() + 1 + rank_bits(board)
}

pub(super) struct Roster<K> {
    /// By cell, and padded with broken turrets to whole lanes.
    keys: Vec<K>,
    /// The cell of each rank.
    cells: Vec<u16>,
    /// The weakest and the strongest of each block, but for those with a bit in `touched`.
    blocks: Vec<(K, K)>,
    touched: u64,
    broken: Vec<usize>,
    shift: u32,
    boost: i64,
    turns_left: i64,
    len: usize,
}

impl<K: Key> Roster<K> {
    pub(super) fn new(board: &Board) -> Self {
        let (powers, turns, shift) = (board.powers(), board.turns() as usize, rank_bits(board));
        let (rows, cols, len) = (powers.rows(), powers.cols(), powers.cells().len());
        let mut keys = vec![K::from(BROKEN); len.next_multiple_of(LANES)];
        let mut cells = vec![0; turns + len];
        let mut rank = turns;
        for diagonal in (0..rows + cols - 1).rev() {
            for col in (diagonal.saturating_sub(rows - 1)..cols.min(diagonal + 1)).rev() {
                let cell = (diagonal - col) * cols + col;
                let power = powers.cells()[cell] as i64;
                let key = (power + turns as i64) << shift | rank as i64;
                keys[cell] = K::from(if power > 0 { key } else { BROKEN });
                cells[rank] = cell as u16;
                rank += 1;
            }
        }
        let blocks: Vec<_> = keys.chunks(BLOCK).map(extremes).collect();
        let (boost, turns_left) = (board.boost().into(), turns as i64);
        Self { keys, cells, blocks, touched: 0, broken: Vec::new(), shift, boost, turns_left, len }
    }

    /// Picks the attacker and the target, unless the game is over.
    #[inline(always)]
    pub(super) fn next_attack(&mut self) -> Option<Attack<'_, K>> {
        let (weakest, strongest) = self.extremes();
        if weakest == strongest || self.turns_left == 0 {
            return None;
        }
        let cell =
            |key: K| usize::from(self.cells[(key.into() & ((1 << self.shift) - 1)) as usize]);
        let (attacker, target) = (cell(weakest), cell(strongest));
        let power = (weakest.into() >> self.shift) - self.turns_left + self.boost;
        self.turns_left -= 1;
        // Until the attack is over the attacker looks broken, which shields it from the splash.
        self.keys[attacker] = K::from(BROKEN);
        Some(Attack { roster: self, attacker, target, power })
    }

    #[inline(always)]
    fn extremes(&mut self) -> (K, K) {
        if self.keys.len() <= BLOCK {
            return extremes(&self.keys);
        }
        while self.touched != 0 {
            let block = self.touched.trailing_zeros() as usize;
            self.touched &= self.touched - 1;
            let end = self.keys.len().min((block + 1) * BLOCK);
            self.blocks[block] = extremes(&self.keys[block * BLOCK..end]);
        }
        self.blocks.iter().fold(self.blocks[0], |a, b| (a.0.unsigned_min(b.0), a.1.max(b.1)))
    }

    pub(super) fn powers(&self) -> Vec<u32> {
        let power = |key: &K| (((*key).into() >> self.shift) - self.turns_left).max(0) as u32;
        self.keys[..self.len].iter().map(power).collect()
    }
}

#[inline(always)]
fn extremes<K: Key>(keys: &[K]) -> (K, K) {
    let (mut low, mut high) = ([K::from(BROKEN); LANES], [K::from(BROKEN); LANES]);
    for keys in keys.as_chunks::<LANES>().0 {
        for lane in 0..LANES {
            low[lane] = low[lane].unsigned_min(keys[lane]);
            high[lane] = high[lane].max(keys[lane]);
        }
    }
    (low.into_iter().fold(low[0], K::unsigned_min), high.into_iter().fold(high[0], K::max))
}

/// A turn in progress.
pub(super) struct Attack<'a, K> {
    roster: &'a mut Roster<K>,
    pub(super) attacker: usize,
    pub(super) target: usize,
    power: i64,
}

impl<'a, K: Key> Attack<'a, K> {
    /// Deals half damage, if the turret lives.
    #[inline(always)]
    pub(super) fn graze(&mut self, cell: usize) {
        self.hit(cell, self.power >> 1);
    }

    /// Hits the target and boosts the attacker. Yields the cells that broke in this turn.
    #[inline(always)]
    pub(super) fn finish(mut self) -> impl Iterator<Item = usize> + 'a {
        self.hit(self.target, self.power);
        let roster = self.roster;
        let rank = roster.turns_left;
        roster.keys[self.attacker] = K::from((self.power + rank) << roster.shift | rank);
        roster.cells[rank as usize] = self.attacker as u16;
        roster.touched |= 1 << (self.attacker / BLOCK);
        std::iter::from_fn(|| roster.broken.pop())
    }

    #[inline(always)]
    fn hit(&mut self, cell: usize, damage: i64) {
        let roster = &mut *self.roster;
        let (key, loss) = (roster.keys[cell].into(), (damage + 1) << roster.shift);
        let alive_from = (roster.turns_left + 1) << roster.shift;
        roster.keys[cell] = K::from((key - loss).max(BROKEN));
        roster.touched |= 1 << (cell / BLOCK);
        if (key as u64) < (alive_from + loss) as u64 {
            roster.keys[cell] = K::from(BROKEN);
            roster.broken.push(cell);
        }
    }
}
