//! One thing that a binary can be asked to do, with typed options.

use std::io::{self, Write};
use std::process::ExitCode;

use anyhow::Result;
use clap::{ArgMatches, Args, Command};

/// Solving, or a sub-command.
pub(super) struct Action {
    /// Commands are built late, once the language of their help is known.
    command: Box<dyn Fn() -> Command + Send + Sync>,
    run: Box<Run>,
}

type Run = dyn Fn(&ArgMatches) -> Result<ExitCode> + Send + Sync;

impl Action {
    /// `describe` adds to the help what the options alone cannot tell.
    pub(super) fn new<Options: Args>(
        name: &'static str,
        describe: impl Fn(Command) -> Command + Send + Sync + 'static,
        run: impl Fn(Options) -> Result<ExitCode> + Send + Sync + 'static,
    ) -> Self {
        Self {
            command: Box::new(move || describe(Options::augment_args(Command::new(name)))),
            run: Box::new(move |matches| run(Options::from_arg_matches(matches)?)),
        }
    }

    pub(super) fn command(&self) -> Command {
        (self.command)()
    }

    pub(super) fn run(&self, matches: &ArgMatches) -> Result<ExitCode> {
        (self.run)(matches)
    }
}

/// How a `test` or a `check` came out, as its exit status.
#[derive(Clone, Copy)]
pub(super) enum Status {
    Passed = 0,
    Failed = 1,
    Inconclusive = 3,
}

/// Prints a report and gives the exit status of its verdict, even if the reader has gone.
pub(super) fn conclude(report: &str, status: Status) -> Result<ExitCode> {
    match anstream::stdout().write_all(report.as_bytes()) {
        Err(error) if error.kind() != io::ErrorKind::BrokenPipe => Err(error.into()),
        _ => Ok(ExitCode::from(status as u8)),
    }
}
