//! `PUZZLE check FILE` and `PUZZLE check -- CMD...`

use std::fs::{self, File};
use std::io::{self, Write};
use std::path::{Path, PathBuf};
use std::process::ExitCode;
use std::sync::Arc;
use std::time::{Duration, Instant};

use anyhow::{Context, Result, ensure};
use clap::builder::{PathBufValueParser, TypedValueParser};
use clap::{Args, Command};
use puzzle_check::{
    self as check, Judge, Particulars, Pool, Report, Settings, Subject, Verdict, World, investigate,
};
use puzzle_golden::plain::Plain;
use puzzle_text::path_name;

use super::action::{Action, Status, conclude};
use super::candidate::{Candidate, Running};
use super::generated::{Generated, Generator};
use super::options::{Seed, seconds, size};
use super::page::{self, Page};
use super::progress::with_progress;
use super::solver::Solver;
use crate::say;

#[derive(Args)]
struct Options {
    #[command(flatten)]
    running: Running,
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

#[derive(Args)]
struct PlainOptions {
    #[command(flatten)]
    options: Options,
    #[arg(long, value_parser = size, default_value_t = 20, help = say!("help-largest-size"))]
    size: usize,
}

pub(super) fn action(
    subject: fn() -> Box<dyn Subject>,
    judge: Judge,
    solver: Arc<dyn Solver>,
) -> Action {
    let describe = |command| with_examples(command).about(say!("about-check"));
    Action::new("check", describe, move |options| {
        prepared(&options, solver.title(), |candidate, page| {
            run(&*subject(), Some(judge), candidate, &options, None, page)
        })
    })
}

/// A puzzle that `check` has picked by itself.
#[derive(Clone)]
pub(super) struct Picked {
    pub(super) name: &'static str,
    pub(super) subject: fn() -> Box<dyn Subject>,
    pub(super) judge: Judge,
    pub(super) solver: Arc<dyn Solver>,
}

/// Checks a program against the puzzle that `pick` finds for it and for its path.
pub(super) fn of_any(
    pick: impl Fn(&Candidate, &Path) -> Result<Picked> + Send + Sync + 'static,
) -> Action {
    let describe = |command| with_examples(command).about(say!("about-check-any"));
    Action::new("check", describe, move |options| {
        prepared(&options, None, |candidate, page| {
            let Picked { name, subject, judge, solver } =
                pick(candidate, &options.running.path()).map_err(|it| candidate.with_hint(it))?;
            if let Some(page) = page {
                page.puzzle = solver.title();
            }
            run(&*subject(), Some(judge), candidate, &options, Some(name), page)
        })
    })
}

pub(super) fn plain(name: &'static str, puzzle: Plain, generator: Generator) -> Action {
    let describe = |command| with_examples(command).about(say!("about-check-plain"));
    Action::new("check", describe, move |PlainOptions { options, size }| {
        prepared(&options, Some(name.into()), |candidate, page| {
            run(&Generated::new(puzzle, generator, size), None, candidate, &options, None, page)
        })
    })
}

fn with_examples(command: Command) -> Command {
    let [script, compiled] = solution_runner::Error::EXAMPLE_COMMANDS;
    let examples =
        ["main.py", "--save cases Main.java", &format!("-- {compiled}"), &format!("-- {script}")];
    let examples = examples.map(|example| format!("\n  check {example}"));
    command.after_help(say!("check-help-examples") + &examples.concat())
}

fn cannot_save(dir: &Path) -> String {
    say!("check-cannot-save", folder = path_name(dir))
}

/// Makes sure of the places where the findings are to go, builds the program, and has it checked.
/// Unless `check` takes the page for its report, the page tells what went wrong.
fn prepared(
    options: &Options,
    puzzle: Option<String>,
    check: impl FnOnce(&Candidate, &mut Option<Page>) -> Result<ExitCode>,
) -> Result<ExitCode> {
    let Options { running, save, html, .. } = options;
    ensure!(running.words().next().is_some(), say!("check-needs-program"));
    // The page may be in this folder, and must also tell if the folder cannot be made.
    let has_folder =
        save.iter().try_for_each(|dir| fs::create_dir_all(dir).with_context(|| cannot_save(dir)));
    let mut page = html.as_ref().map(|path| Page::create(path, running, puzzle)).transpose()?;
    let status = has_folder.and_then(|()| {
        let candidate = Candidate::of(running, solution_runner::Source::build_to_inspect)?;
        check(&candidate.with_context(|| say!("check-needs-program"))?, &mut page)
    });
    if let (Err(error), Some(page)) = (&status, page) {
        page.failure(error);
    }
    status
}

fn run(
    subject: &dyn Subject,
    judge: Option<Judge>,
    candidate: &Candidate,
    options: &Options,
    picked: Option<&str>,
    page: &mut Option<Page>,
) -> Result<ExitCode> {
    let report = with_progress(
        |runs| say!("check-progress", runs),
        |progress| {
            let start = Instant::now();
            let (elapsed, ran) = (&|| start.elapsed(), &|| progress.tick());
            let world = World { program: candidate.runner(), elapsed, ran };
            investigate(
                subject,
                &Pool::new(subject, options.seed.seed)?,
                world,
                settings(candidate, judge, options),
            )
        },
    );
    let report = report.map_err(|error| candidate.with_hint(error))?;
    let status = match report.verdict() {
        Verdict::NoDifference => Status::Passed,
        Verdict::Inconclusive => Status::Inconclusive,
        _ => Status::Failed,
    };
    let particulars = particulars(candidate, judge);
    let words = match options.json {
        true => {
            let mut json = check::json(&report, subject.book(), &particulars);
            if let Some(puzzle) = picked {
                json["puzzle"] = puzzle.into();
            }
            format!("{json:#}\n")
        }
        false => check::text(&check::account(&report, subject.book(), &particulars)),
    };
    let status = conclude(&words, status)?;
    if let Some(page) = page.take() {
        page.report(|heading| check::page(heading, &report, subject.book(), &particulars))?;
    }
    if let Some(dir) = &options.save {
        save(&report, dir).with_context(|| cannot_save(dir))?;
    }
    Ok(status)
}

fn settings(candidate: &Candidate, judge: Option<Judge>, options: &Options) -> Settings {
    let Options { budget, ref running, .. } = *options;
    let is_built = matches!(candidate, Candidate::File { .. });
    let mut limits = candidate.limits(judge);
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
        is_erratic: candidate.has_grave_warnings(),
    }
}

fn particulars<'a>(candidate: &'a Candidate, judge: Option<Judge>) -> Particulars<'a> {
    let of_any = Particulars { allowance: candidate.allowance(judge), ..Particulars::default() };
    match candidate {
        Candidate::Command(_) => of_any,
        Candidate::File { name, source } => Particulars {
            source: Some((name, (1..).map_while(|line| source.line_text(line)).collect())),
            reads_file: source.file_read_line(),
            writes_file: source.file_write_line(),
            compiler_warnings: source.warnings().iter().map(|it| (it.line, &*it.words)).collect(),
            added_headers: source.added_headers(),
            ..of_any
        },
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
