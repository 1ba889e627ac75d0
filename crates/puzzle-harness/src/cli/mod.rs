//! The command line. Each sub-command has a module with its options and its `run`.

mod action;
mod app;
mod candidate;
mod check;
mod errors;
mod generate;
mod help;
mod language;
mod options;
pub(crate) mod plain;
mod progress;
mod slips;
mod solve;
pub(crate) mod solver;
mod source;
mod test;
mod trace;
mod usage;

use std::marker::PhantomData;
use std::process::ExitCode;
use std::sync::Arc;

use app::App;
use puzzle_check::{Diagnose, Drafted};
use puzzle_replay::older::Trace;
use puzzle_words::Constant;
use solver::Cases;

use crate::Puzzle;

/// A puzzle's binary. The default one solves, and has the sub-command `test`.
///
/// The exit status is 0 if all is well, 1 if `test` or `check` found a failure, 2 for bad input or
/// usage, and 3 if `check` could not test enough to tell.
#[derive(Debug)]
#[must_use]
pub struct Cli<P> {
    app: App,
    /// Lists of the puzzle's words that these commands show, for `testing::translations`.
    pub(crate) constants: Vec<fn() -> Vec<Constant>>,
    puzzle: PhantomData<P>,
}

impl<P: Puzzle> Default for Cli<P> {
    fn default() -> Self {
        Self {
            app: App::new(P::NAME, Arc::new(Cases::<P>(PhantomData))),
            constants: vec![puzzle_reader::constants::of_puzzle::<P>],
            puzzle: PhantomData,
        }
    }
}

impl<P: Puzzle> Cli<P> {
    /// Has `--version` give the puzzle's own version, `env!("CARGO_PKG_VERSION")`, and not the
    /// harness's.
    pub fn with_version(mut self, version: &'static str) -> Self {
        self.app.version = version;
        self
    }

    /// Adds `trace`.
    pub fn with_trace(mut self) -> Self
    where
        P: Trace,
    {
        self.app.add(trace::action::<P>());
        self.constants.push(puzzle_replay::older::constants::<P>);
        self
    }

    /// Adds `check` and `gen`.
    pub fn with_check(mut self) -> Self
    where
        P: Diagnose,
    {
        self.app.add(check::action(Drafted::<P>::new(), P::JUDGE));
        self.app.judge = Some(P::JUDGE);
        self.constants.push(puzzle_check::constants::of_diagnose::<P>);
        self.app.add(generate::drafted::<P>());
        self
    }

    /// Does what the process's arguments ask.
    pub fn run(self) -> ExitCode {
        self.app.run()
    }
}
