//! The largest cases that the tuned solver takes, and a [`Board`] that is made without the reader.
//!
//! The rules' fields have the same limits. They are written again so that a bundle of this solver has
//! nothing of the rules, and a test holds the two together.

use std::fmt;

use gridwalk::Grid;

use crate::Board;

/// A turret's eight neighbours must all differ.
pub(super) const MIN_SIDE: u64 = 3;
// The tuned solver asserts at compile time that these fit its narrow types.
pub(super) const MAX_SIDE: u64 = 100;
pub(super) const MAX_TURNS: u64 = 100_000;
pub(super) const MAX_POWER: u64 = 1_000_000;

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
            Self::Side(n) => write!(f, "a side must be {MIN_SIDE} to {MAX_SIDE}, not {n}"),
            Self::Turns(k) => write!(f, "K must be at most {MAX_TURNS}, not {k}"),
            Self::Power(power) => write!(f, "power must be at most {MAX_POWER}, not {power}"),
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
        if let Some(side) = sides.find(|&side| !(MIN_SIDE..=MAX_SIDE).contains(&(side as u64))) {
            return Err(Error::Side(side));
        }
        match strongest(&powers) {
            0 => Err(Error::NoTurret),
            power if u64::from(power) > MAX_POWER => Err(Error::Power(power)),
            _ if u64::from(turns) > MAX_TURNS => Err(Error::Turns(turns)),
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
