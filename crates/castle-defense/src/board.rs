//! The validated input.

use std::fmt;
use std::ops::RangeInclusive;

use gridwalk::Grid;

pub(crate) const ROWS: RangeInclusive<i32> = 1..=150;
pub(crate) const COLS: RangeInclusive<i32> = 3..=150;
pub(crate) const RANGE: RangeInclusive<i32> = 1..=i32::MAX;

// The tuned solver asserts at compile time that these fit its narrow types.
pub(crate) const MAX_ROWS: usize = *ROWS.end() as usize;
pub(crate) const MAX_COLS: usize = *COLS.end() as usize;
/// No [`Board::reach`] is longer.
pub(crate) const MAX_REACH: usize = MAX_ROWS + MAX_COLS;

const _: () = assert!(*COLS.start() >= 3, "each archer needs a column");

/// The columns of the three archers.
pub type Placement = [usize; 3];

/// Why a board or a placement was refused.
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum Error {
    /// The field cannot have this many rows.
    Rows(usize),
    /// The field cannot have this many columns.
    Cols(usize),
    /// The archers' range is 0.
    NoRange,
    /// These are not three different columns of the field.
    Placement(Placement),
}

impl fmt::Display for Error {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        match self {
            Self::Rows(n) => write!(f, "N must be {} to {}, not {n}", ROWS.start(), ROWS.end()),
            Self::Cols(m) => write!(f, "M must be {} to {}, not {m}", COLS.start(), COLS.end()),
            Self::NoRange => write!(f, "D must be at least {}", RANGE.start()),
            Self::Placement(_) => f.write_str("the archers need three different columns"),
        }
    }
}

impl std::error::Error for Error {}

/// A field of enemies and the archers' range, both within the solvers' limits.
#[derive(Clone, Debug, PartialEq, Eq, Hash)]
pub struct Board {
    pub(crate) enemies: Grid<bool>,
    pub(crate) range: u32,
}

impl Board {
    /// A board with an enemy on each `true` cell, and archers who shoot as far as `range` (D).
    ///
    /// # Errors
    ///
    /// If the field is too small or too large, or `range` is 0. The message gives the limits.
    pub fn new(enemies: Grid<bool>, range: u32) -> Result<Self, Error> {
        if !ROWS.contains(&(enemies.rows() as i32)) {
            Err(Error::Rows(enemies.rows()))
        } else if !COLS.contains(&(enemies.cols() as i32)) {
            Err(Error::Cols(enemies.cols()))
        } else if range < *RANGE.start() as u32 {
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
    pub(crate) fn reach(&self) -> usize {
        (self.range as usize - 1).min(self.enemies.rows() + self.enemies.cols())
    }

    /// Every way to place the archers, in ascending order.
    pub fn placements(&self) -> impl Iterator<Item = Placement> + use<> {
        let cols = self.enemies.cols();
        (0..cols).flat_map(move |a| {
            (a + 1..cols).flat_map(move |b| (b + 1..cols).map(move |c| [a, b, c]))
        })
    }
}
