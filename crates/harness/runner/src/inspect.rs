//! Looking inside a running program: where it fails, and what it keeps in a table of numbers.

use crate::{Error, Limits, Run};

/// Looks inside a program, with no edit by its author.
///
/// Each method runs the program once. It fails only as [`Runner::run`](crate::Runner::run) does:
/// what cannot be found out is `None` or empty. Lines count from 1.
#[expect(clippy::missing_errors_doc, reason = "told once, above")]
pub trait Inspector: Sync {
    /// The innermost line of the source file at which the program crashes, and then the lines of the
    /// calls that led there. If it is stopped instead, the first is a line of the loop or recursion in
    /// which it was busy. No line is given twice, so a recursion is folded.
    fn failing_calls(&self, input: &[u8], limits: Limits) -> Result<Vec<u32>, Error>;

    /// Where the program ends up with a table of which most cells are close to `like`'s, best
    /// first. Some may be copies, so the caller must confirm one on other inputs.
    fn find_tables(&self, input: &[u8], like: &Table, limits: Limits) -> Result<Vec<Place>, Error>;

    /// The table at `place` when the program has printed its answer.
    fn read_table(
        &self,
        place: &Place,
        input: &[u8],
        rows: usize,
        cols: usize,
        limits: Limits,
    ) -> Result<(Run, Option<Table>), Error>;

    /// Every change of a cell of the table at `place`, in order. The first ones may come from
    /// the statements that read the input. Empty if they cannot be told.
    ///
    /// With each come the lines of the calls that led to it, the innermost first. No line is given
    /// twice, nor is the write's own. A write with no line has no calls.
    fn watch_calls(
        &self,
        place: &Place,
        input: &[u8],
        rows: usize,
        cols: usize,
        limits: Limits,
    ) -> Result<Vec<(Write, Vec<u32>)>, Error>;
}

/// A rectangle of numbers.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Table {
    /// Its height.
    pub rows: usize,
    /// Its width.
    pub cols: usize,
    /// Its numbers, row after row.
    pub cells: Vec<i64>,
}

/// Where a program keeps a table. Only the [`Inspector`] that made it knows what it means.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Place(String);

impl Place {
    /// The place that an inspector knows by `key`.
    pub fn new(key: impl Into<String>) -> Self {
        Self(key.into())
    }

    /// What it was made from.
    pub(crate) fn key(&self) -> &str {
        &self.0
    }
}

/// A change of one cell of a table.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Write {
    /// The source line that made it, from 1. Unknown if it was not made by a plain statement, but
    /// in a condition or a declaration.
    pub line: Option<u32>,
    /// The cell's row, from 0 however the program counts.
    pub row: usize,
    /// The cell's column, from 0.
    pub col: usize,
    /// What the cell held.
    pub before: i64,
    /// What it holds now.
    pub after: i64,
}
