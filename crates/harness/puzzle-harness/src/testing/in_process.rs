//! A function as a learner's program, checked in this process and by a made-up clock.

use std::path::Path;
use std::sync::OnceLock;
use std::sync::atomic::{AtomicU32, Ordering};
use std::time::Duration;

use anyhow::{Context, Result, anyhow, bail, ensure};
use gridwalk::Grid;
use puzzle_check::{Environment, Pool, ReportWriter, Settings, Subject, investigate};
use puzzle_golden::{Comparison, Expected, fixtures, unless_it_panics};
use puzzle_rules::{Input, Rules, numbers};
use serde_json::Value;
use solution_runner::{Crash, End, Error, Inspector, Limits, Query, Run, Runner, Variable};

use crate::kit::{Kit, subject};

/// How long each run takes by the made-up clock.
const RUN_TIME: Duration = Duration::from_millis(1);

/// From an input to the answer, and perhaps the last board.
pub(super) type Play<'a> = &'a (dyn Fn(&[u8]) -> Option<(String, Option<Grid<i64>>)> + Sync);

/// A function as a program.
struct InProcess<'a> {
    play: Play<'a>,
    shows_board: bool,
}

impl InProcess<'_> {
    fn play(&self, input: &[u8]) -> (Run, Option<Grid<i64>>) {
        let (answer, board) = unless_it_panics(|| (self.play)(input)).flatten().unzip();
        let run = Run {
            end: answer.as_ref().map_or(End::Crashed(Crash::Status(1)), |_| End::Finished),
            stdout: answer.map(|answer| format!("{answer}\n")).unwrap_or_default().into(),
            stderr: Vec::new(),
            time: RUN_TIME,
            memory: None,
        };
        (run, board.flatten())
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
    fn variables(&self, _: &[&str], query: Query) -> Result<(Run, Vec<Variable>), Error> {
        let (run, board) = self.play(query.input);
        let cells = board.iter().flat_map(Grid::iter);
        let numbers = cells.map(|(pos, &number)| (format!("[{}][{}]", pos.row, pos.col), number));
        Ok((run, vec![Variable { name: "board@".into(), numbers: numbers.collect() }]))
    }
}

const UNLIMITED: Limits = Limits { time: Duration::from_secs(1000), memory: u64::MAX };
const SEED: u64 = 1;

/// A puzzle, and the fixtures and the pool that all its tests share.
pub(super) struct PuzzleUnderTest {
    pub(super) subject: Box<dyn Subject>,
    comparison: Comparison,
    fixtures: &'static str,
    pool: OnceLock<Result<Pool, String>>,
}

impl PuzzleUnderTest {
    pub(super) fn new<K: Kit>(fixtures: &'static str) -> &'static Self {
        let (subject, comparison) = (subject::<K>(), K::COMPARISON);
        Box::leak(Box::new(Self { subject, comparison, fixtures, pool: OnceLock::new() }))
    }

    pub(super) fn pool(&self) -> Result<&Pool> {
        let pool = self
            .pool
            .get_or_init(|| Pool::new(&*self.subject, SEED).map_err(|error| format!("{error:#}")));
        pool.as_ref().map_err(|error| anyhow!("{error}"))
    }

    /// Why the first of the fixtures that `play` fails does, if one does.
    pub(super) fn first_failure(&self, play: Play) -> Result<Option<String>> {
        let fixtures = fixtures::find(Path::new(self.fixtures))?.fixtures;
        let pairs = fixtures.iter().map(|fixture| fixture.load().map_err(|why| anyhow!(why)));
        let mut pairs = pairs.collect::<Result<Vec<_>>>()?;
        // The small ones are the quickest to catch a mistake.
        pairs.sort_by_key(|(input, _)| input.len());
        let program = InProcess { play, shows_board: false };
        for (input, output) in pairs {
            let expected = Expected { input: input.clone(), output, comparison: self.comparison };
            if let Err(why) = puzzle_golden::hold(&program, &[input], &expected, false, UNLIMITED)?
            {
                return Ok(Some(why));
            }
        }
        Ok(None)
    }

    /// Fails unless `check` names `rule` from the answers of `play`, or with no rule, passes it.
    pub(super) fn names_by_answers(&self, play: Play, rule: Option<&str>) -> Result<()> {
        expect_rule(&self.check(&InProcess { play, shows_board: false }, rule)?, rule)
    }

    /// Fails unless `check` names `rule`, and no other, from the boards of `play`.
    pub(super) fn names_by_boards(&self, play: Play, rule: &str) -> Result<()> {
        let report = self.check(&InProcess { play, shows_board: true }, Some(rule))?;
        let is_alone = |faults: &Vec<Value>| faults.len() == 1 && faults[0]["board"].is_object();
        let is_sure =
            report["verdict"] == "crash" || report["faults"].as_array().is_some_and(is_alone);
        ensure!(is_sure, "with its board, `check` did not show that as its one fault");
        expect_rule(&report, Some(rule)).context("with its board")
    }

    fn check(&self, program: &dyn Runner, rule: Option<&str>) -> Result<Value> {
        // A mistake gets all the runs that it needs. No mistake gets enough for a full round.
        let budget = RUN_TIME * if rule.is_some() { 100_000 } else { 400 };
        let runs = AtomicU32::new(0);
        let elapsed = &|| RUN_TIME * runs.load(Ordering::Relaxed);
        let environment =
            Environment { program, elapsed, ran: &|| _ = runs.fetch_add(1, Ordering::Relaxed) };
        let settings = Settings {
            seed: SEED,
            budget,
            limits: UNLIMITED,
            numbered: false,
            jobs: 1,
            is_built: true,
            is_erratic: false,
        };
        let report = investigate(&*self.subject, self.pool()?, environment, settings)?;
        Ok(ReportWriter::new(&report, self.subject.book()).json())
    }
}

/// The case whose bare numbers are `input`.
pub(super) fn read<R: Rules>(input: &[u8]) -> Option<R> {
    R::read(&mut Input::for_solving(&numbers(str::from_utf8(input).ok()?).ok()?)).ok()
}

fn expect_rule(report: &Value, rule: Option<&str>) -> Result<()> {
    let passed = report["verdict"] == "no-difference";
    let named = report["rules"][0].as_str();
    let text = |key: &str| report[key].as_str().unwrap_or_default();
    let untested = &report["untested"];
    ensure!(report["verdict"] != "inconclusive", "too few drafts test the rules {untested}");
    let Some(rule) = rule else {
        let [input, expected, actual] = ["input", "expected", "actual"].map(text);
        ensure!(
            passed,
            "the answer is {actual:?}, but `Kit::solve` gives {expected:?}, on\n{input}"
        );
        return Ok(());
    };
    ensure!(!passed, "`check` found no input that shows it; add a style of draft that does");
    let Some(named) = named else {
        bail!(
            "`check` found the fault, but named no rule; note a situation of `{rule}` in which it shows"
        )
    };
    let clue = match (text("acts_as"), text("situation")) {
        ("", "") => String::new(),
        ("", situation) => format!(", as it fails only in the situation `{situation}`"),
        (mistake, _) => format!(", as it acts like the mistake `{mistake}`"),
    };
    ensure!(
        named == rule,
        "`check` blamed `{named}` and not `{rule}`{clue}; add a style of draft that tells them apart"
    );
    Ok(())
}
