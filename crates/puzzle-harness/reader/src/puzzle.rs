//! What the harness needs to know of a puzzle.

use std::fmt;
use std::ops::RangeInclusive;

use gridwalk::Grid;
pub use puzzle_rules::Field;
use puzzle_words::{Catalogue, say};

/// A puzzle whose input is a header and a grid of whole numbers, and whose answer is one number.
/// Implement it for the puzzle's validated input type.
pub trait Puzzle: Sized + Send + Sync + 'static {
    /// The name of the binary.
    const NAME: &'static str;
    /// The puzzle's name for people.
    const TITLE: &'static str;
    /// How a case is written.
    const FORMAT: Format;

    /// Builds the puzzle from a case whose numbers are all within the limits of [`FORMAT`](Self::FORMAT).
    ///
    /// # Errors
    ///
    /// With a message for the user, if the case breaks a limit that the format cannot state.
    fn from_case(case: &Case) -> Result<Self, String>;

    /// The answer.
    fn solve(&self) -> i64;

    /// The answer by the simplest means, from which new fixtures get theirs.
    fn solve_plain(&self) -> i64 {
        self.solve()
    }

    /// A promise of the judge's that this case breaks, beyond the ranges in the format.
    fn judge_objection(&self) -> Option<&'static str> {
        None
    }

    /// The puzzle's messages, and the translations of its constants. Without them its own words
    /// are English in every language.
    fn catalogue() -> Option<&'static Catalogue> {
        None
    }
}

/// The numbers of one case. It is displayed in the judge's plain format.
#[derive(Clone, Debug, PartialEq, Eq, Hash)]
pub struct Case {
    /// The first line.
    pub header: Vec<i32>,
    /// The rows below it.
    pub cells: Grid<i32>,
}

impl fmt::Display for Case {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        let rows = (0..self.cells.rows()).map(|row| self.cells.row(row));
        for line in std::iter::once(&self.header[..]).chain(rows) {
            let words: Vec<_> = line.iter().map(i32::to_string).collect();
            writeln!(f, "{}", words.join(" "))?;
        }
        Ok(())
    }
}

/// How a case is written: a header line, then a line for each row.
#[derive(Clone, Debug)]
pub struct Format {
    /// The numbers on the first line.
    pub header: &'static [Field],
    /// Which of them gives the number of rows, counting from 0.
    pub rows: usize,
    /// Which of them gives the number of columns.
    pub cols: usize,
    /// The numbers in the rows.
    pub cell: Field,
    /// A case in the judge's plain format, for `--help`.
    pub example: &'static str,
}

impl Format {
    /// Whether every cell is one digit, so that rows can be written without spaces.
    pub(crate) fn can_pack(&self) -> bool {
        *self.cell.limit.start() >= 0 && *self.cell.limit.end() <= 9
    }

    #[doc(hidden)]
    pub fn names(&self) -> Names {
        let header = self.header.iter().map(|field| field.name).collect::<Vec<_>>().join(" ");
        Names { header, rows: self.header[self.rows].name, cols: self.header[self.cols].name }
    }
}

/// What a format calls its numbers, such as `N M D`, `N` and `M`.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Names {
    /// All of the header's, with spaces between them.
    pub header: String,
    /// The one that counts the rows.
    pub rows: &'static str,
    /// The one that counts the columns.
    pub cols: &'static str,
}

/// A range in words.
pub fn describe(range: &RangeInclusive<i32>) -> String {
    match (*range.start(), *range.end()) {
        (low, i32::MAX) => say!("range-at-least", low),
        (low, high) if low + 1 == high => say!("range-of-two", low, high),
        (low, high) => say!("range", low, high),
    }
}
