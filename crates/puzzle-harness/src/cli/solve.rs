//! `PUZZLE [FILE]`: the answers, and nothing else.

use std::fmt::Write as _;
use std::io::{self, Write};
use std::process::ExitCode;

use anyhow::Result;
use clap::{ArgMatches, Command};
use rayon::prelude::*;

use super::progress::with_progress;
use super::source;
use crate::Puzzle;
use crate::output::answer_lines;
use crate::puzzle::describe;

pub(super) fn command<P: Puzzle>() -> Command {
    Command::new(P::NAME)
        .version(env!("CARGO_PKG_VERSION"))
        .about(format!("Solves {}", P::TITLE))
        .args(super::input_args())
        .args_conflicts_with_subcommands(true)
        .after_help(input_help::<P>())
}

fn input_help<P: Puzzle>() -> String {
    let format = P::FORMAT;
    let mut help = format!("Input: {}.\n", format.summary());
    for field in format.header.iter().chain([&format.cell]) {
        let _ = write!(help, "  {:<6} {}: {}", field.name, field.meaning, describe(&field.limit));
        if field.judge != field.limit {
            let _ = write!(help, " (the judge: {})", describe(&field.judge));
        }
        help += "\n";
    }
    help += "Several cases give one answer a line. Labels and comment markers are skipped.\n\nExample:\n";
    format.example.lines().for_each(|line| help += &format!("  {line}\n"));
    help + "\nExit status: 0 fine, 1 `test` or `check` found a failure, 2 bad input or usage."
}

pub(super) fn run<P: Puzzle>(matches: &ArgMatches) -> Result<ExitCode> {
    let file = super::path(matches, "FILE");
    let input = source::load::<P>(file, matches.get_flag("strict"))?;
    let answers = solve_all(&input.cases);
    io::stdout().write_all(answer_lines(&answers, input.numbered).as_bytes())?;

    let mut notes = io::BufWriter::new(io::stderr());
    for note in input.notes(&answers) {
        let _ = writeln!(notes, "note: {}: {note}", source::name(file));
    }
    Ok(ExitCode::SUCCESS)
}

fn solve_all<P: Puzzle>(cases: &[P]) -> Vec<i64> {
    let describe = |done| format!("solved {done} of {}", cases.len());
    with_progress(describe, |progress| {
        let solve = |case: &P| (case.solve(), progress.tick()).0;
        // Starting threads takes longer than solving one of the judge's cases.
        if cases.len() > 1 && std::thread::available_parallelism().is_ok_and(|n| n.get() > 1) {
            cases.par_iter().map(solve).collect()
        } else {
            cases.iter().map(solve).collect()
        }
    })
}
