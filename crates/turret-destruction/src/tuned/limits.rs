//! The largest cases that the tuned solver takes, and a [`Board`] that is made without the reader.
//!
//! The rules' fields have the same limits. They are written again so that a bundle of this solver has
//! nothing of the rules, and a test holds the two together.

use std::fmt;
use std::ops::RangeInclusive;

use gridwalk::Grid;

use crate::Board;

pub(super) const SIDE: RangeInclusive<i32> = 3..=100;
pub(super) const TURNS: RangeInclusive<i32> = 0..=100_000;
pub(super) const POWER: RangeInclusive<i32> = 0..=1_000_000;

// The tuned solver asserts at compile time that these fit its narrow types.
pub(super) const MAX_SIDE: u64 = *SIDE.end() as u64;
pub(super) const MAX_TURNS: u64 = *TURNS.end() as u64;
pub(super) const MAX_POWER: u64 = *POWER.end() as u64;

const _: () = assert!(*SIDE.start() >= 3, "a turret's eight neighbours must all differ");

/// Why a board was refused.
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum Error {
    /// The board cannot have a side of this length.
    Side(usize),
    /// The game cannot last this many turns.
    Turns(u32),
    /// A turret cannot start with this much power.
    Power(u32),
    /// Every turret is broken.
    NoTurret,
}

impl fmt::Display for Error {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        match self {
            Self::Side(n) => {
                write!(f, "a side must be {} to {}, not {n}", SIDE.start(), SIDE.end())
            }
            Self::Turns(k) => write!(f, "K must be at most {}, not {k}", TURNS.end()),
            Self::Power(power) => write!(f, "power must be at most {}, not {power}", POWER.end()),
            Self::NoTurret => f.write_str("every power is 0; expected at least one living turret"),
        }
    }
}

impl std::error::Error for Error {}

impl Board {
    /// A board on which 0 is a broken turret, for a game of at most `turns` (K) turns.
    ///
    /// # Errors
    ///
    /// If no turret lives, or a side, a power or `turns` is past the limit that the message gives.
    pub fn new(powers: Grid<u32>, turns: u32) -> Result<Self, Error> {
        let mut sides = [powers.rows(), powers.cols()].into_iter();
        if let Some(side) = sides.find(|&side| !SIDE.contains(&(side as i32))) {
            return Err(Error::Side(side));
        }
        match strongest(&powers) {
            0 => Err(Error::NoTurret),
            power if !POWER.contains(&(power as i32)) => Err(Error::Power(power)),
            _ if !TURNS.contains(&(turns as i32)) => Err(Error::Turns(turns)),
            _ => Ok(Self { powers, turns }),
        }
    }

    /// The powers at the start.
    pub fn powers(&self) -> &Grid<u32> {
        &self.powers
    }

    /// The most turns that the game lasts: K.
    pub fn turns(&self) -> u32 {
        self.turns
    }

    /// What an attacker gains: N + M.
    pub(super) fn boost(&self) -> u32 {
        (self.powers.rows() + self.powers.cols()) as u32
    }
}

/// The highest of `powers`.
pub(super) fn strongest(powers: &Grid<u32>) -> u32 {
    powers.cells().iter().copied().fold(0, u32::max)
}
