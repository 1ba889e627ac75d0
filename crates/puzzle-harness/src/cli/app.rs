//! From the process's arguments to a sub-command, and from its result to an exit status.

use std::ffi::OsString;
use std::io::{self, Write};
use std::process::ExitCode;

use anyhow::{Result, bail};
use clap::{ArgMatches, Command};
use puzzle_check::Judge;

use super::errors::explain;
use super::slips::slip;
use super::solver::Solver;
use super::{Status, language, solve, test, usage};
use crate::say;

/// Commands are built late, once the language of their help is known.
type Build = Box<dyn Fn() -> Command + Send + Sync>;
type Run = Box<dyn Fn(&ArgMatches) -> Result<ExitCode> + Send + Sync>;

/// A binary that solves, has `test`, and has the sub-commands that are added to it.
pub(super) struct App {
    name: &'static str,
    pub(super) version: &'static str,
    /// The limits that `test` holds a program to, if they are known.
    pub(super) judge: Option<Judge>,
    solver: Box<dyn Solver>,
    added: Vec<(Build, Run)>,
}

impl App {
    pub(super) fn new(name: &'static str, solver: Box<dyn Solver>) -> Self {
        Self { name, version: env!("CARGO_PKG_VERSION"), judge: None, solver, added: Vec::new() }
    }

    pub(super) fn add(
        &mut self,
        command: impl Fn() -> Command + Send + Sync + 'static,
        run: impl Fn(&ArgMatches) -> Result<ExitCode> + Send + Sync + 'static,
    ) {
        self.added.push((Box::new(command), Box::new(run)));
    }

    pub(super) fn run(&self) -> ExitCode {
        self.dispatch(std::env::args_os().collect()).unwrap_or_else(|error| {
            if error
                .downcast_ref()
                .is_some_and(|e: &io::Error| e.kind() == io::ErrorKind::BrokenPipe)
            {
                return ExitCode::SUCCESS;
            }
            let _ = writeln!(io::stderr(), "{}", say!("error", error = explain(&error)));
            let interrupted =
                matches!(error.downcast_ref(), Some(solution_runner::Error::Interrupted));
            ExitCode::from(if interrupted { 130 } else { 2 })
        })
    }

    fn dispatch(&self, args: Vec<OsString>) -> Result<ExitCode> {
        let args = language::adopt(args)?;
        let title = self.solver.title().unwrap_or_else(|| self.name.into());
        let command =
            Command::new(self.name).version(self.version).about(say!("about-solve", title));
        let command = solve::with_args(command, &*self.solver)
            .arg(language::arg())
            .subcommand(test::command())
            .subcommands(self.added.iter().map(|(command, _)| command()));
        let is_plain = self.solver.format().is_none();
        if let Some(slip) = slip(&command, is_plain, args.get(1..).unwrap_or_default()) {
            bail!("{slip}");
        }
        let matches = match command.try_get_matches_from(args) {
            Ok(matches) => matches,
            Err(error) if error.use_stderr() => bail!(usage::complaint(&error)),
            Err(shown) => return super::conclude(&usage::help(&shown), Status::Passed),
        };
        let Some((name, matches)) = matches.subcommand() else {
            return solve::run(&*self.solver, &matches);
        };
        match self.added.iter().find(|(command, _)| command().get_name() == name) {
            Some((_, run)) => run(matches),
            None => test::run(&*self.solver, self.judge, matches),
        }
    }
}

impl std::fmt::Debug for App {
    fn fmt(&self, f: &mut std::fmt::Formatter) -> std::fmt::Result {
        f.debug_struct("App").field("name", &self.name).finish_non_exhaustive()
    }
}
