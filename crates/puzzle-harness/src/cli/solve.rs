//! `PUZZLE [FILE]`: the answers, and nothing else.

use std::io::{self, Write};
use std::path::Path;
use std::process::ExitCode;
use std::sync::Arc;

use anyhow::{Context, Result};
use clap::Command;
use puzzle_reader::{Names, describe};
use puzzle_words::padded;

use super::action::Action;
use super::options::{AnyInput, LimitedInput};
use super::solver::{Manner, Solver};
use super::source::Source;
use crate::{Catalogue, Field, Format, say};

pub(super) fn action(name: &'static str, solver: Arc<dyn Solver>) -> Action {
    let (described, has_limits) = (solver.clone(), solver.format().is_some());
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
    let input = solver.format().map(|format| input_help(&format, solver.catalogue()) + "\n\n");
    let after = input.unwrap_or_default() + &say!("help-exit-status");
    command
        .about(say!("about-solve", title))
        .after_help(after)
        .args_conflicts_with_subcommands(true)
}

fn input_help(format: &Format, catalogue: Option<&Catalogue>) -> String {
    let entry = |name: &str, field: &Field| {
        const NAME_COLUMNS: usize = 7;
        let (meaning, limit) =
            (puzzle_reader::constants::meaning(field).said(catalogue), describe(&field.limit));
        let about = match field.judge == field.limit {
            true => say!("help-field", meaning, limit),
            false => say!("help-field-beyond", meaning, limit, judge = describe(&field.judge)),
        };
        format!("  {}  {about}", padded(name, NAME_COLUMNS))
    };
    let Names { header, rows, cols } = format.names();
    let mut lines = vec![say!("help-format", header, rows, cols)];
    lines.extend(format.header.iter().map(|field| entry(field.name, field)));
    lines.push(entry(&puzzle_reader::constants::cell(&format.cell).said(catalogue), &format.cell));
    lines.extend([say!("help-several-cases"), String::new(), say!("help-example")]);
    lines.extend(format.example.lines().map(|line| format!("  {line}")));
    lines.join("\n")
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
