//! What the harness's feature `cli` adds.

use std::fmt::Debug;
use std::process::ExitCode;

use puzzle_harness::check::Diagnose;
use puzzle_harness::trace::Trace;
use puzzle_harness::{Cli, Puzzle};

use crate::puzzle::Least;

implements!(Cli<Least>: Debug + Default + Send + Sync + Unpin);

fn methods<P: Puzzle, T: Trace, D: Diagnose>() {
    let _: fn() -> Cli<P> = Cli::default;
    let _: fn(Cli<P>, &'static str) -> Cli<P> = Cli::with_version;
    let _: fn(Cli<T>) -> Cli<T> = Cli::with_trace;
    let _: fn(Cli<D>) -> Cli<D> = Cli::with_check;
    let _: fn(Cli<P>) -> ExitCode = Cli::run;
}

mod solver {
    pub(super) fn solve(input: &str) -> Result<String, Box<dyn std::error::Error>> {
        Ok(input.into())
    }
}

mod generator {
    pub(super) use super::solver::solve;

    pub(super) fn generate(rng: &mut fastrand::Rng, size: usize) -> String {
        rng.usize(..size).to_string()
    }
}

const _: fn() -> ExitCode = {
    puzzle_harness::main!(solver);
    main
};

const _: fn() -> ExitCode = {
    puzzle_harness::main!(generator);
    main
};
