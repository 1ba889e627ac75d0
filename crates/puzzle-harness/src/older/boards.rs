//! [`Boards`]: what a puzzle knows of the board that its programs keep.

use gridwalk::{Grid, Pos};
use puzzle_reader::Case;

/// What a puzzle knows of the board that its programs keep, a number to a cell.
pub trait Boards: Sync {
    /// Which number of the header is the number of turns, from 0.
    fn turns_field(&self) -> usize;

    /// A legal case by which to find a program's board: one turn, not square, with numbers that are
    /// far apart and of which few change by much.
    fn landmark(&self) -> Case;

    /// The board when the game of a legal `case` ends.
    fn last(&self, case: &Case) -> Grid<i64>;

    /// What a number in a program's board stands for, where several stand for the same.
    fn meaning(&self, number: i64) -> i64 {
        number
    }

    /// The answer of a game that ends with `board`.
    fn answer(&self, board: &Grid<i64>) -> i64;

    /// What is wrong with `boards`, the program's own after each turn of `case`. It is ignored:
    /// a check goes by the clues.
    fn symptoms(&self, case: &Case, boards: &[Grid<i64>]) -> Vec<Symptom>;
}

/// A cell that is wrong after a turn.
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct Symptom {
    /// Counts from 1.
    pub turn: usize,
    /// The cell.
    pub cell: Pos,
    /// Its part in the turn, such as "the attacker".
    pub role: &'static str,
    /// What could have caused it, the narrowest explanation first. Empty if nothing is known.
    pub signs: Vec<Sign>,
}

impl Symptom {
    /// A symptom with these fields.
    pub fn new(turn: usize, cell: Pos, role: &'static str, signs: Vec<Sign>) -> Self {
        Self { turn, cell, role, signs }
    }
}

/// One way of breaking a rule that a board can show.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
#[non_exhaustive]
pub struct Sign {
    /// The id of the rule.
    pub rule: &'static str,
    /// How the cell comes to be wrong.
    pub cause: Cause,
    /// What the program did, as a whole sentence.
    pub what: &'static str,
}

impl Sign {
    /// A sign with these fields.
    pub const fn new(rule: &'static str, cause: Cause, what: &'static str) -> Self {
        Self { rule, cause, what }
    }
}

/// How a cell comes to be wrong.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
#[non_exhaustive]
pub enum Cause {
    /// A statement changed it, and should not have, or not so.
    Write,
    /// No statement changed it as one should have.
    Missing,
    /// The statements that changed it carried out a wrong choice, which was made elsewhere.
    Choice,
}
