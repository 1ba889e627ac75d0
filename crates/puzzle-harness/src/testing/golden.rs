//! Each fixture of a [`Puzzle`] as a test of the real binary.

use std::path::Path;
use std::process::ExitCode;

use puzzle_golden::output::answer_lines;

use crate::Puzzle;
use crate::input::{Input, read};

/// Makes each pair in `dir` a test of that name, which runs `binary`.
///
/// With the environment variable `BLESS` set, a missing `.out` file is first written from
/// [`Puzzle::solve_plain`], and named. One that exists is never changed.
pub fn golden<P: Puzzle>(binary: &'static str, dir: impl AsRef<Path>) -> ExitCode {
    let reference = |input: &str| {
        let Input { cases, numbered, .. } = read::<P>(input.as_bytes())?;
        Ok(answer_lines(&cases.iter().map(P::solve_plain).collect::<Vec<_>>(), numbered))
    };
    puzzle_golden::golden_with(binary, dir.as_ref(), reference)
}
