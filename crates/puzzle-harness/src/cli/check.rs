//! `PUZZLE check FILE` and `PUZZLE check -- CMD...`

use std::fs::{self, File};
use std::io::{self, ErrorKind, Write};
use std::path::{Path, PathBuf};
use std::process::ExitCode;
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
use super::progress::with_progress;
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
    #[arg(long, value_name = "PAGE", value_parser = PathBufValueParser::new().try_map(page_path))]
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

pub(super) fn action(subject: fn() -> Box<dyn Subject>, judge: Judge) -> Action {
    let describe = |command| with_examples(command).about(say!("about-check"));
    Action::new("check", describe, move |options| {
        run(&*subject(), Some(judge), &prepare(&options)?, &options, None)
    })
}

/// A puzzle that `check` has picked by itself.
#[derive(Clone, Copy)]
pub(super) struct Picked {
    pub(super) name: &'static str,
    pub(super) subject: fn() -> Box<dyn Subject>,
    pub(super) judge: Judge,
}

/// Checks a program against the puzzle that `pick` finds for it and for its path.
pub(super) fn of_any(
    pick: impl Fn(&Candidate, &Path) -> Result<Picked> + Send + Sync + 'static,
) -> Action {
    let describe = |command| with_examples(command).about(say!("about-check-any"));
    Action::new("check", describe, move |options| {
        let candidate = prepare(&options)?;
        let picked =
            pick(&candidate, &options.running.path()).map_err(|it| candidate.with_hint(it))?;
        run(&*(picked.subject)(), Some(picked.judge), &candidate, &options, Some(picked.name))
    })
}

pub(super) fn plain(puzzle: Plain, generator: Generator) -> Action {
    let describe = |command| with_examples(command).about(say!("about-check-plain"));
    Action::new("check", describe, move |PlainOptions { options, size }| {
        run(&Generated::new(puzzle, generator, size), None, &prepare(&options)?, &options, None)
    })
}

fn with_examples(command: Command) -> Command {
    let [script, compiled] = solution_runner::Error::EXAMPLE_COMMANDS;
    let examples =
        ["main.py", "--save cases Main.java", &format!("-- {compiled}"), &format!("-- {script}")];
    let examples = examples.map(|example| format!("\n  check {example}"));
    command.after_help(say!("check-help-examples") + &examples.concat())
}

/// `check --html main.py` is an easy slip, and must not cost anyone their source.
fn page_path(path: PathBuf) -> Result<PathBuf, String> {
    match solution_runner::Language::of(&path) {
        Some(_) => Err(say!("page-is-source")),
        None => Ok(path),
    }
}

fn cannot_save(dir: &Path) -> String {
    say!("check-cannot-save", folder = path_name(dir))
}

fn cannot_write(page: &Path) -> String {
    say!("page-cannot-write", file = path_name(page))
}

/// Builds the program, and makes sure of the places where the findings are to go.
fn prepare(options: &Options) -> Result<Candidate> {
    let (dir, page) = (options.save.as_deref(), options.html.as_deref());
    let candidate = Candidate::of(&options.running, solution_runner::Source::build_to_inspect)?;
    let candidate = candidate.with_context(|| say!("check-needs-program"))?;
    dir.map_or(Ok(()), |dir| fs::create_dir_all(dir).with_context(|| cannot_save(dir)))?;
    page.map_or(Ok(()), |page| has_room(page).with_context(|| cannot_write(page)))?;
    Ok(candidate)
}

fn run(
    subject: &dyn Subject,
    judge: Option<Judge>,
    candidate: &Candidate,
    options: &Options,
    picked: Option<&str>,
) -> Result<ExitCode> {
    let (dir, page) = (options.save.as_deref(), options.html.as_deref());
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
    dir.map_or(Ok(()), |dir| save(&report, dir).with_context(|| cannot_save(dir)))?;
    if let Some(page) = page {
        let mut html = Vec::new();
        check::page(&mut html, &report, subject.book(), &particulars)?;
        fs::write(page, html).with_context(|| cannot_write(page))?;
        let _ = writeln!(io::stderr(), "{}", say!("page-written", file = path_name(page)));
    }
    Ok(status)
}

/// Finds what would keep `file` from being written before a whole check is spent, and writes nothing.
fn has_room(file: &Path) -> Result<()> {
    ensure!(!file.is_dir(), io::Error::from(ErrorKind::IsADirectory));
    let folder = file.parent().filter(|folder| !folder.as_os_str().is_empty());
    ensure!(folder.is_none_or(Path::is_dir), io::Error::from(ErrorKind::NotFound));
    Ok(())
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
