//! Wrong solvers as tests: each must be caught, and for the right reason.

use std::cell::Cell;
use std::fmt::Debug;
use std::path::Path;
use std::process::{Command, ExitCode};
use std::sync::atomic::{AtomicU32, Ordering};
use std::time::Duration;

use anyhow::{Context, Result, anyhow, ensure};
use gridwalk::Grid;
use libtest_mimic::{Arguments, Trial};
use puzzle_check::{
    self as check, Diagnose, Dossier, Drafted, Settings, Subject, World, investigate,
};
use puzzle_golden::fixtures;
use puzzle_golden::output::answer_lines;
use puzzle_golden::plain::guarded;
use serde_json::Value;
use solution_runner::{Crash, End, Error, Inspector, Limits, Place, Run, Runner, Table, Write};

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
    let report = std::panic::take_hook();
    std::panic::set_hook(Box::new(move |panic| {
        if !IS_PLAYING.get() {
            report(panic)
        }
    }));
    let subject: &'static dyn Subject = Box::leak(Box::new(Drafted::<P>::remembering()));
    let trials = with_no_mistake(mistakes).map(|(name, mistake, rule)| {
        Trial::test(name, move || {
            let play = |input: &[u8]| Some(solve(&input::read::<P>(input).ok()?.cases[0], mistake));
            Ok(diagnose(subject, &play, dir, rule).map_err(|e| format!("{e:#}"))?)
        })
    });
    libtest_mimic::run(&Arguments::from_args(), trials.collect()).exit_code()
}

/// The name, the mistake and the rule of each test.
fn with_no_mistake<M: Copy + Debug>(
    mistakes: &[(M, &'static str)],
) -> impl Iterator<Item = (String, Option<M>, Option<&'static str>)> {
    let wrong =
        mistakes.iter().map(|&(mistake, rule)| (format!("{mistake:?}"), Some(mistake), Some(rule)));
    wrong.chain([("NoMistake".into(), None, None)])
}

thread_local! {
    /// Whether a panic on this thread is a wrong solver's crash, and so nothing to show.
    static IS_PLAYING: Cell<bool> = const { Cell::new(false) };
}

/// How long each run takes by the made-up clock.
const RUN_TIME: Duration = Duration::from_millis(1);

/// From an input to the answer, and perhaps the last board.
type Play<'a> = &'a (dyn Fn(&[u8]) -> Option<Played> + Sync);

/// A function as a program.
struct InProcess<'a> {
    play: Play<'a>,
    shows_board: bool,
}

impl InProcess<'_> {
    fn play(&self, input: &[u8]) -> (Run, Option<Table>) {
        IS_PLAYING.set(true);
        let (answer, board) = guarded(|| (self.play)(input)).ok().flatten().unzip();
        IS_PLAYING.set(false);
        let run = Run {
            end: answer.map_or(End::Crashed(Crash::Status(1)), |_| End::Finished),
            stdout: answer_lines(answer.as_slice(), false).into(),
            stderr: Vec::new(),
            time: RUN_TIME,
            memory: None,
        };
        let table = |board: Grid<i64>| Table {
            rows: board.rows(),
            cols: board.cols(),
            cells: board.cells().into(),
        };
        (run, board.flatten().map(table))
    }
}

impl Runner for InProcess<'_> {
    fn run(&self, input: &[u8], _: Limits) -> Result<Run, Error> {
        Ok(self.play(input).0)
    }

    fn inspector(&self) -> Option<&dyn Inspector> {
        self.shows_board.then_some(self)
    }
}

/// It has a board, and no lines.
impl Inspector for InProcess<'_> {
    fn failing_line(&self, _: &[u8], _: Limits) -> Result<Option<u32>, Error> {
        Ok(None)
    }

    fn find_tables(&self, _: &[u8], _: &Table, _: Limits) -> Result<Vec<Place>, Error> {
        Ok(vec![Place::new("board")])
    }

    fn read_table(
        &self,
        _: &Place,
        input: &[u8],
        _: usize,
        _: usize,
        _: Limits,
    ) -> Result<(Run, Option<Table>), Error> {
        Ok(self.play(input))
    }

    fn watch_table(
        &self,
        _: &Place,
        _: &[u8],
        _: usize,
        _: usize,
        _: Limits,
    ) -> Result<Vec<Write>, Error> {
        Ok(Vec::new())
    }
}

fn diagnose(subject: &dyn Subject, play: Play, dir: &str, rule: Option<&str>) -> Result<()> {
    let program = InProcess { play, shows_board: false };
    let failure = first_failure(&program, dir)?;
    ensure!(failure.is_some() == rule.is_some(), "the fixtures gave {failure:?}");
    expect_rule(&check(subject, &program, rule)?, rule)?;
    if subject.boards().is_some() && rule.is_some() {
        let report = check(subject, &InProcess { shows_board: true, ..program }, rule)?;
        let is_sure = report["verdict"] == "crash"
            || report["faults"]
                .as_array()
                .is_some_and(|faults| faults.len() == 1 && faults[0]["board"].is_object());
        ensure!(is_sure, "with its board, check said {report:#}");
        expect_rule(&report, rule).context("with its board")?;
    }
    Ok(())
}

const UNLIMITED: Limits = Limits { time: Duration::from_secs(1000), memory: u64::MAX };

fn first_failure(program: &dyn Runner, dir: &str) -> Result<Option<String>> {
    let fixtures = fixtures::find(Path::new(dir))?.fixtures;
    let pairs = fixtures.iter().map(|fixture| fixture.load().map_err(|why| anyhow!(why)));
    let mut pairs = pairs.collect::<Result<Vec<_>>>()?;
    // The small ones are the quickest to catch a mistake.
    pairs.sort_by_key(|(input, _)| input.len());
    for (input, expected) in pairs {
        if let Err(why) = puzzle_golden::hold(program, &input, &expected, false, UNLIMITED)? {
            return Ok(Some(why));
        }
    }
    Ok(None)
}

fn check(subject: &dyn Subject, program: &dyn Runner, rule: Option<&str>) -> Result<Value> {
    // A mistake gets all the runs that it needs. No mistake gets enough for a full round.
    let budget = RUN_TIME * if rule.is_some() { 100_000 } else { 400 };
    let runs = AtomicU32::new(0);
    let elapsed = &|| RUN_TIME * runs.load(Ordering::Relaxed);
    let world = World { program, elapsed, ran: &|| _ = runs.fetch_add(1, Ordering::Relaxed) };
    let settings =
        Settings { seed: 1, budget, limits: UNLIMITED, numbered: false, jobs: 1, is_built: true };
    Ok(check::json(&investigate(subject, world, settings)?, &Dossier::default()))
}

fn expect_rule(report: &Value, rule: Option<&str>) -> Result<()> {
    let passed = report["verdict"] == "no-difference";
    ensure!(
        passed == rule.is_none() && report["rules"][0].as_str() == rule,
        "check said {report:#}"
    );
    Ok(())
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
