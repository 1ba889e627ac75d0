//! Each fixture as a test of a program: the real binary, or a child that holds its solver.

use std::fs::File;
use std::io::Write;
use std::path::Path;
use std::process::ExitCode;
use std::sync::mpsc::{self, RecvTimeoutError};
use std::time::Duration;

use anyhow::{Context, Result, ensure};
use libtest_mimic::{Arguments, Trial};
use puzzle_text::path_name;
use solution_runner::{End, Limits, Program, Runner};

use crate::child;
use crate::comparison::Comparison;
use crate::fixtures::{self, Fixture, Folder};
use crate::hold::{TestResult, hold};
use crate::output::{printed, tail};
use crate::plain::Plain;

/// Only an endless loop or a runaway allocation comes near these, however busy the machine.
const LIMITS: Limits = Limits { time: Duration::from_secs(60), memory: 4 << 30 };
/// No judge waits this long.
const LONG: Duration = Duration::from_secs(5);
/// What shells give a process that Ctrl-C ended.
const INTERRUPTED: i32 = 130;
const BLESS_ADVICE: &str = "\nWrite its expected output, or run `just bless`.";
/// How many lines are shown of what a solver says as it fails.
const STDERR_LINES: usize = 20;

/// Makes each pair in `dir` a test of that name, which runs `binary`.
///
/// With the environment variable `BLESS` set, a missing `.out` file is first written from
/// `reference`, and named. One that exists is never changed.
pub fn fixture_tests(
    binary: &'static str,
    comparison: Comparison,
    dir: &Path,
    reference: impl Fn(&str) -> Result<String>,
) -> Vec<Trial> {
    let none = fixtures::none_found(dir);
    let if_none = Trial::test("fixtures", || Err(none.into()));
    trials(&Program::new(binary.into(), Vec::new()), comparison, dir, reference, if_none)
}

/// Makes each pair in `dir` a test of a plain `puzzle`, and `BLESS` writes what that prints. A folder
/// without fixtures, as a new puzzle has, is a skipped test and no failure.
///
/// There is no binary to build: each fixture is solved in a child of the test's own executable. So
/// this must be all that the test's `main` does.
pub fn golden_solve(puzzle: Plain, dir: impl AsRef<Path>) -> ExitCode {
    if child::is_this_process() {
        return child::main(puzzle);
    }
    let trials = match child::program() {
        Ok(program) => {
            let if_none = Trial::test("no fixtures yet", || Ok(())).with_ignored_flag(true);
            let reference = |input: &str| output_of(&program, input);
            trials(&program, puzzle.comparison, dir.as_ref(), reference, if_none)
        }
        Err(error) => vec![failure("fixtures", error.into())],
    };
    libtest_mimic::run(&Arguments::from_args(), trials).exit_code()
}

fn failure(name: &str, error: anyhow::Error) -> Trial {
    Trial::test(name, move || Err(format!("{error:#}").into()))
}

/// `if_none` is the one test of a folder that has no fixtures.
fn trials(
    program: &Program,
    comparison: Comparison,
    dir: &Path,
    reference: impl Fn(&str) -> Result<String>,
    if_none: Trial,
) -> Vec<Trial> {
    let trial = |mut fixture: Fixture| match bless(&mut fixture, &reference) {
        Err(error) => failure(&fixture.name, error),
        Ok(()) => {
            let program = program.clone();
            Trial::test(fixture.name.clone(), move || Ok(test(&program, comparison, &fixture)?))
        }
    };
    let ignored = |(file, why)| {
        eprintln!("skipped {file}: {why}");
        Trial::test(file, || Ok(())).with_ignored_flag(true)
    };
    // A solver that hangs must not outlive a Ctrl-C.
    if let Err(error) = solution_runner::catch_interrupts() {
        eprintln!("warning: cannot catch Ctrl-C: {error}");
    }
    let trials = match fixtures::find(dir) {
        Ok(folder) if folder.fixtures.is_empty() => vec![if_none],
        Ok(Folder { fixtures, skipped }) => {
            fixtures.into_iter().map(trial).chain(skipped.into_iter().map(ignored)).collect()
        }
        Err(error) => vec![failure("fixtures", error)],
    };
    trials.into_iter().map(|trial| trial.with_kind("fixture")).collect()
}

fn test(program: &Program, comparison: Comparison, fixture: &Fixture) -> TestResult {
    let outcome = watched(&fixture.name, || {
        let expected = fixture.load_or_show(comparison, |input| output_of(program, input))?;
        hold(program, std::slice::from_ref(&expected.input), &expected, false, LIMITS)
    });
    outcome.unwrap_or_else(|error| match error.downcast_ref() {
        Some(solution_runner::Error::Interrupted) => std::process::exit(INTERRUPTED),
        _ if fixture.output.is_none() => Err(format!("{error:#}{BLESS_ADVICE}")),
        _ => Err(format!("{error:#}")),
    })
}

/// What `program` prints for `input`, if it ends well.
fn output_of(program: &Program, input: &str) -> Result<String> {
    let run = program.run(input.as_bytes(), LIMITS)?;
    let said = || tail(&run.stderr, STDERR_LINES).join("\n");
    ensure!(run.end == End::Finished, "the solver failed\n{}", said());
    Ok(printed(&run))
}

/// Does `work`, and says so if it takes long: the time limit is far off.
fn watched<T>(name: &str, work: impl FnOnce() -> T) -> T {
    let (working, done) = mpsc::channel::<()>();
    std::thread::scope(|scope| {
        scope.spawn(move || {
            if done.recv_timeout(LONG) == Err(RecvTimeoutError::Timeout) {
                eprintln!("{name} is still running after {LONG:?}");
            }
        });
        let _working = working;
        work()
    })
}

fn bless(fixture: &mut Fixture, reference: impl Fn(&str) -> Result<String>) -> Result<()> {
    let (Some(input), None) = (&fixture.input, &fixture.output) else { return Ok(()) };
    if std::env::var_os("BLESS").is_none() {
        return Ok(());
    }
    let name = fixture.file_name();
    ensure!(
        input.extension().is_some_and(|end| end.eq_ignore_ascii_case("in")),
        "only a NAME.in can be blessed; rename {name}"
    );
    let answer = reference(&fixtures::read(input)?).context("cannot bless it")?;
    let output = fixture.output.insert(input.with_extension("out"));
    File::create_new(&output)?.write_all(answer.as_bytes())?;
    // From the workspace's root, which is the last place that the path climbs to.
    let parts: Vec<_> = output.iter().collect();
    let from_root = parts.rsplit(|&part| part == "..").next().unwrap_or_default();
    println!("Wrote {}", path_name(&from_root.iter().collect::<std::path::PathBuf>()));
    Ok(())
}
