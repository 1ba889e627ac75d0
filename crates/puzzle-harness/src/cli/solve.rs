//! `PUZZLE [FILE]`: the answers, and nothing else.

use std::fmt::Write as _;
use std::io::{self, Write};
use std::process::ExitCode;

use anyhow::{Context, Result};
use clap::{ArgMatches, Command};

use super::solver::{Manner, Solver};
use super::source::Source;
use crate::Format;
use crate::puzzle::describe;
use crate::words::padded;

const EXIT_STATUS: &str = "Exit status: 0 fine, 1 `test` or `check` found a failure, 2 bad input or usage, 3 `check` could not tell.";

pub(super) fn with_args(command: Command, solver: &dyn Solver) -> Command {
    let command = command.arg(super::file_arg()).args_conflicts_with_subcommands(true);
    match solver.format() {
        Some(format) => {
            command.arg(super::strict_arg()).after_help(input_help(&format) + EXIT_STATUS)
        }
        None => command.after_help(EXIT_STATUS),
    }
}

fn input_help(format: &Format) -> String {
    let mut help = format!("Input: {}.\n", format.summary());
    for field in format.header.iter().chain([&format.cell]) {
        let _ = write!(
            help,
            "  {} {}: {}",
            padded(field.name, 6),
            field.meaning,
            describe(&field.limit)
        );
        if field.judge != field.limit {
            let _ = write!(help, " (the judge: {})", describe(&field.judge));
        }
        help += "\n";
    }
    help += "Several cases give one answer a line. Labels and comment markers are skipped.\n\nExample:\n";
    format.example.lines().for_each(|line| help += &format!("  {line}\n"));
    help + "\n"
}

pub(super) fn run(solver: &dyn Solver, matches: &ArgMatches) -> Result<ExitCode> {
    let source = Source::new(super::path(matches, "FILE"));
    let strict = solver.format().is_some() && matches.get_flag("strict");
    let solved = solver.solve(&source.read(solver)?, Manner::Shown { strict });
    let solved = solved.with_context(|| source.to_string())?;
    io::stdout().write_all(solved.output.as_bytes())?;

    let mut notes = io::BufWriter::new(io::stderr());
    for note in solved.notes {
        let _ = writeln!(notes, "note: {source}: {note}");
    }
    Ok(ExitCode::SUCCESS)
}
