//! Fixtures and wrong solvers as `cargo test` tests. Each function here is the `main` of a test
//! target with `harness = false`.

use std::fmt::Debug;
use std::path::Path;
use std::process::{Command, ExitCode};
use std::time::Duration;

use anyhow::{Context, Result, ensure};
use libtest_mimic::{Arguments, Trial};
use serde_json::Value;
use solution_runner::Program;

use crate::Puzzle;
use crate::cli::fixtures::{self, Fixture};
use crate::cli::source::load;
use crate::output::answer_lines;

/// Makes each pair in `dir` a test of that name, which runs `binary`.
///
/// With the environment variable `BLESS` set, a missing `.out` file is first written from
/// [`Puzzle::solve_plain`]. One that exists is never changed.
pub fn golden<P: Puzzle>(binary: &'static str, dir: impl AsRef<Path>) -> ExitCode {
    let failure = |why: String| vec![Trial::test("fixtures", || Err(why.into()))];
    let trial = |fixture: Fixture| {
        Trial::test(fixture.name.clone(), move || {
            Ok(test::<P>(binary, &fixture).map_err(|e| format!("{e:#}"))??)
        })
    };
    let trials = match fixtures::find(dir.as_ref()) {
        Ok(found) if found.is_empty() => failure(fixtures::none_found(dir.as_ref())),
        Ok(found) => found.into_iter().map(trial).collect(),
        Err(error) => failure(format!("{error:#}")),
    };
    libtest_mimic::run(&Arguments::from_args(), trials).exit_code()
}

fn test<P: Puzzle>(binary: &str, fixture: &Fixture) -> Result<fixtures::Outcome> {
    if std::env::var_os("BLESS").is_some() && !fixture.output.exists() {
        let input = load::<P>(Some(&fixture.input), false)?;
        let answers: Vec<_> = input.cases.iter().map(P::solve_plain).collect();
        std::fs::write(&fixture.output, answer_lines(&answers, input.numbered))?;
    }
    let program = Program { path: binary.into(), args: Vec::new() };
    fixture.run(&program, false, Duration::from_secs(600))
}

/// Makes each of `mistakes`, given with the id of the rule that it breaks, a test: some fixture in
/// `dir` catches it, and `binary check` finds it and names that rule. One more test has `solve`
/// make no mistake, and pass both.
///
/// The test executable itself plays the wrong program. Let a mistake panic where it would hang.
pub fn mistakes<P: Puzzle, M: Copy + Debug>(
    binary: &'static str,
    dir: &'static str,
    mistakes: &[(M, &'static str)],
    solve: fn(&P, Option<M>) -> i64,
) -> ExitCode {
    if let Ok(name) = std::env::var(PLAY) {
        let mistake =
            mistakes.iter().map(|&(mistake, _)| mistake).find(|m| format!("{m:?}") == name);
        let Ok(input) = load::<P>(None, false) else { return ExitCode::FAILURE };
        input.cases.iter().for_each(|case| println!("{}", solve(case, mistake)));
        return ExitCode::SUCCESS;
    }
    let named = mistakes.iter().map(|&(mistake, rule)| (format!("{mistake:?}"), Some(rule)));
    let trials = named.chain([("NoMistake".into(), None)]).map(|(name, rule)| {
        Trial::test(name.clone(), move || {
            Ok(catch(binary, dir, &name, rule).map_err(|e| format!("{e:#}"))?)
        })
    });
    libtest_mimic::run(&Arguments::from_args(), trials.collect()).exit_code()
}

/// The environment variable that tells the test executable which mistake to make.
const PLAY: &str = "PUZZLE_MISTAKE";

fn catch(binary: &str, dir: &str, name: &str, rule: Option<&str>) -> Result<()> {
    let program = std::env::current_exe()?;
    let run = |args: &[&str]| {
        let mut command = Command::new(binary);
        command.args(args).args(["--timeout", "600", "--"]).arg(&program);
        command.env(PLAY, name).env("RUST_BACKTRACE", "0").output()
    };
    let status = run(&["test", dir])?.status;
    ensure!(status.code() == Some(rule.is_some().into()), "the fixtures ended with {status}");

    // A mistake gets all the time it needs, so that a busy machine changes nothing.
    let budget = if rule.is_some() { "6000" } else { "5" };
    let report = run(&["check", "--json", "--budget", budget])?.stdout;
    let report: Value = serde_json::from_slice(&report).context("check gave no report")?;
    let passed = report["verdict"] == "no-difference";
    ensure!(
        passed == rule.is_none() && report["rules"][0].as_str() == rule,
        "check said {report:#}"
    );
    Ok(())
}
