//! How long a run is waited for. Each stop costs its whole wait, so a run is called slow early, and
//! only one that is to be reported gets the full time.

use std::sync::atomic::Ordering::Relaxed;
use std::time::Duration;

use anyhow::Result;

use super::{Care, Lab, Trial};
use crate::case::Case;
use crate::thresholds::{budget, runs, time};
use crate::verdict::{Outcome, Verdict};

impl Lab<'_> {
    /// How long a new input gets.
    pub(super) fn first_limit(&self, case: &Case) -> Duration {
        let is_hasty = self.care == Care::Quick || self.timed_out.load(Relaxed);
        if is_hasty { self.short_limit_for(case) } else { self.settings.limits.time }
    }

    /// How many runs are made before their outcomes are looked at. Once one has been stopped, it is
    /// no more than can be waited for at once.
    pub(super) fn chunk(&self) -> usize {
        if self.timed_out.load(Relaxed) { runs::CHUNK.min(self.settings.jobs) } else { runs::CHUNK }
    }

    /// Whether a case is so like the runs that were stopped that it would only take time from others.
    pub(super) fn would_overload(&self) -> impl Fn(&Case) -> bool + use<> {
        let stopped = self.trials.iter().filter(|trial| trial.outcome.verdict.is_overload());
        let stopped: Vec<_> = stopped.map(|trial| &trial.case).collect();
        let situations = 0..self.subject.book().situations.len();
        let shared: Vec<_> =
            situations.filter(|&it| stopped.iter().all(|case| case.has(it))).collect();
        let (count, least) = (stopped.len(), stopped.iter().map(|case| case.bulk).min());
        move |case| match count {
            ..time::ENOUGH_OVERLOADS => false,
            time::ENOUGH_OVERLOADS..time::MOST_OVERLOADS => {
                !shared.is_empty() && case.has_all(&shared)
            }
            time::MOST_OVERLOADS.. => Some(case.bulk) >= least,
        }
    }

    /// Gives `trial`, which was called slow too soon, the outcome of a run with the full time. The
    /// others that were stopped early get as long as it has now been seen to need, while
    /// there is time.
    pub(crate) fn withdraw_timeout(&mut self, trial: usize, outcome: Outcome) -> Result<()> {
        self.withdrawn += 1;
        self.slow_but_done = self.slow_but_done.max(outcome.time);
        self.trials[trial].outcome = outcome;

        let time = |trial: usize| self.short_limit_for(&self.trials[trial].case);
        let was_hasty = |&trial: &usize| {
            let Outcome { verdict, time: had, .. } = self.trials[trial].outcome;
            verdict == Verdict::Timeout && time::SLOW_FACTOR * had < time(trial)
        };
        let mut others: Vec<_> = (0..self.trials.len()).filter(was_hasty).collect();
        others.sort_by_key(|&it| self.trials[it].case.bulk);
        let outcomes = self.each(&others, |&it| match self.has_time(budget::SEARCH) {
            true => self.outcome(&self.trials[it].case, time(it), self.care),
            false => Ok(None),
        })?;
        for (other, outcome) in others.into_iter().zip(outcomes) {
            outcome.into_iter().for_each(|outcome| self.trials[other].outcome = outcome);
        }
        self.timed_out = self.first_timeout().is_some().into();
        Ok(())
    }

    /// Frees the time that was set aside for a timeout, as one has had the full time.
    pub(crate) fn confirm_timeout(&mut self) {
        self.is_timeout_confirmed = true;
    }

    pub(crate) fn first_timeout(&self) -> Option<&Trial> {
        self.trials.iter().find(|trial| trial.outcome.verdict == Verdict::Timeout)
    }

    /// How long to wait for an input at first. A run that takes longer
    /// counts as evidence, but none is reported before it has had the full time.
    pub(crate) fn short_limit(&self) -> Duration {
        self.short_limit_from(time::SHORT)
    }

    fn short_limit_for(&self, case: &Case) -> Duration {
        let least = if case.is_light && self.hangs() { time::INSTANT } else { time::SHORT };
        self.short_limit_from(least)
    }

    /// `least`, or more once a run that was called slow has ended in time.
    fn short_limit_from(&self, least: Duration) -> Duration {
        self.limit_from(least.max(time::SLOW_FACTOR * self.slow_but_done))
    }

    /// Whether a light case has been stopped, and all others have ended at once. Where some take a
    /// while, as a deep recursion does to crash, stopping them sooner would hide how they end.
    fn hangs(&self) -> bool {
        let light = || self.trials.iter().filter(|it| it.case.is_light).map(|it| &it.outcome);
        let is_stopped = |outcome: &Outcome| outcome.verdict == Verdict::Timeout;
        self.timed_out.load(Relaxed)
            && light().any(is_stopped)
            && light().all(|it| is_stopped(it) || time::SLOW_FACTOR * it.time < time::INSTANT)
    }

    /// `least`, or more for a program whose every run is slow; and never more than the full time.
    pub(crate) fn limit_from(&self, least: Duration) -> Duration {
        let usual = self.trials.iter().find(|trial| !trial.outcome.verdict.is_overload());
        let usual = usual.map_or(Duration::ZERO, |trial| trial.outcome.time);
        least.max(time::SHORT_FACTOR * usual).min(self.settings.limits.time)
    }

    /// After how long a run is out of all proportion, and so a timeout even if the budget ends it.
    pub(crate) fn hang_time(&self) -> Duration {
        let finished = self.trials.iter().filter(|trial| !trial.outcome.verdict.is_overload());
        let slowest = finished.map(|trial| trial.outcome.time).max();
        slowest.map_or(self.settings.limits.time, |slowest| {
            time::HANG.max(time::HANG_FACTOR * slowest)
        })
    }
}
