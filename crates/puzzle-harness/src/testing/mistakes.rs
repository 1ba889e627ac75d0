//! Wrong solvers as tests: each must be caught, and for the right reason.

use std::fmt::Debug;
use std::process::{Command, ExitCode};

use anyhow::{Context, Result, ensure};
use gridwalk::Grid;
use libtest_mimic::{Arguments, Trial};

use super::pretend::{Bench, Play, expect_rule};
use crate::check::Diagnose;
use crate::{Puzzle, input};

/// A solver's answer, and perhaps its last board.
type Played = (i64, Option<Grid<i64>>);

/// Makes each of `mistakes`, given with the id of the rule that it breaks, a test: some fixture in
/// `dir` catches it, and `check` finds it and names that rule. One more test has `solve` make no
/// mistake, and pass both.
///
/// `solve` gives its answer, and its last board if the puzzle has [`Diagnose::BOARDS`]. Then the rule
/// must be named both from the answers alone and from the boards, which must name no other.
///
/// All of it happens in this process, and by a made-up clock, so it is quick and does not depend on
/// the machine's load. Let a mistake panic where it would hang.
pub fn diagnoses<P: Diagnose, M: Copy + Debug + Send + Sync + 'static>(
    dir: &'static str,
    mistakes: &[(M, &'static str)],
    solve: fn(&P, Option<M>) -> Played,
) -> ExitCode {
    let bench = Bench::new(P::subject(), dir);
    let trials = with_no_mistake(mistakes).map(|(name, mistake, rule)| {
        Trial::test(name, move || {
            let play = |input: &[u8]| {
                let (answer, board) = solve(&input::read::<P>(input).ok()?.cases[0], mistake);
                Some((answer.to_string(), board))
            };
            Ok(diagnose(bench, &play, rule).map_err(|e| format!("{e:#}"))?)
        })
    });
    libtest_mimic::run(&Arguments::from_args(), trials.collect()).exit_code()
}

fn diagnose(bench: &Bench, play: Play, rule: Option<&str>) -> Result<()> {
    let failure = bench.first_failure(play)?;
    ensure!(failure.is_some() == rule.is_some(), "the fixtures gave {failure:?}");
    bench.names_by_answers(play, rule)?;
    rule.map_or(Ok(()), |rule| bench.names_by_boards(play, rule))
}

/// The name, the mistake and the rule of each test.
fn with_no_mistake<M: Copy + Debug>(
    mistakes: &[(M, &'static str)],
) -> impl Iterator<Item = (String, Option<M>, Option<&'static str>)> {
    let wrong =
        mistakes.iter().map(|&(mistake, rule)| (format!("{mistake:?}"), Some(mistake), Some(rule)));
    wrong.chain([("NoMistake".into(), None, None)])
}

/// As [`diagnoses`], but through `binary` and with real processes, which takes far longer.
/// The test executable itself plays the wrong program.
pub fn mistakes<P: Puzzle, M: Copy + Debug>(
    binary: &'static str,
    dir: &'static str,
    mistakes: &[(M, &'static str)],
    solve: fn(&P, Option<M>) -> i64,
) -> ExitCode {
    if let Ok(name) = std::env::var(PLAY) {
        let mistake =
            mistakes.iter().map(|&(mistake, _)| mistake).find(|m| format!("{m:?}") == name);
        let text = std::io::read_to_string(std::io::stdin()).unwrap_or_default();
        let Ok(input) = input::read::<P>(text.as_bytes()) else { return ExitCode::FAILURE };
        input.cases.iter().for_each(|case| println!("{}", solve(case, mistake)));
        return ExitCode::SUCCESS;
    }
    let trials = with_no_mistake(mistakes).map(|(name, _, rule)| {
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
    let budget = if rule.is_some() { "6000" } else { "60" };
    let report = run(&["check", "--json", "--budget", budget])?.stdout;
    expect_rule(&serde_json::from_slice(&report).context("check gave no report")?, rule)
}
