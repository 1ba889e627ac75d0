//! Looking inside a running program: where it fails, and what it keeps in a table of numbers.

use gridwalk::{Grid, Pos};

use crate::source::CaseLayout;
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
    fn failing_calls(&self, _: &[u8], _: Limits) -> Result<Vec<u32>, Error> {
        Ok(Vec::new())
    }

    /// Where the program ends up with a table of which most cells are close to the query's, best
    /// first. Some may be copies, so the caller must confirm one on other inputs.
    fn find_tables(&self, query: Query) -> Result<Vec<Place>, Error>;

    /// The table at `place` when the program has printed its answer.
    fn read_table(&self, place: &Place, query: Query) -> Result<(Run, Option<Grid<i64>>), Error>;

    /// Every change of a cell of the table at a place, in order. The first ones may come from
    /// the statements that read the input.
    fn watch_table(&self, _: &Place, _: Query) -> Result<Vec<Write>, Error> {
        Ok(Vec::new())
    }
}

/// A run in which a table is sought.
#[derive(Clone, Copy)]
pub struct Query<'a> {
    /// What the program is sent.
    pub input: &'a [u8],
    /// The table that it should end with. Its own is read at this size.
    pub like: &'a Grid<i64>,
    /// When it is stopped.
    pub limits: Limits,
}

/// Where a program keeps a table.
#[derive(Clone, Debug, Default)]
pub struct Place {
    pub(crate) variable: String,
    pub(crate) layout: CaseLayout,
}

/// A change of one cell of a table.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Write {
    /// The source line that made it, and then those of the calls that led there, none twice. Empty if
    /// it was not made by a plain statement, but in a condition or a declaration.
    pub lines: Vec<u32>,
    /// The cell, from 0 however the program counts.
    pub cell: Pos,
    /// What the cell held.
    pub before: i64,
    /// What it holds now.
    pub after: i64,
}
