//! `PUZZLE [FILE]`: the answers, and nothing else.

use std::io::{self, Write};
use std::path::Path;
use std::process::ExitCode;
use std::sync::Arc;

use anyhow::{Context, Result};
use clap::Command;

use super::action::Action;
use super::options::{AnyInput, LimitedInput};
use super::solver::{Manner, Solver};
use super::source::Source;
use crate::say;

pub(super) fn action(name: &'static str, solver: Arc<dyn Solver>) -> Action {
    let (described, has_limits) = (solver.clone(), solver.input_help().is_some());
    let describe = move |command| describe_binary(command, &*described);
    match has_limits {
        true => Action::new(name, describe, move |LimitedInput { file, strict }| {
            run(&*solver, file.as_deref(), strict)
        }),
        false => Action::new(name, describe, move |AnyInput { file }| {
            run(&*solver, file.as_deref(), false)
        }),
    }
}

fn describe_binary(command: Command, solver: &dyn Solver) -> Command {
    let title = solver.title().unwrap_or_else(|| command.get_name().into());
    let input = solver.input_help().map(|help| help + "\n\n");
    let after = input.unwrap_or_default() + &say!("help-exit-status");
    command
        .about(say!("about-solve", title))
        .after_help(after)
        .args_conflicts_with_subcommands(true)
}

fn run(solver: &dyn Solver, file: Option<&Path>, strict: bool) -> Result<ExitCode> {
    let source = Source::new(file);
    let solved = solver.solve(&source.read(solver)?, Manner::Shown { strict });
    let solved = solved.with_context(|| source.to_string())?;
    io::stdout().write_all(solved.output.as_bytes())?;

    let mut notes = io::BufWriter::new(io::stderr());
    for note in solved.notes {
        let _ = writeln!(notes, "{}", say!("note-on-file", file = source.to_string(), note));
    }
    Ok(ExitCode::SUCCESS)
}
