//! Runs the program on cases, in parallel and within the budget, and keeps the outcomes as [`Trials`].
//!
//! Which inputs are run depends only on the seed and on earlier outcomes, never on the clock or the
//! number of cores, unless the program is slow enough for time to run short.

mod time;

use std::collections::HashSet;
use std::sync::Arc;
use std::time::Duration;

use anyhow::Result;
use fastrand::Rng;
use rayon::prelude::*;
use rayon::{ThreadPool, ThreadPoolBuilder};
use solution_runner::{End, Inspector, Limits, Run};

use self::time::Spending;
use crate::case::Case;
use crate::pool::Pool;
use crate::protocol::Protocol;
use crate::settings::{Environment, Settings};
use crate::subject::Subject;
use crate::thresholds::runs;
use crate::trials::Trials;
use crate::verdict::Outcome;

/// A puzzle's own judge is called beside each run, and may recurse as deeply as a program.
const STACK_BYTES: usize = 64 << 20;

/// How runs are kept apart.
#[derive(Clone, Copy, PartialEq, Eq)]
pub(crate) enum Isolation {
    /// Side by side, in processes that stay running, and called slow early.
    Warm,
    /// In fresh processes that cannot disturb each other.
    Fresh,
}

pub(crate) struct Tester<'a> {
    pub(crate) subject: &'a dyn Subject,
    pub(crate) pool: &'a Pool,
    pub(crate) settings: Settings,
    pub(crate) rng: Rng,
    pub(crate) protocol: Protocol,
    pub(crate) isolation: Isolation,
    pub(crate) trials: Trials,
    pub(crate) spending: Spending,
    environment: Environment<'a>,
    threads: ThreadPool,
}

impl<'a> Tester<'a> {
    pub(crate) fn new(
        subject: &'a dyn Subject,
        pool: &'a Pool,
        environment: Environment<'a>,
        settings: Settings,
    ) -> Result<Self> {
        let threads = ThreadPoolBuilder::new().num_threads(settings.jobs).stack_size(STACK_BYTES);
        Ok(Self {
            subject,
            pool,
            settings,
            rng: Rng::with_seed(settings.seed),
            protocol: Protocol::default(),
            isolation: Isolation::Warm,
            trials: Trials::default(),
            spending: Spending::default(),
            environment,
            threads: threads.build()?,
        })
    }

    /// Forgets all outcomes, as they cannot be trusted.
    pub(crate) fn start_over(&mut self, isolation: Isolation) {
        self.isolation = isolation;
        self.rng = Rng::with_seed(self.settings.seed);
        self.protocol = Protocol::default();
        self.trials = Trials::default();
    }

    /// Runs those of `cases` that are new, for as long as it `goes_on`.
    pub(crate) fn test_while(
        &mut self,
        cases: &[Arc<Case>],
        goes_on: impl Fn(&Self) -> bool,
    ) -> Result<()> {
        let mut seen = HashSet::new();
        let is_new =
            |case: &&Arc<Case>| self.trials.of(case).is_none() && seen.insert(case.input.clone());
        let mut waiting = Vec::from_iter(cases.iter().filter(is_new)).into_iter().peekable();
        while waiting.peek().is_some() && goes_on(self) {
            // Once a run has been stopped, no more are made at a time than can be waited for at once.
            let has_stopped = self.trials.first_timeout().is_some();
            let most = if has_stopped { runs::CHUNK.min(self.settings.jobs) } else { runs::CHUNK };
            let is_hasty = has_stopped || self.isolation == Isolation::Warm;
            let is_hopeless = self.would_overload();
            let chunk: Vec<_> =
                waiting.by_ref().filter(|case| !is_hopeless(case)).take(most).collect();
            let outcomes = self.each(&chunk, |case| {
                let time =
                    if is_hasty { self.short_limit_for(case) } else { self.settings.limits.time };
                self.outcome(case, time, self.isolation)
            })?;
            for (case, outcome) in chunk.into_iter().zip(outcomes) {
                outcome.into_iter().for_each(|outcome| self.trials.record(case.clone(), outcome));
            }
        }
        Ok(())
    }

    /// The same, until this `share` of the budget is spent.
    pub(crate) fn test(&mut self, cases: &[Arc<Case>], share: f64) -> Result<()> {
        self.test_while(cases, |tester| tester.has_time(share))
    }

    /// Does `work`, which runs the program, for each item: several at once, if that is safe.
    pub(crate) fn each<T: Sync, R: Send>(
        &self,
        items: &[T],
        work: impl Fn(&T) -> Result<R> + Sync,
    ) -> Result<Vec<R>> {
        if self.isolation == Isolation::Fresh && !self.settings.is_built {
            return items.iter().map(work).collect();
        }
        self.threads.install(|| items.par_iter().with_max_len(1).map(&work).collect())
    }

    /// Runs `case` as a judge would. `None` if the budget ended first.
    pub(crate) fn judge(&self, case: &Case) -> Result<Option<Outcome>> {
        self.outcome(case, self.settings.limits.time, Isolation::Fresh)
    }

    fn outcome(&self, case: &Case, time: Duration, how: Isolation) -> Result<Option<Outcome>> {
        let run = self.run(&self.protocol.send(&case.input), time, how)?;
        Ok(run.map(|run| Outcome::new(&run, &case.right.answer, self.protocol)))
    }

    /// Runs the program on `input`, as it is. `None` if the budget ended first.
    pub(crate) fn run(&self, input: &str, time: Duration, how: Isolation) -> Result<Option<Run>> {
        let Some(limits) = self.admit(time) else { return Ok(None) };
        let run = match how {
            Isolation::Warm => self.environment.program.run(input.as_bytes(), limits)?,
            Isolation::Fresh => self.environment.program.run_fresh(input.as_bytes(), limits)?,
        };
        if run.end == End::TimedOut && limits.time < time {
            self.spending.cut_short();
            if limits.time < self.hang_time() {
                let _ = self.spending.unfinished.set((input.into(), limits.time));
                return Ok(None);
            }
        }
        Ok(Some(run))
    }

    /// What `ask` finds out in a run on `case`. `None` if the program cannot be looked into, or the
    /// budget has ended.
    pub(crate) fn inspect<T>(
        &self,
        case: &Case,
        time: Duration,
        ask: impl FnOnce(&dyn Inspector, &[u8], Limits) -> Result<T, solution_runner::Error>,
    ) -> Result<Option<T>> {
        let Some(inspector) = self.environment.program.inspector() else { return Ok(None) };
        let input = self.protocol.send(&case.input);
        Ok(self.admit(time).map(|limits| ask(inspector, input.as_bytes(), limits)).transpose()?)
    }
}
