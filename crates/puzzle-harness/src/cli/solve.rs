//! `PUZZLE [FILE]`: the answers, and nothing else.

use std::io::{self, Write};
use std::process::ExitCode;

use anyhow::{Context, Result};
use clap::{ArgMatches, Command};
use puzzle_reader::{Names, describe};
use puzzle_words::padded;

use super::solver::{Manner, Solver};
use super::source::Source;
use crate::{Catalogue, Field, Format, say};

pub(super) fn with_args(command: Command, solver: &dyn Solver) -> Command {
    let command = command.arg(super::file_arg()).args_conflicts_with_subcommands(true);
    let exit_status = say!("help-exit-status");
    match solver.format() {
        Some(format) => {
            let input = input_help(&format, solver.catalogue());
            command.arg(super::strict_arg()).after_help(format!("{input}\n\n{exit_status}"))
        }
        None => command.after_help(exit_status),
    }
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

pub(super) fn run(solver: &dyn Solver, matches: &ArgMatches) -> Result<ExitCode> {
    let source = Source::new(super::path(matches, "FILE"));
    let strict = solver.format().is_some() && matches.get_flag("strict");
    let solved = solver.solve(&source.read(solver)?, Manner::Shown { strict });
    let solved = solved.with_context(|| source.to_string())?;
    io::stdout().write_all(solved.output.as_bytes())?;

    let mut notes = io::BufWriter::new(io::stderr());
    for note in solved.notes {
        let _ = writeln!(notes, "{}", say!("note-on-file", file = source.to_string(), note));
    }
    Ok(ExitCode::SUCCESS)
}
