//! The command line. Each sub-command has a module with its arguments and its `run`.

mod app;
mod candidate;
mod check;
mod errors;
mod generate;
mod language;
pub(crate) mod plain;
mod progress;
mod slips;
mod solve;
pub(crate) mod solver;
mod source;
mod test;
mod trace;
mod usage;

use std::io::{self, Write};
use std::marker::PhantomData;
use std::path::{Path, PathBuf};
use std::process::ExitCode;
use std::time::Duration;

use anyhow::Result;
use app::App;
use clap::{Arg, ArgMatches, arg, value_parser};
use puzzle_check::{Diagnose, Drafted};
use puzzle_replay::Trace;
use puzzle_words::Constant;
use solver::Cases;

use crate::{Puzzle, say};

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
            app: App::new(P::NAME, Box::new(Cases::<P>(PhantomData))),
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
        self.app.add(trace::command::<P>, trace::run::<P>);
        self.constants.push(puzzle_replay::constants::of_trace::<P>);
        self
    }

    /// Adds `check` and `gen`.
    pub fn with_check(mut self) -> Self
    where
        P: Diagnose,
    {
        self.app.add(check::command, |matches| {
            check::run(&Drafted::<P>::new(), Some(P::JUDGE), matches)
        });
        self.app.judge = Some(P::JUDGE);
        self.constants.push(puzzle_check::constants::of_diagnose::<P>);
        self.app.add(generate::drafted_command::<P>, generate::run_drafted::<P>);
        self
    }

    /// Does what the process's arguments ask.
    pub fn run(self) -> ExitCode {
        self.app.run()
    }
}

/// How a `test` or a `check` came out, as its exit status.
#[derive(Clone, Copy)]
enum Status {
    Passed = 0,
    Failed = 1,
    Inconclusive = 3,
}

/// Prints a report and gives the exit status of its verdict, even if the reader has gone.
fn conclude(report: &str, status: Status) -> Result<ExitCode> {
    match anstream::stdout().write_all(report.as_bytes()) {
        Err(error) if error.kind() != io::ErrorKind::BrokenPipe => Err(error.into()),
        _ => Ok(ExitCode::from(status as u8)),
    }
}

fn file_arg() -> Arg {
    arg!([FILE]).help(say!("help-input-file")).value_parser(value_parser!(PathBuf))
}

fn strict_arg() -> Arg {
    arg!(--strict).help(say!("help-strict"))
}

fn path<'a>(matches: &'a ArgMatches, name: &str) -> Option<&'a Path> {
    matches.get_one::<PathBuf>(name).map(PathBuf::as_path)
}

fn seed_arg() -> Arg {
    arg!(--seed <S>).help(say!("help-seed")).value_parser(value_parser!(u64)).default_value("1")
}

fn seed(matches: &ArgMatches) -> u64 {
    matches.get_one("seed").copied().unwrap_or_default()
}

fn seconds(text: &str) -> Result<Duration, String> {
    let seconds = text.parse().ok().filter(|seconds| (0.001..=1e6).contains(seconds));
    seconds.map(Duration::from_secs_f64).ok_or_else(|| say!("expected-seconds"))
}

/// A parser of the numbers from 1 to `most`.
fn up_to(most: usize) -> impl Fn(&str) -> Result<usize, String> + Clone {
    move |text| {
        let number = text.parse().ok().filter(|number| (1..=most).contains(number));
        number.ok_or_else(|| say!("expected-number-up-to", most))
    }
}
