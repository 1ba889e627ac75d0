//! Runs someone else's program on an input. It knows no puzzle.
//!
//! Whoever judges the runs depends on the [`Runner`] trait alone, and so can be tested without a
//! process. [`Program`] runs a command, and [`Source`] builds and runs a file of Python, Java, C
//! or C++.

mod crash;
mod error;
mod inspect;
mod language;
mod process;
mod source;

use std::time::Duration;

pub use crash::Crash;
pub use error::Error;
pub use inspect::{Inspector, Query, Variable};
pub use language::SourceLanguage;
pub use process::{Program, catch_interrupts};
#[cfg(any(test, fuzzing))]
pub use source::fuzzing::edit_every_way;
pub use source::{Listing, Source, Warning, as_written};

static WORDS: puzzle_words::Catalogue = puzzle_words::catalogue!["runner"];

/// A program that prints more than this many bytes is stopped.
pub const OUTPUT_CAP: usize = 16 << 20;
/// How many bytes of the end of standard error are kept.
pub const STDERR_TAIL: usize = 4 << 10;

/// A program that can be run many times, and several times at once.
pub trait Runner: Sync {
    /// Runs the program on `input`, perhaps in a process that is kept warm between runs.
    ///
    /// # Errors
    ///
    /// If there was no run to judge. A program that fails is no error.
    fn run(&self, input: &[u8], limits: Limits) -> Result<Run, Error>;

    /// Runs the program in a process of its own, as a judge does.
    ///
    /// # Errors
    ///
    /// As [`run`](Self::run).
    fn run_fresh(&self, input: &[u8], limits: Limits) -> Result<Run, Error> {
        self.run(input, limits)
    }

    /// A way to look inside the program, if there is one.
    fn inspector(&self) -> Option<&dyn Inspector> {
        None
    }
}

/// When a run is stopped.
#[derive(Clone, Copy, Debug)]
pub struct Limits {
    /// The most CPU time that it may take. It may sleep or wait for a little longer than that.
    pub time: Duration,
    /// The most bytes of memory that it may use.
    pub memory: u64,
}

/// What a program did with one input.
#[derive(Clone, Debug, Default)]
pub struct Run {
    /// How it ended.
    pub end: End,
    /// Its standard output, also if it was stopped.
    pub stdout: Vec<u8>,
    /// The end of its standard error.
    pub stderr: Vec<u8>,
    /// How long it worked, or slept if that is longer, up to the limit.
    pub time: Duration,
    /// The most bytes of memory that it used, if that is known.
    pub memory: Option<u64>,
}

/// How a run ended.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub enum End {
    /// By itself, with exit status 0.
    #[default]
    Finished,
    /// By itself, and badly.
    Crashed(Crash),
    /// It was stopped at the time limit.
    TimedOut,
    /// It went past the memory limit.
    OutOfMemory,
    /// It was stopped after [`OUTPUT_CAP`] bytes.
    Flooded,
}

impl End {
    fn of_status(status: i32) -> Self {
        if status == 0 { Self::Finished } else { Self::Crashed(Crash::Status(status)) }
    }
}

#[cfg(test)]
mod tests {
    use puzzle_words::Language::Korean;

    #[test]
    fn every_message_is_in_every_language() {
        puzzle_words::translations::assert_whole(&super::WORDS, "src", &[]);
        assert_eq!(Korean.during(|| super::Error::Interrupted.to_string()), "중단되었습니다.");
    }
}
