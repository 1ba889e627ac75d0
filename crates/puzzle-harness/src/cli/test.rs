//! `PUZZLE test DIR [-- CMD...]`

use std::fmt::Write;
use std::path::{Path, PathBuf};
use std::process::ExitCode;

use anyhow::Result;
use clap::{ArgMatches, Command, arg, value_parser};
use rayon::prelude::*;
use solution_runner::{Limits, Runner};

use super::fixtures::{self, Fixture, Folder, Outcome};
use super::progress::with_progress;
use super::solver::{Manner, Solver};
use crate::output::compare;

pub(super) fn command() -> Command {
    Command::new("test")
        .about("Runs the .in/.out pairs in DIR against the built-in solver, or against CMD")
        .arg(
            arg!(<DIR> "A folder of NAME.in and NAME.out files")
                .value_parser(value_parser!(PathBuf)),
        )
        .args(super::program_args())
}

pub(super) fn run(solver: &dyn Solver, matches: &ArgMatches) -> Result<ExitCode> {
    let dir = super::path(matches, "DIR").unwrap_or(Path::new("."));
    let (Folder { fixtures, skipped }, program) = (fixtures::find(dir)?, super::program(matches)?);
    if fixtures.is_empty() {
        return super::conclude(&format!("FAIL {}\n", fixtures::none_found(dir)), false);
    }
    let limit = matches.get_one("timeout").copied().unwrap_or(super::TIMEOUT);
    let describe = |done| format!("ran {done} of {}", fixtures.len());
    let outcomes = with_progress(describe, |progress| {
        let outcomes = fixtures.par_iter().map(|fixture| match &program {
            Some(program) => run_program(
                solver,
                program,
                fixture,
                matches.get_flag("numbered"),
                Limits { time: limit, memory: u64::MAX },
            ),
            None => Ok(solve(solver, fixture)),
        });
        outcomes.inspect(|_| progress.tick()).collect::<Result<Vec<_>>>()
    })?;

    let mut report = String::new();
    for (Fixture { name, .. }, outcome) in fixtures.iter().zip(&outcomes) {
        match outcome {
            Ok(()) => writeln!(report, "ok   {name}")?,
            Err(why) => {
                writeln!(report, "FAIL {name}: {}", why.trim_end().replace('\n', "\n     "))?
            }
        }
    }
    skipped.iter().try_for_each(|(file, why)| writeln!(report, "skip {file}: {why}"))?;
    let failed = outcomes.iter().filter(|outcome| outcome.is_err()).count();
    writeln!(report, "\n{} passed, {failed} failed", outcomes.len() - failed)?;
    super::conclude(&report, failed == 0)
}

fn solve(solver: &dyn Solver, fixture: &Fixture) -> Outcome {
    let (input, expected) = fixture.load()?;
    let solved = solver.solve(&input, Manner::Quiet);
    compare(
        &expected,
        &solved.map_err(|error| format!("{}: {error:#}", fixture.file_name()))?.output,
    )
}

fn run_program(
    solver: &dyn Solver,
    program: &dyn Runner,
    fixture: &Fixture,
    counted: bool,
    limits: Limits,
) -> Result<Outcome> {
    match fixture.load() {
        Ok((input, expected)) => fixtures::hold(
            program,
            solver.as_sent(&input, counted).as_bytes(),
            &expected,
            counted,
            limits,
        ),
        Err(why) => Ok(Err(why)),
    }
}
