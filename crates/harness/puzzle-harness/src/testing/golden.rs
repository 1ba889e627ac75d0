//! Each fixture of a puzzle on the kit as a test of the real binary.

use std::path::Path;
use std::process::ExitCode;

use indicatif::ProgressBar;

use crate::kit::Kit;
use crate::puzzle::{KitPuzzle, Puzzle};

/// Makes each pair in `dir` a test of that name, which runs `binary`.
///
/// With the environment variable `BLESS` set, a missing `.out` file is first written from the rules,
/// and not from [`Kit::solve`], which the fixture is to test. One that exists is never changed.
pub fn golden<K: Kit>(binary: &'static str, dir: impl AsRef<Path>) -> ExitCode {
    let rules = KitPuzzle::by_rules::<K>();
    let reference =
        |input: &str| Ok(rules.solve(input.as_bytes(), false, &|_| ProgressBar::hidden())?.output);
    puzzle_golden::golden_with(binary, K::COMPARISON, dir.as_ref(), reference)
}
