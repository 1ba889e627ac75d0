//! `PUZZLE check FILE` and `PUZZLE check -- CMD...`

use std::fs::{self, File};
use std::io::{self, Write};
use std::path::{Path, PathBuf};
use std::time::{Duration, Instant};

use anyhow::{Context, Result, ensure};
use clap::Args;
use clap::builder::{PathBufValueParser, TypedValueParser};
use puzzle_check::{
    Environment, Judge, Pool, Report, ReportWriter, Settings, Subject, Verdict, investigate,
};
use puzzle_text::path_name;

use super::entry::Entry;
use super::exit::{Status, print_report};
use super::options::{Seed, seconds};
use super::page::{self, Page};
use super::progress::{DONE, progress_bar};
use super::user_program::{ProgramOptions, UserProgram};
use crate::puzzle::Puzzle;
use crate::say;

#[derive(Args)]
#[command(after_help = examples())]
pub(super) struct Options {
    #[command(flatten)]
    running: ProgramOptions,
    #[arg(long, help = say!("check-help-json"))]
    json: bool,
    #[command(flatten)]
    seed: Seed,
    #[arg(long, value_name = "SECONDS", value_parser = seconds, default_value = "20")]
    #[arg(help = say!("check-help-budget"))]
    budget: Duration,
    #[arg(long, value_name = "DIR", help = say!("check-help-save"))]
    save: Option<PathBuf>,
    #[arg(long, value_name = "PAGE", value_parser = PathBufValueParser::new().try_map(page::path))]
    #[arg(help = say!("page-help-html"))]
    html: Option<PathBuf>,
}

/// The puzzle that a program is checked against.
#[derive(Clone, Copy)]
pub(super) enum Against<'a> {
    Given(&'a dyn Puzzle, &'a dyn Subject),
    /// The one that this finds for the program and its path.
    Found(&'a dyn Fn(&UserProgram, &Path) -> Result<Entry>),
}

fn examples() -> String {
    let [script, compiled] = solution_runner::Error::EXAMPLE_COMMANDS;
    let examples =
        ["main.py", "--save cases Main.java", &format!("-- {compiled}"), &format!("-- {script}")];
    let examples = examples.map(|example| format!("\n  check {example}"));
    say!("check-help-examples") + &examples.concat()
}

fn cannot_save(dir: &Path) -> String {
    say!("check-cannot-save", folder = path_name(dir))
}

pub(super) fn run(options: &Options, against: Against) -> Result<Status> {
    let Options { running, html, save, .. } = options;
    ensure!(running.words().next().is_some(), say!("check-needs-program"));
    // The page may be in this folder, and must also tell if the folder cannot be made.
    let has_folder =
        save.iter().try_for_each(|dir| fs::create_dir_all(dir).with_context(|| cannot_save(dir)));
    let title = match against {
        Against::Given(puzzle, _) => Some(puzzle.title()),
        Against::Found(_) => None,
    };
    let mut page = html.as_ref().map(|path| Page::create(path, running, title)).transpose()?;
    let status = has_folder.and_then(|()| build_and_check(options, against, &mut page));
    if let (Err(error), Some(page)) = (&status, page) {
        page.failure(error);
    }
    status
}

/// It takes the `page` once there is a report for it.
fn build_and_check(options: &Options, against: Against, page: &mut Option<Page>) -> Result<Status> {
    let program = &UserProgram::of(&options.running, solution_runner::Source::build_to_inspect)?;
    let own_subject;
    let (subject, judge, found) = match against {
        Against::Given(puzzle, subject) => (subject, puzzle.judge(), None),
        Against::Found(find) => {
            let found = find(program, &options.running.path());
            let Entry { name, puzzle, subject, .. } =
                found.map_err(|error| program.with_hint(error))?;
            if let Some(page) = page {
                page.heading.puzzle = Some(puzzle.title());
            }
            own_subject = subject();
            (&*own_subject, puzzle.judge(), Some(name))
        }
    };
    let report = investigate_now(subject, program, settings(program, judge, options));
    let report = report.map_err(|error| program.with_hint(error))?;
    let status = match report.verdict() {
        Verdict::NoDifference => Status::Passed,
        Verdict::Inconclusive => Status::Inconclusive,
        _ => Status::Failed,
    };
    let writer = ReportWriter {
        listing: program.listing(),
        allowance: program.allowance(judge),
        ..ReportWriter::new(&report, subject.book())
    };
    let words = if options.json {
        let mut json = writer.json();
        if let Some(puzzle) = found {
            json["puzzle"] = puzzle.into();
        }
        format!("{json:#}\n")
    } else {
        writer.text()
    };
    print_report(&words)?;
    if let Some(page) = page.take() {
        page.report(&writer)?;
    }
    if let Some(dir) = &options.save {
        save(&report, dir).with_context(|| cannot_save(dir))?;
    }
    Ok(status)
}

/// Investigates by the real clock, and shows its progress.
fn investigate_now(
    subject: &dyn Subject,
    program: &UserProgram,
    settings: Settings,
) -> Result<Report> {
    let progress = progress_bar(&say!("check-progress", runs = DONE));
    let start = Instant::now();
    let environment = Environment {
        program: program.runner(),
        elapsed: &|| start.elapsed(),
        ran: &|| progress.inc(1),
    };
    investigate(subject, &Pool::new(subject, settings.seed)?, environment, settings)
}

fn settings(program: &UserProgram, judge: Option<Judge>, options: &Options) -> Settings {
    let Options { budget, ref running, .. } = *options;
    let is_built = matches!(program, UserProgram::File(_));
    let mut limits = program.limits(judge);
    // A file's limit is the judge's, and a smaller budget does not make it any slower.
    let usual = if is_built { limits.time } else { limits.time.min(budget / 2) };
    limits.time = running.timeout.unwrap_or(usual);
    Settings {
        seed: options.seed.seed,
        budget,
        limits,
        numbered: running.numbered,
        jobs: running.jobs(),
        is_built,
        is_erratic: program.listing().is_some_and(|listing| !listing.warnings.is_empty()),
    }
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
        let _ = writeln!(io::stderr(), "{}", say!("check-saved", file = path_name(&path)));
    }
    Ok(())
}
