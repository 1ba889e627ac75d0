//! Tests cases: it has the [`Executor`] run them, and keeps the outcomes in [`Trials`].
//!
//! Which inputs are run depends only on the seed and on earlier outcomes, never on the clock or the
//! number of cores, unless the program is slow enough for time to run short.

mod timeouts;

use std::collections::HashSet;
use std::sync::Arc;
use std::sync::atomic::Ordering::Relaxed;
use std::time::Duration;

use anyhow::Result;
use fastrand::Rng;
use solution_runner::{End, Run};

use self::timeouts::Timeouts;
use crate::case::Case;
use crate::executor::{Environment, Executor, Isolation, Settings};
use crate::pool::Pool;
use crate::protocol::Protocol;
use crate::subject::Subject;
use crate::trials::Trials;
use crate::verdict::{Outcome, Verdict};

pub(crate) struct Tester<'a> {
    pub(crate) subject: &'a dyn Subject,
    pub(crate) pool: &'a Pool,
    pub(crate) settings: Settings,
    pub(crate) rng: Rng,
    pub(crate) protocol: Protocol,
    pub(crate) executor: Executor<'a>,
    pub(crate) trials: Trials,
    pub(crate) timeouts: Timeouts,
}

impl<'a> Tester<'a> {
    pub(crate) fn new(
        subject: &'a dyn Subject,
        pool: &'a Pool,
        environment: Environment<'a>,
        settings: Settings,
    ) -> Result<Self> {
        Ok(Self {
            subject,
            pool,
            settings,
            rng: Rng::with_seed(settings.seed),
            protocol: Protocol::default(),
            executor: Executor::new(environment, settings)?,
            trials: Trials::default(),
            timeouts: Timeouts::default(),
        })
    }

    /// Forgets all outcomes, as they cannot be trusted, and goes on in fresh processes.
    pub(crate) fn start_over_fresh(&mut self) {
        self.executor.isolation = Isolation::Fresh;
        self.rng = Rng::with_seed(self.settings.seed);
        self.forget_trials();
    }

    pub(crate) fn forget_trials(&mut self) {
        self.protocol = Protocol::default();
        self.trials.forget();
        self.timeouts.has_stopped = false.into();
        self.timeouts.is_confirmed = false;
    }

    /// Runs those of `cases` that are new.
    pub(crate) fn test(&mut self, cases: impl IntoIterator<Item = Arc<Case>>) -> Result<()> {
        self.test_while(&Vec::from_iter(cases), |_| true)
    }

    /// Runs those of `cases` that are new, for as long as it `goes_on`.
    pub(crate) fn test_while(
        &mut self,
        cases: &[Arc<Case>],
        goes_on: impl Fn(&Self) -> bool,
    ) -> Result<()> {
        let mut seen = HashSet::new();
        let new: Vec<_> = cases
            .iter()
            .filter(|case| self.trials.of(case).is_none() && seen.insert(case.input()))
            .collect();
        let mut waiting = new.into_iter().peekable();
        while waiting.peek().is_some() && goes_on(self) {
            let is_hopeless = self.would_overload();
            let chunk = waiting.by_ref().filter(|case| !is_hopeless(case)).take(self.chunk());
            let chunk: Vec<_> = chunk.map(|case| (case, self.first_limit(case))).collect();
            let outcomes = self
                .executor
                .each(&chunk, |&(case, time)| self.outcome(case, time, self.executor.isolation))?;
            for ((case, _), outcome) in chunk.into_iter().zip(outcomes) {
                outcome.into_iter().for_each(|outcome| self.trials.record(case.clone(), outcome));
            }
        }
        Ok(())
    }

    /// Runs `case` as a judge would. `None` if the budget ended first.
    pub(crate) fn judge(&self, case: &Case) -> Result<Option<Outcome>> {
        self.outcome(case, self.settings.limits.time, Isolation::Fresh)
    }

    fn outcome(
        &self,
        case: &Case,
        time: Duration,
        isolation: Isolation,
    ) -> Result<Option<Outcome>> {
        let run = self.run(&self.protocol.send(&case.input), time, isolation)?;
        let outcome = run.map(|run| Outcome::new(&run, &case.right.answer, self.protocol));
        let timed_out = outcome.as_ref().is_some_and(|outcome| outcome.verdict == Verdict::Timeout);
        self.timeouts.has_stopped.fetch_or(timed_out, Relaxed);
        Ok(outcome)
    }

    /// Runs the program on `input`, as it is. `None` if the budget ended first.
    pub(crate) fn run(
        &self,
        input: &str,
        time: Duration,
        isolation: Isolation,
    ) -> Result<Option<Run>> {
        let Some(limits) = self.executor.admit(time) else { return Ok(None) };
        let run = self.executor.run(input, limits, isolation)?;
        if run.end == End::TimedOut && limits.time < time {
            self.executor.cut_short();
            if limits.time < self.hang_time() {
                let _ = self.timeouts.unfinished.set((input.into(), limits.time));
                return Ok(None);
            }
        }
        Ok(Some(run))
    }
}
