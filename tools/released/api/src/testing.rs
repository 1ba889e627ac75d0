//! `puzzle_harness::testing`

use std::error::Error;
use std::fmt::Debug;
use std::path::Path;
use std::process::ExitCode;

use gridwalk::Grid;
use puzzle_harness::check::Diagnose;
use puzzle_harness::testing::{diagnoses, golden, golden_plain, inputs, mistakes, translations};
use puzzle_harness::{Cli, Puzzle};

fn of_folders<P: Puzzle, Folder: AsRef<Path>>() {
    let _: fn(&'static str, Folder) -> ExitCode = golden::<P>;
    let _: fn(&'static str, Folder) -> ExitCode = golden_plain;
    let _: fn(Folder) -> Result<Vec<(String, String)>, Box<dyn Error>> = inputs;
    let _: fn(&Cli<P>, Folder) = translations::<P>;
}

fn of_mistakes<P: Puzzle, M: Copy + Debug>() {
    let _: fn(
        &'static str,
        &'static str,
        &[(M, &'static str)],
        fn(&P, Option<M>) -> i64,
    ) -> ExitCode = mistakes::<P, M>;
}

fn of_diagnoses<P: Diagnose, M: Copy + Debug + Send + Sync + 'static>() {
    type Played = (i64, Option<Grid<i64>>);
    let _: fn(&'static str, &[(M, &'static str)], fn(&P, Option<M>) -> Played) -> ExitCode =
        diagnoses::<P, M>;
}
