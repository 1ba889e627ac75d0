//! `PUZZLE check -- CMD...`

use std::fs::{self, File};
use std::io::{self, Write};
use std::path::{Path, PathBuf};
use std::process::ExitCode;
use std::time::{Duration, Instant};

use anyhow::{Context, Result};
use clap::{ArgMatches, Command, arg, value_parser};

use super::progress::with_progress;
use crate::check::{Report, Settings, Subject, World, investigate};
use crate::words::path_name;

pub(super) fn plain_command() -> Command {
    command().about("Compares CMD with the solver on random inputs, the smallest first")
}

pub(super) fn command() -> Command {
    Command::new("check")
        .about("Finds a small input on which CMD fails, and the rule behind it")
        .after_help("Examples:\n  check -- python3 main.py\n  check -- ./a.out\n  check --save cases -- java Main")
        .arg(arg!(--json "Print one JSON object instead of the report"))
        .arg(super::seed_arg())
        .arg(arg!(--budget <SECONDS> "The most time to spend in all").value_parser(super::seconds).default_value("20"))
        .arg(arg!(--save <DIR> "Keep the input and its answer as a new .in/.out pair").value_parser(value_parser!(PathBuf)))
        .args(super::program_args())
        .mut_arg("CMD", |arg| arg.required(true))
        .mut_arg("timeout", |arg| arg.help("The time limit of one run [default: 5, or half the budget if less]"))
}

pub(super) fn run(subject: &dyn Subject, matches: &ArgMatches) -> Result<ExitCode> {
    let program = super::program(matches)?.context("no program to check")?;
    let budget: Duration = matches.get_one("budget").copied().unwrap_or_default();
    let timeout = matches.get_one("timeout").copied().unwrap_or(super::TIMEOUT.min(budget / 2));
    let numbered = matches.get_flag("numbered");
    let settings = Settings { seed: super::seed(matches), budget, timeout, numbered };
    let cannot_save = |dir| format!("cannot save in {}", path_name(dir));
    let dir = super::path(matches, "save");
    dir.map_or(Ok(()), |dir| fs::create_dir_all(dir).with_context(|| cannot_save(dir)))?;

    let describe = |done| format!("checking: {done} runs");
    let report = with_progress(describe, |progress| {
        let start = Instant::now();
        let world =
            World { program: &program, elapsed: &|| start.elapsed(), ran: &|| progress.tick() };
        investigate(subject, world, settings)
    })?;
    let text =
        if matches.get_flag("json") { format!("{:#}\n", report.json()) } else { report.text()? };
    let status = super::conclude(&text, report.passed())?;
    dir.map_or(Ok(()), |dir| save(&report, dir).with_context(|| cannot_save(dir)))?;
    Ok(status)
}

/// Writes each counter-example under the first name that neither of its files has.
fn save(report: &Report, dir: &Path) -> io::Result<()> {
    for (stem, input, answer) in report.counter_examples() {
        let mut paths = (1..).map(|n| dir.join(format!("{stem}-{n}.in")));
        let is_free = |path: &Path| path.symlink_metadata().is_err();
        let Some(path) = paths.find(|path| is_free(path) && is_free(&path.with_extension("out")))
        else {
            continue;
        };
        write!(File::create_new(&path)?, "{input}")?;
        writeln!(File::create_new(path.with_extension("out"))?, "{answer}")?;
        let _ = writeln!(io::stderr(), "Saved {} and its .out", path_name(&path));
    }
    Ok(())
}
