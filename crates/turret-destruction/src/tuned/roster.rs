//! The turrets as integers that sort from weakest to strongest.
//!
//! A hit is one subtraction, which leaves the rank as it is:
//!
//! ```text
//!          sign   level                                rank
//! key      0      power + turns still to come + boost  who wins a tie
//! loss     0      damage + 1                           0
//! ```
//!
//! - The *level* makes repair free. That adds 1 as a turn goes by, so a repaired turret's level
//!   stays as it is; a turret that is hit loses 1 more instead. Nobody is weaker than the attacker
//!   was, so no hit leaves a power below minus the boost, and no level is negative.
//! - The *rank* settles every tie. Turrets start with ranks from K upwards, in order of position.
//!   An attacker takes the number of turns still to come, which is lower than every rank so far.
//!   No two are equal, so a rank also tells the cell.
//!
//! A broken turret is -1: low as a signed number and high as an unsigned one. The attacker is thus
//! the unsigned minimum and the target the signed maximum, in a loop that has no branch and becomes
//! vector code. A turret that a hit leaves without power is weaker than any other, so the next scan
//! finds it, and only then is it marked as broken.

use std::ops::Sub;

use gridwalk::Pos;

use super::limits::{MAX_POWER, MAX_SIDE, MAX_TURNS, strongest};
use super::{Arena, Slot, Standing};
use crate::Board;

/// `i32` where keys fit in it, which halves the scan, and otherwise `i64`.
pub(super) trait Key: Copy + Ord + Into<i64> + Sub<Output = Self> {
    const BROKEN: Self;
    fn narrow(key: i64) -> Self;
    fn unsigned_min(self, other: Self) -> Self;
}

impl Key for i32 {
    const BROKEN: Self = -1;
    fn narrow(key: i64) -> Self {
        key as Self
    }
    fn unsigned_min(self, other: Self) -> Self {
        (self as u32).min(other as u32) as Self
    }
}

impl Key for i64 {
    const BROKEN: Self = -1;
    fn narrow(key: i64) -> Self {
        key
    }
    fn unsigned_min(self, other: Self) -> Self {
        (self as u64).min(other as u64) as Self
    }
}

/// The weakest and the strongest of some turrets.
#[derive(Clone, Copy)]
pub(super) struct Extremes<K> {
    pub(super) weakest: K,
    pub(super) strongest: K,
}

impl<K: Key> Extremes<K> {
    pub(super) const NONE: Self = Self { weakest: K::BROKEN, strongest: K::BROKEN };

    #[inline(always)]
    pub(super) fn of(keys: &[K]) -> Self {
        keys.iter().fold(Self::NONE, |all, &key| all.merge(Self { weakest: key, strongest: key }))
    }

    #[inline(always)]
    pub(super) fn merge(self, other: Self) -> Self {
        let weakest = self.weakest.unsigned_min(other.weakest);
        Self { weakest, strongest: self.strongest.max(other.strongest) }
    }
}

/// No level is ever higher. The highest rises only when a boost takes the attacker past its target,
/// which then breaks; so it rises at most once a turn and once a turret.
const fn top_level(strongest: u64, turns: u64, cells: u64, boost: u64) -> u64 {
    let rises = if turns < cells { turns } else { cells };
    strongest + turns + (rises + 1) * boost
}

const fn bits(number: u64) -> u32 {
    u64::BITS - number.leading_zeros()
}

const _: () = {
    let (cells, boost) = (MAX_SIDE * MAX_SIDE, 2 * MAX_SIDE);
    let level = top_level(MAX_POWER, MAX_TURNS, cells, boost);
    assert!(bits(level) + bits(MAX_TURNS + cells) < i64::BITS, "a key must fit in an i64");
    assert!(level <= i32::MAX as u64, "a power must fit in an i32");
};

fn rank_bits(board: &Board) -> u32 {
    bits(u64::from(board.turns()) + board.powers().cells().len() as u64)
}

/// The size of the largest key.
pub(super) fn bits_needed(board: &Board) -> u32 {
    let (strongest, cells) =
        (strongest(board.powers()).into(), board.powers().cells().len() as u64);
    bits(top_level(strongest, board.turns().into(), cells, board.boost().into())) + rank_bits(board)
}

/// What keys mean at this point of a game.
pub(super) struct Roster {
    /// Where the turret of each rank stands.
    slots: Vec<Slot>,
    rank_bits: u32,
    boost: i64,
    turns_left: i64,
    /// The lowest power of any turret that has been struck off, or 0.
    lowest: i64,
    turns: i64,
}

impl Roster {
    /// The roster before the first turn, which puts each living turret's key in `arena`.
    pub(super) fn new<K: Key>(board: &Board, arena: &mut impl Arena<K>) -> Self {
        let (powers, turns) = (board.powers(), board.turns());
        let (rows, cols) = (powers.rows(), powers.cols());
        let mut roster = Self {
            slots: Vec::with_capacity(turns as usize + rows * cols),
            rank_bits: rank_bits(board),
            boost: board.boost().into(),
            turns_left: turns.into(),
            lowest: 0,
            turns: turns.into(),
        };
        roster.slots.resize(turns as usize, 0);
        // The larger row + column is the weaker, and then the larger column.
        for diagonal in (0..rows + cols - 1).rev() {
            for col in (diagonal.saturating_sub(rows - 1)..cols.min(diagonal + 1)).rev() {
                let pos = Pos::new((diagonal - col) as i32, col as i32);
                if powers[pos] > 0 {
                    let (slot, rank) = (arena.slot(pos), roster.slots.len() as i64);
                    arena.set(slot, roster.key(powers[pos].into(), rank));
                    roster.slots.push(slot);
                }
            }
        }
        roster
    }

    #[inline(always)]
    pub(super) fn is_over(&self) -> bool {
        self.turns_left == 0
    }

    #[inline(always)]
    pub(super) fn slot<K: Key>(&self, key: K) -> Slot {
        self.slots[self.rank(key) as usize]
    }

    #[inline(always)]
    fn rank<K: Key>(&self, key: K) -> i64 {
        key.into() & ((1 << self.rank_bits) - 1)
    }

    /// Notes that a turret is broken, and gives its slot.
    #[inline(always)]
    pub(super) fn strike_off<K: Key>(&mut self, key: K) -> Slot {
        self.lowest = self.lowest.min(self.power(key));
        self.slot(key)
    }

    #[inline(always)]
    pub(super) fn standing<K: Key>(&self, key: K) -> Standing {
        let power = if key == K::BROKEN { self.lowest } else { self.power(key) };
        (power as i32, (self.turns - self.rank(key)).max(0) as i32)
    }

    /// It is 0 or less for a broken turret.
    #[inline(always)]
    pub(super) fn power<K: Key>(&self, key: K) -> i64 {
        (key.into() >> self.rank_bits) - self.turns_left - self.boost
    }

    /// What a hit takes from a key: the damage, and this turn's repair.
    #[inline(always)]
    pub(super) fn loss<K: Key>(&self, damage: i64) -> K {
        K::narrow((damage + 1) << self.rank_bits)
    }

    /// Counts a turn as played, and gives the new key of its attacker.
    #[inline(always)]
    pub(super) fn end_turn<K: Key>(&mut self, attacker: Slot, power: i64) -> K {
        self.turns_left -= 1;
        self.slots[self.turns_left as usize] = attacker;
        self.key(power, self.turns_left)
    }

    #[inline(always)]
    fn key<K: Key>(&self, power: i64, rank: i64) -> K {
        K::narrow((power + self.turns_left + self.boost) << self.rank_bits | rank)
    }
}
