//! How a command ends: its exit status, or its error.

use std::error::Error;
use std::ffi::OsString;
use std::io::{self, ErrorKind, Write};
use std::process::ExitCode;

use anyhow::Result;
use puzzle_words::system_error;

use super::language;
use crate::say;

/// An exit status.
#[derive(Clone, Copy)]
pub(super) enum Status {
    Passed = 0,
    /// `test` or `check` found a failure.
    Failed = 1,
    /// Bad input or usage.
    Refused = 2,
    Inconclusive = 3,
    /// What shells give a process that Ctrl-C ended.
    Interrupted = 130,
}

/// Gives the process's arguments to `run`, in the user's language, and reports its error.
pub(super) fn main(run: impl FnOnce(Vec<OsString>) -> Result<Status>) -> ExitCode {
    let status = language::adopt(std::env::args_os().collect()).and_then(run);
    ExitCode::from(status.unwrap_or_else(|error| report(&error)) as u8)
}

fn report(error: &anyhow::Error) -> Status {
    if error.downcast_ref::<io::Error>().is_some_and(|error| error.kind() == ErrorKind::BrokenPipe)
    {
        return Status::Passed;
    }
    let _ = writeln!(io::stderr(), "{}", say!("error", error = explain(error)));
    match error.downcast_ref() {
        Some(solution_runner::Error::Interrupted) => Status::Interrupted,
        _ => Status::Refused,
    }
}

/// `error` and each of its causes, in the current language.
pub(super) fn explain(error: &anyhow::Error) -> String {
    let words = |cause: &(dyn Error + 'static)| {
        cause.downcast_ref().map_or_else(|| cause.to_string(), system_error)
    };
    error.chain().map(words).collect::<Vec<_>>().join(": ")
}

/// Prints a report. If its reader has gone, the verdict still decides the exit status.
pub(super) fn print_report(report: &str) -> io::Result<()> {
    match anstream::stdout().write_all(report.as_bytes()) {
        Err(error) if error.kind() == ErrorKind::BrokenPipe => Ok(()),
        written => written,
    }
}
