//! The largest cases that the tuned solver takes, and a [`Board`] that is made without the reader.
//!
//! The rules' fields have the same limits. They are written again so that a bundle of this solver has
//! nothing of the rules, and a test holds the two together.

use std::fmt;

use gridwalk::Grid;

use crate::Board;

// The tuned solver asserts at compile time that these fit its narrow types.
pub(super) const MAX_ROWS: usize = 150;
pub(super) const MAX_COLS: usize = 150;
/// Each archer needs a column.
pub(super) const MIN_COLS: usize = 3;
/// No [`Board::reach`] is longer.
pub(super) const MAX_REACH: usize = MAX_ROWS + MAX_COLS;

/// Why a board was refused.
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum Error {
    /// The field cannot have this many rows.
    Rows(usize),
    /// The field cannot have this many columns.
    Cols(usize),
    /// The archers' range is 0.
    NoRange,
}

impl fmt::Display for Error {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        match self {
            Self::Rows(n) => write!(f, "N must be 1 to {MAX_ROWS}, not {n}"),
            Self::Cols(m) => write!(f, "M must be {MIN_COLS} to {MAX_COLS}, not {m}"),
            Self::NoRange => f.write_str("D must be at least 1"),
        }
    }
}

impl std::error::Error for Error {}

impl Board {
    /// A board with an enemy on each `true` cell, and archers who shoot as far as `range` (D).
    ///
    /// # Errors
    ///
    /// If the field is too small or too large, or `range` is 0. The message gives the limits.
    pub fn new(enemies: Grid<bool>, range: u32) -> Result<Self, Error> {
        if !(1..=MAX_ROWS).contains(&enemies.rows()) {
            Err(Error::Rows(enemies.rows()))
        } else if !(MIN_COLS..=MAX_COLS).contains(&enemies.cols()) {
            Err(Error::Cols(enemies.cols()))
        } else if range == 0 {
            Err(Error::NoRange)
        } else {
            Ok(Self { enemies, range })
        }
    }

    /// Where the enemies start.
    pub fn enemies(&self) -> &Grid<bool> {
        &self.enemies
    }

    /// How far an archer shoots: D.
    pub fn range(&self) -> u32 {
        self.range
    }

    /// How many columns to either side an archer reaches: D - 1, or less if that is as good.
    pub(super) fn reach(&self) -> usize {
        (self.range as usize - 1).min(self.enemies.rows() + self.enemies.cols())
    }
}
