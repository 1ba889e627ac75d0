//! `PUZZLE test DIR [FILE | -- CMD...]`

use std::fmt::Write;
use std::path::PathBuf;

use anyhow::{Result, ensure};
use clap::Args;
use indicatif::ProgressBar;
use puzzle_check::{Answer, Form, GLANCE, NotStarted, Sample, reads_count};
use puzzle_golden::fixtures::{self, Fixture, Folder};
use puzzle_golden::output::without_case_numbers;
use puzzle_golden::{Expected, TestResult, hold};
use puzzle_words::padded;
use rayon::ThreadPoolBuilder;
use rayon::prelude::*;
use solution_runner::Limits;

use super::exit::{Status, explain, print_report};
use super::progress::{DONE, progress_bar};
use super::user_program::{ProgramOptions, UserProgram};
use crate::puzzle::{Puzzle, Sent};
use crate::say;

/// How many of the smallest fixtures are tried to see whether a program reads a count.
const TRIES: usize = 6;
/// How many failures are run again alone, to see whether runs side by side spoil each other.
const RETRIES: usize = 6;

#[derive(Args)]
pub(super) struct Options {
    #[arg(help = say!("help-dir"))]
    dir: PathBuf,
    #[command(flatten)]
    running: ProgramOptions,
}

pub(super) fn run(puzzle: &dyn Puzzle, Options { dir, running }: &Options) -> Result<Status> {
    let Folder { fixtures, skipped } = fixtures::find(dir)?;
    let mut report = String::new();
    let outcomes = if running.words().next().is_some() {
        let program = UserProgram::of(running, solution_runner::Source::build)?;
        let outcomes = hold_program(puzzle, &program, running, &fixtures, &mut report);
        outcomes.map_err(|error| program.with_hint(error))?
    } else {
        ensure!(!running.numbered, say!("test-numbered-alone"));
        let progress = progress(&fixtures);
        let outcomes = fixtures.par_iter().map(|fixture| hold_solver(puzzle, fixture));
        outcomes.inspect(|_| progress.inc(1)).collect()
    };

    for (fixture @ Fixture { name, .. }, outcome) in fixtures.iter().zip(&outcomes) {
        let expected = fixture.load(puzzle.comparison());
        for note in expected.iter().flat_map(|expected| puzzle.as_sent(&expected.input).notes) {
            writeln!(report, "{}", say!("note-on-file", file = fixture.file_name(), note))?;
        }
        report += &match outcome {
            Ok(()) => entry(&say!("test-passed"), name),
            Err(why) => entry(&say!("test-failed"), &format!("{name}: {why}")),
        };
    }
    for (file, why) in skipped {
        report += &entry(&say!("test-skipped"), &format!("{file}: {why}"));
    }
    let failed = outcomes.iter().filter(|outcome| outcome.is_err()).count();
    match outcomes.len() {
        0 => report += &entry(&say!("test-failed"), &fixtures::none_found(dir)),
        all => writeln!(report, "\n{}", say!("test-totals", passed = all - failed, failed))?,
    }
    print_report(&report)?;
    Ok(if failed == 0 && !outcomes.is_empty() { Status::Passed } else { Status::Failed })
}

fn progress(fixtures: &[Fixture]) -> ProgressBar {
    progress_bar(&say!("progress-ran", done = DONE, all = fixtures.len()))
}

/// Runs the user's program on each fixture, and adds any notes on it to `report`.
fn hold_program(
    puzzle: &dyn Puzzle,
    program: &UserProgram,
    running: &ProgramOptions,
    fixtures: &[Fixture],
    report: &mut String,
) -> Result<Vec<TestResult>> {
    let mut limits = program.limits(puzzle.judge());
    limits.time = running.timeout.unwrap_or(limits.time);
    let reads_count = running.numbered || shows_count(puzzle, program, fixtures, limits)?;
    if reads_count && !running.numbered {
        writeln!(report, "{}", say!("note", note = say!("test-reads-count")))?;
    }
    let results = side_by_side(fixtures, running.jobs(), |fixture| {
        let expected = match load(puzzle, fixture) {
            Ok(expected) => expected,
            Err(why) => return Ok(Err(why)),
        };
        let Sent { cases, is_counted, .. } = puzzle.as_sent(&expected.input);
        // A program that reads no count gets each case in a run of its own, as on its judge.
        let inputs =
            if reads_count { vec![format!("{}\n{}", cases.len(), cases.concat())] } else { cases };
        hold(program.runner(), &inputs, &expected, reads_count || is_counted, limits)
    })?;
    // Only a run shows whether a file holds the answer or a log.
    source_notes(program, report)?;
    Ok(results)
}

/// The lines of `text`, with `label` in the margin of the first.
fn entry(label: &str, text: &str) -> String {
    const MARGIN: usize = 5;
    let labels = std::iter::once(label).chain(std::iter::repeat(""));
    let lines = labels.zip(text.trim_end().lines());
    lines.map(|(label, line)| padded(label, MARGIN) + line + "\n").collect()
}

fn source_notes(program: &UserProgram, report: &mut String) -> std::fmt::Result {
    let Some(listing) = program.listing() else { return Ok(()) };
    let file = &listing.name;
    for line in listing.reads_file.into_iter().chain(listing.writes_file) {
        writeln!(report, "{}", say!("note", note = say!("test-opens-file", file, line)))?;
    }
    for header in &listing.added_headers {
        writeln!(report, "{}", say!("note", note = say!("test-lacks-header", file, header)))?;
    }
    Ok(())
}

/// What the puzzle's own solver prints for `input`.
fn output_of(puzzle: &dyn Puzzle, input: &str) -> Result<String> {
    Ok(puzzle.solve(input.as_bytes(), false, &|_| ProgressBar::hidden())?.output)
}

fn load(puzzle: &dyn Puzzle, fixture: &Fixture) -> Result<Expected, String> {
    let expected = fixture.load_or_show(puzzle.comparison(), |input| output_of(puzzle, input));
    expected.map_err(|error| explain(&error))
}

fn hold_solver(puzzle: &dyn Puzzle, fixture: &Fixture) -> TestResult {
    let expected = load(puzzle, fixture)?;
    match output_of(puzzle, &expected.input) {
        Ok(output) => expected.compare(&output, false),
        Err(error) => Err(format!("{}: {}", fixture.file_name(), explain(&error))),
    }
}

/// What `test` makes of each fixture, with so many `jobs` at once.
fn side_by_side(
    fixtures: &[Fixture],
    jobs: usize,
    test: impl Fn(&Fixture) -> Result<TestResult> + Sync,
) -> Result<Vec<TestResult>> {
    let progress = progress(fixtures);
    let outcomes = fixtures.par_iter().with_max_len(1).map(&test).inspect(|_| progress.inc(1));
    let threads = ThreadPoolBuilder::new().num_threads(jobs).build()?;
    let mut outcomes = threads.install(|| outcomes.collect::<Result<Vec<_>>>())?;
    // Runs side by side can spoil each other. If a failure goes away alone, any of them may.
    let mut is_spoilt = false;
    let failures =
        fixtures.iter().zip(&mut outcomes).filter(|(_, outcome)| jobs > 1 && outcome.is_err());
    for (tried, (fixture, outcome)) in failures.enumerate() {
        if tried >= RETRIES && !is_spoilt {
            break;
        }
        *outcome = test(fixture)?;
        is_spoilt |= outcome.is_ok();
    }
    Ok(outcomes)
}

/// Whether the program reads a count, as far as the smallest fixtures show.
fn shows_count(
    puzzle: &dyn Puzzle,
    program: &UserProgram,
    fixtures: &[Fixture],
    limits: Limits,
) -> Result<bool> {
    let loaded = fixtures::smallest_first(fixtures, puzzle.comparison());
    let whole = loaded.into_iter().filter_map(Result::ok);
    let prepare = |mut expected: Expected| {
        let cases = puzzle.as_sent(&expected.input).cases;
        expected.output = without_case_numbers(&expected.output);
        (cases.concat(), cases.len(), Answer::new(expected, Form::Numbers))
    };
    let prepared: Vec<_> = whole.take(TRIES).map(prepare).collect();
    let samples =
        prepared.iter().map(|(input, cases, answer)| Sample { input, cases: *cases, answer });
    let samples: Vec<_> = samples.collect();

    let limits = Limits { time: limits.time.min(GLANCE), ..limits };
    let run = |input: &str| program.runner().run_fresh(input.as_bytes(), limits);
    // A program that we built is sure to start.
    if let (UserProgram::Command(_), Some(smallest)) = (program, samples.first()) {
        NotStarted::of(&run(smallest.input)?).map_or(Ok(()), Err)?;
    }
    reads_count(&samples, |input| Ok(Some(run(input)?)))
}
