//! From the process's arguments to a sub-command, and from its result to an exit status.

use std::ffi::OsString;
use std::io::{self, Write};
use std::process::ExitCode;
use std::sync::Arc;

use anyhow::{Result, bail};
use clap::Command;
use puzzle_check::Judge;

use super::action::{Action, Status, conclude};
use super::errors::explain;
use super::slips::slip;
use super::solver::Solver;
use super::{help, language, solve, test, usage};
use crate::say;

/// A binary that solves, has `test`, and has the sub-commands that are added to it.
pub(super) struct App {
    pub(super) name: &'static str,
    pub(super) version: &'static str,
    /// The limits that `test` holds a program to, if they are known.
    pub(super) judge: Option<Judge>,
    pub(super) solver: Arc<dyn Solver>,
    added: Vec<Action>,
}

impl App {
    pub(super) fn new(name: &'static str, solver: Arc<dyn Solver>) -> Self {
        Self { name, version: env!("CARGO_PKG_VERSION"), judge: None, solver, added: Vec::new() }
    }

    pub(super) fn add(&mut self, action: Action) {
        self.added.push(action);
    }

    pub(super) fn run(&self) -> ExitCode {
        main(|args| self.dispatch(&args))
    }

    pub(super) fn dispatch(&self, args: &[OsString]) -> Result<ExitCode> {
        let solve = solve::action(self.name, self.solver.clone());
        let test = test::action(self.solver.clone(), self.judge);
        let actions: Vec<_> = [&test].into_iter().chain(&self.added).collect();
        let command = whole(&solve, &actions, self.version, args);
        let words = args.get(1..).unwrap_or_default();
        if let Some(slip) = slip(&command, self.solver.input_help().is_none(), words) {
            bail!("{slip}");
        }
        act(&command, &solve, &actions, args)
    }
}

/// Gives the process's arguments to `dispatch`, in the user's language, and reports its error.
pub(super) fn main(dispatch: impl Fn(Vec<OsString>) -> Result<ExitCode>) -> ExitCode {
    language::adopt(std::env::args_os().collect()).and_then(dispatch).unwrap_or_else(|error| {
        if error.downcast_ref().is_some_and(|e: &io::Error| e.kind() == io::ErrorKind::BrokenPipe) {
            return ExitCode::SUCCESS;
        }
        let _ = writeln!(io::stderr(), "{}", say!("error", error = explain(&error)));
        let interrupted = matches!(error.downcast_ref(), Some(solution_runner::Error::Interrupted));
        ExitCode::from(if interrupted { 130 } else { 2 })
    })
}

/// The command of a binary that does `bare` unless one of its `actions` is asked for.
pub(super) fn whole(
    bare: &Action,
    actions: &[&Action],
    version: &'static str,
    args: &[OsString],
) -> Command {
    let command = bare.command().version(version).arg(language::arg());
    let command = command.subcommands(actions.iter().map(|action| action.command()));
    help::worded(command, args.first())
}

/// Does what `args` ask of that command.
pub(super) fn act(
    command: &Command,
    bare: &Action,
    actions: &[&Action],
    args: &[OsString],
) -> Result<ExitCode> {
    let matches = match command.clone().try_get_matches_from(args) {
        Ok(matches) => matches,
        Err(error) if error.use_stderr() => {
            bail!(usage::complaint(&error, help::usage(command, args.get(1))))
        }
        Err(shown) => return conclude(&shown.render().ansi().to_string(), Status::Passed),
    };
    let asked = actions.iter().find_map(|action| {
        Some((*action, matches.subcommand_matches(action.command().get_name())?))
    });
    let (action, matches) = asked.unwrap_or((bare, &matches));
    action.run(matches)
}

impl std::fmt::Debug for App {
    fn fmt(&self, f: &mut std::fmt::Formatter) -> std::fmt::Result {
        f.debug_struct("App").field("name", &self.name).finish_non_exhaustive()
    }
}
