//! `PUZZLE test DIR [FILE | -- CMD...]`

use std::fmt::Write;
use std::path::PathBuf;

use anyhow::{Result, ensure};
use clap::Args;
use indicatif::ProgressBar;
use puzzle_check::{Answer, Form, GLANCE, NotStarted, Sample, reads_count};
use puzzle_golden::fixtures::{self, Fixture, Folder};
use puzzle_golden::output::without_case_numbers;
use puzzle_golden::{Expected, TestResult};
use puzzle_words::padded;
use rayon::ThreadPoolBuilder;
use rayon::prelude::*;
use solution_runner::{Limits, Runner};

use super::exit::{Status, explain, print_report};
use super::progress::{DONE, progress_bar};
use super::user_program::{ProgramOptions, UserProgram};
use crate::puzzle::Puzzle;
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
        for note in
            fixture.load().map(|(input, _)| puzzle.as_sent(&input).notes).unwrap_or_default()
        {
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
    let is_built = matches!(program, UserProgram::File(_));
    let mut runner = FixtureRunner {
        puzzle,
        program: program.runner(),
        limits,
        counted: running.numbered,
        is_built,
    };
    let progress = progress(fixtures);
    if !runner.counted && runner.reads_count(fixtures)? {
        runner.counted = true;
        writeln!(report, "{}", say!("note", note = say!("test-reads-count")))?;
    }
    let results = runner.all(fixtures, running.jobs(), &progress)?;
    drop(progress);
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

fn load(puzzle: &dyn Puzzle, fixture: &Fixture) -> Result<Expected, String> {
    let solve =
        |input: &str| Ok(puzzle.solve(input.as_bytes(), false, &|_| ProgressBar::hidden())?.output);
    let (input, output) = fixture.load_or_show(solve).map_err(|error| explain(&error))?;
    Ok(Expected { input, output, comparison: puzzle.comparison() })
}

fn hold_solver(puzzle: &dyn Puzzle, fixture: &Fixture) -> TestResult {
    let expected = load(puzzle, fixture)?;
    let solved = puzzle.solve(expected.input.as_bytes(), false, &|_| ProgressBar::hidden());
    let solved = solved.map_err(|error| format!("{}: {}", fixture.file_name(), explain(&error)))?;
    expected.compare(&solved.output, false)
}

/// How a program is held to fixtures.
#[derive(Clone, Copy)]
struct FixtureRunner<'a> {
    puzzle: &'a dyn Puzzle,
    program: &'a dyn Runner,
    limits: Limits,
    counted: bool,
    /// Whether we built it, so that it is sure to start.
    is_built: bool,
}

impl FixtureRunner<'_> {
    fn all(
        self,
        fixtures: &[Fixture],
        jobs: usize,
        progress: &ProgressBar,
    ) -> Result<Vec<TestResult>> {
        let outcomes = fixtures
            .par_iter()
            .with_max_len(1)
            .map(|fixture| self.one(fixture))
            .inspect(|_| progress.inc(1));
        let mut outcomes = ThreadPoolBuilder::new()
            .num_threads(jobs)
            .build()?
            .install(|| outcomes.collect::<Result<Vec<_>>>())?;
        // Runs side by side can spoil each other. If a failure goes away alone, any of them may.
        let mut is_spoilt = false;
        let failures =
            fixtures.iter().zip(&mut outcomes).filter(|(_, outcome)| jobs > 1 && outcome.is_err());
        for (tried, (fixture, outcome)) in failures.enumerate() {
            if tried >= RETRIES && !is_spoilt {
                break;
            }
            *outcome = self.one(fixture)?;
            is_spoilt |= outcome.is_ok();
        }
        Ok(outcomes)
    }

    fn one(self, fixture: &Fixture) -> Result<TestResult> {
        let expected = match load(self.puzzle, fixture) {
            Ok(expected) => expected,
            Err(why) => return Ok(Err(why)),
        };
        let sent = self.puzzle.as_sent(&expected.input);
        let counted = self.counted || sent.is_counted;
        // A program that reads no count gets each case in a run of its own, as on its judge.
        let inputs = if self.counted {
            vec![format!("{}\n{}", sent.cases.len(), sent.cases.concat())]
        } else {
            sent.cases
        };
        puzzle_golden::hold(self.program, &inputs, &expected, counted, self.limits)
    }

    /// Whether the program reads a count, as far as the smallest fixtures show.
    fn reads_count(self, fixtures: &[Fixture]) -> Result<bool> {
        let mut pairs: Vec<_> = fixtures.iter().filter_map(|fixture| fixture.load().ok()).collect();
        pairs.sort_by_key(|(input, _)| input.len());
        let prepare = |(input, output): (String, String)| {
            let cases = self.puzzle.as_sent(&input).cases;
            let output = without_case_numbers(&output);
            let expected = Expected { input, output, comparison: self.puzzle.comparison() };
            (cases.concat(), cases.len(), Answer::new(expected, Form::Numbers))
        };
        let prepared: Vec<_> = pairs.into_iter().take(TRIES).map(prepare).collect();
        let samples =
            prepared.iter().map(|(input, cases, answer)| Sample { input, cases: *cases, answer });
        let samples: Vec<_> = samples.collect();

        let limits = Limits { time: self.limits.time.min(GLANCE), ..self.limits };
        let run = |input: &str| self.program.run_fresh(input.as_bytes(), limits);
        if let Some(smallest) = samples.first().filter(|_| !self.is_built) {
            NotStarted::of(&run(smallest.input)?).map_or(Ok(()), Err)?;
        }
        reads_count(&samples, |input| Ok(Some(run(input)?)))
    }
}
