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
//! A broken turret is negative: low as a signed number and high as an unsigned one. The attacker is
//! thus the unsigned minimum and the target the signed maximum, in a loop that has no branch and
//! becomes vector code. A board of several blocks scans only those that the last turn touched.
//!
//! A hit is a bare subtraction. A turret that it leaves without power is weaker than any other, so
//! the next scan finds it, and only then is it marked as broken.

use crate::Board;
use crate::board::strongest;

/// Keys are scanned this many at a time.
const LANES: usize = 32;
/// Keys in a block.
const BLOCK: usize = 256;
const BROKEN: i64 = -1;

/// `i32` where keys fit in it, which halves the scan, and otherwise `i64`.
pub(super) trait Key: Copy + Ord + Into<i64> {
    /// How low a broken turret's key may sink.
    const FLOOR: i64;
    fn narrow(key: i64) -> Self;
    fn unsigned_min(self, other: Self) -> Self;
}

impl Key for i32 {
    const FLOOR: i64 = Self::MIN as i64;
    fn narrow(key: i64) -> Self {
        key as Self
    }
    fn unsigned_min(self, other: Self) -> Self {
        (self as u32).min(other as u32) as Self
    }
}

impl Key for i64 {
    const FLOOR: i64 = Self::MIN / 2;
    fn narrow(key: i64) -> Self {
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

/// Who attacks whom, and with what power.
pub(super) struct Attack {
    pub(super) attacker: usize,
    pub(super) target: usize,
    pub(super) power: i64,
}

/// With `BLOCKS` off, every scan covers the whole board and a hit has nothing to note.
pub(super) struct Roster<K, const BLOCKS: bool> {
    /// By cell, and padded with broken turrets to whole lanes.
    keys: Vec<K>,
    /// The cell of each rank.
    cells: Vec<u16>,
    /// The weakest and the strongest of each block, unless it has been hit since.
    blocks: Vec<Option<(K, K)>>,
    shift: u32,
    boost: i64,
    turns_left: i64,
}

impl<K: Key, const BLOCKS: bool> Roster<K, BLOCKS> {
    #[inline(always)]
    pub(super) fn new(board: &Board) -> Self {
        let (powers, turns, shift) = (board.powers(), board.turns() as usize, rank_bits(board));
        let (rows, cols, len) = (powers.rows(), powers.cols(), powers.cells().len());
        let mut keys = vec![K::narrow(BROKEN); len.next_multiple_of(LANES)];
        let mut cells = vec![0; turns + len];
        let mut rank = turns;
        for diagonal in (0..rows + cols - 1).rev() {
            for col in (diagonal.saturating_sub(rows - 1)..cols.min(diagonal + 1)).rev() {
                let cell = (diagonal - col) * cols + col;
                let power = i64::from(powers.cells()[cell]);
                let key = (power + turns as i64) << shift | rank as i64;
                keys[cell] = K::narrow(if power > 0 { key } else { BROKEN });
                cells[rank] = cell as u16;
                rank += 1;
            }
        }
        let blocks = vec![None; len.div_ceil(BLOCK)];
        Self { keys, cells, blocks, shift, boost: board.boost().into(), turns_left: turns as i64 }
    }

    /// Reports the turrets that the last turn broke, then begins a turn unless the game is over.
    #[inline(always)]
    pub(super) fn begin_attack(&mut self, mut broke: impl FnMut(usize)) -> Option<Attack> {
        loop {
            let (weakest, strongest) = self.extremes();
            if weakest == strongest || self.turns_left == 0 {
                return None;
            }
            let (attacker, power) = (self.cell(weakest), self.power(weakest));
            // A living attacker also looks broken for now, which shields it from the splash.
            self.set(attacker, BROKEN);
            if power > 0 {
                return Some(Attack {
                    attacker,
                    target: self.cell(strongest),
                    power: power + self.boost,
                });
            }
            broke(attacker);
        }
    }

    /// Takes `damage` and this turn's repair from a turret. One that is broken stays negative, and
    /// one that lives keeps its rank.
    #[inline(always)]
    pub(super) fn hit(&mut self, cell: usize, damage: i64) {
        let key = self.keys[cell].into();
        let floor = key & (K::FLOOR | self.rank_mask());
        self.set(cell, floor.max(key - ((damage + 1) << self.shift)));
    }

    /// Hits the target, and puts the attacker back with its boost.
    #[inline(always)]
    pub(super) fn finish(&mut self, attack: &Attack) {
        self.hit(attack.target, attack.power);
        self.turns_left -= 1;
        let rank = self.turns_left;
        self.set(attack.attacker, (attack.power + rank) << self.shift | rank);
        self.cells[rank as usize] = attack.attacker as u16;
    }

    /// The power in each cell, padding included.
    #[inline(always)]
    pub(super) fn powers(&self) -> impl Iterator<Item = u32> + '_ {
        self.keys.iter().map(|&key| self.power(key).max(0) as u32)
    }

    fn rank_mask(&self) -> i64 {
        (1 << self.shift) - 1
    }

    fn cell(&self, key: K) -> usize {
        self.cells[(key.into() & self.rank_mask()) as usize].into()
    }

    fn power(&self, key: K) -> i64 {
        (key.into() >> self.shift) - self.turns_left
    }

    #[inline(always)]
    fn set(&mut self, cell: usize, key: i64) {
        self.keys[cell] = K::narrow(key);
        if BLOCKS {
            self.blocks[cell / BLOCK] = None;
        }
    }

    #[inline(always)]
    fn extremes(&mut self) -> (K, K) {
        if !BLOCKS {
            return extremes(&self.keys);
        }
        let mut all = extremes::<K>(&[]);
        for (known, keys) in self.blocks.iter_mut().zip(self.keys.chunks(BLOCK)) {
            let (low, high) = match *known {
                Some(known) => known,
                None => *known.insert(extremes(keys)),
            };
            all = (all.0.unsigned_min(low), all.1.max(high));
        }
        all
    }
}

/// The weakest and the strongest of `keys`.
#[inline(always)]
fn extremes<K: Key>(keys: &[K]) -> (K, K) {
    let none = (K::narrow(BROKEN), K::narrow(BROKEN));
    let keys = keys.as_chunks::<LANES>().0.as_flattened();
    keys.iter().fold(none, |(low, high), &key| (low.unsigned_min(key), high.max(key)))
}
