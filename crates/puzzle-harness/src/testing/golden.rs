//! Each fixture of a [`Puzzle`] as a test of the real binary.

use std::marker::PhantomData;
use std::path::Path;
use std::process::ExitCode;

use crate::Puzzle;
use crate::cli::solver::{Cases, Manner, Solver};

/// Makes each pair in `dir` a test of that name, which runs `binary`.
///
/// With the environment variable `BLESS` set, a missing `.out` file is first written from
/// [`Puzzle::solve_plain`], and named. One that exists is never changed.
pub fn golden<P: Puzzle>(binary: &'static str, dir: impl AsRef<Path>) -> ExitCode {
    let reference = |input: &str| {
        Ok(Cases::<P>(PhantomData).solve(input.as_bytes(), Manner::Reference)?.output)
    };
    puzzle_golden::golden_with(binary, dir.as_ref(), reference)
}
