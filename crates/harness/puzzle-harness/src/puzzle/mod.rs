//! The two kinds of puzzle, as the command line meets them: one on the kit, and one from text to text.

mod kit;
mod plain;

use anyhow::Result;
use indicatif::ProgressBar;
pub(crate) use kit::KitPuzzle;
pub(crate) use plain::Generator;
pub use plain::PlainPuzzle;
use puzzle_check::Judge;
use puzzle_golden::Comparison;

/// What solving, `test` and `check` need of a puzzle.
pub(crate) trait Puzzle: Sync {
    /// Its name for people.
    fn title(&self) -> String;

    /// The limits that a program is held to, if they are known.
    fn judge(&self) -> Option<Judge>;

    /// What to tell someone who is to type the input.
    fn prompt(&self) -> String;

    /// Whether someone who has typed `input` at a terminal may have more to type.
    fn wants_more(&self, input: &[u8]) -> bool;

    /// The output for `input`. With `is_strict`, only if the judge could have set it.
    fn solve(&self, input: &[u8], is_strict: bool, progress: Progress) -> Result<Solved>;

    /// Which outputs are as right as the expected one.
    fn comparison(&self) -> Comparison;

    /// What a judge would send for a file with this text.
    fn as_sent(&self, input: &str) -> Sent;
}

/// Makes a bar for this many cases.
pub(crate) type Progress<'a> = &'a dyn Fn(usize) -> ProgressBar;

pub(crate) struct Solved {
    pub(crate) output: String,
    /// Remarks on the input, for standard error.
    pub(crate) notes: Vec<String>,
}

/// An input in the judge's plain format.
pub(crate) struct Sent {
    /// Without a count.
    pub(crate) cases: Vec<String>,
    /// Whether the file has a count.
    pub(crate) is_counted: bool,
    /// What of the file is left out.
    pub(crate) notes: Vec<String>,
}

impl Sent {
    /// A text that is sent as it is.
    fn verbatim(input: &str) -> Self {
        Self { cases: vec![input.into()], is_counted: false, notes: Vec::new() }
    }
}
