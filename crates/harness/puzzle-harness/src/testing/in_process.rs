//! A puzzle's rules as a learner's program, checked in this process and by a made-up clock.

use std::marker::PhantomData;
use std::path::Path;
use std::sync::OnceLock;
use std::sync::atomic::{AtomicU32, Ordering};
use std::time::Duration;

use anyhow::{Result, anyhow, bail, ensure};
use puzzle_check::{Environment, Mistake, Pool, ReportWriter, Settings, Subject, investigate};
use puzzle_golden::{fixtures, hold, unless_it_panics};
use puzzle_rules::{Context, Input, Rules, numbers, play};
use serde_json::Value;
use solution_runner::{Crash, End, Error, Limits, Run, Runner};

use crate::kit::{Kit, KitSubject};

/// How long each run takes by the made-up clock.
const RUN_TIME: Duration = Duration::from_millis(1);
const UNLIMITED: Limits = Limits { time: Duration::from_secs(1000), memory: u64::MAX };
const SEED: u64 = 1;

/// The rules as a program, which makes this mistake if there is one.
struct Program<K>(Option<&'static str>, PhantomData<K>);

impl<K: Kit> Runner for Program<K> {
    fn run(&self, input: &[u8], _: Limits) -> Result<Run, Error> {
        let cx = &Context::making(self.0.as_slice());
        let run = Run { time: RUN_TIME, ..Run::default() };
        Ok(match unless_it_panics(|| play(&read::<K>(input)?, cx).ok()).flatten() {
            Some((answer, _)) => Run { stdout: (answer + "\n").into(), ..run },
            None => Run { end: End::Crashed(Crash::Status(1)), ..run },
        })
    }
}

/// A puzzle, and the fixtures and the pool that all its tests share.
pub(super) struct PuzzleUnderTest<K> {
    pub(super) subject: KitSubject<K>,
    pub(super) fixtures: &'static str,
    pool: OnceLock<Result<Pool, String>>,
}

impl<K: Kit> PuzzleUnderTest<K> {
    pub(super) fn new(fixtures: &'static str) -> &'static Self {
        Box::leak(Box::new(Self { subject: KitSubject::new(), fixtures, pool: OnceLock::new() }))
    }

    pub(super) fn pool(&self) -> Result<&Pool> {
        let pool = self
            .pool
            .get_or_init(|| Pool::new(&self.subject, SEED).map_err(|error| format!("{error:#}")));
        pool.as_ref().map_err(|error| anyhow!("{error}"))
    }

    /// Why the first of the fixtures fails with this `mistake` or with none, if one does.
    pub(super) fn first_failure(&self, mistake: Option<&Mistake>) -> Result<Option<String>> {
        let fixtures = fixtures::find(Path::new(self.fixtures))?.fixtures;
        let program = Self::making(mistake);
        for expected in fixtures::smallest_first(&fixtures, K::COMPARISON) {
            let expected = &expected?;
            let inputs = std::slice::from_ref(&expected.input);
            if let Err(why) = hold(&program, inputs, expected, false, UNLIMITED)? {
                return Ok(Some(why));
            }
        }
        Ok(None)
    }

    fn making(mistake: Option<&Mistake>) -> Program<K> {
        Program(mistake.map(|mistake| mistake.id), PhantomData)
    }

    /// Fails unless `check` names the rule of `mistake`, or with no mistake, finds no fault.
    pub(super) fn check(&self, mistake: Option<&Mistake>) -> Result<()> {
        let (program, rule) = (&Self::making(mistake), mistake.map(|mistake| mistake.rule));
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
        let report = investigate(&self.subject, self.pool()?, environment, settings)?;
        expect_rule(&ReportWriter::new(&report, self.subject.book()).json(), rule)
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
