//! The budget, and how long a run is waited for. Each stop costs its whole wait, so a run is called
//! slow early, and only one that is to be reported gets the full time.

use std::sync::OnceLock;
use std::sync::atomic::Ordering::Relaxed;
use std::sync::atomic::{AtomicBool, AtomicUsize};
use std::time::Duration;

use anyhow::Result;
use solution_runner::Limits;

use super::Tester;
use crate::case::Case;
use crate::thresholds::{budget, time};
use crate::verdict::{Outcome, Verdict};

/// What has become of the budget. It holds even when the trials are forgotten.
#[derive(Default)]
pub(crate) struct Spending {
    runs: AtomicUsize,
    is_cut_short: AtomicBool,
    /// The first input on which the budget ended a run.
    pub(crate) unfinished: OnceLock<(String, Duration)>,
    /// How long each run took that was called slow, and then ended within the full time.
    pub(crate) withdrawn: Vec<Duration>,
}

impl Spending {
    pub(crate) fn runs(&self) -> usize {
        self.runs.load(Relaxed)
    }

    /// Whether the budget has kept something from being done.
    pub(crate) fn is_cut_short(&self) -> bool {
        self.is_cut_short.load(Relaxed)
    }

    pub(super) fn cut_short(&self) {
        self.is_cut_short.store(true, Relaxed);
    }
}

impl Tester<'_> {
    /// The share of the budget that is spent.
    pub(crate) fn spent(&self) -> f64 {
        (self.environment.elapsed)().div_duration_f64(self.settings.budget)
    }

    /// Whether less than this share of the budget is spent, or set aside for giving a timeout the
    /// full time. If not, the check is cut short.
    pub(crate) fn has_time(&self, share: f64) -> bool {
        let full_run = self.settings.limits.time.div_duration_f64(self.settings.budget);
        let is_pending = self.trials.first_timeout().is_some() && !self.trials.has_sure_overload;
        let set_aside = if is_pending { full_run.min(budget::TIMEOUT) } else { 0.0 };
        let has_time = self.spent() + set_aside < share;
        if !has_time {
            self.spending.cut_short();
        }
        has_time
    }

    /// The limits of a run that would like `time`, within the budget. `None` if that is spent.
    pub(super) fn admit(&self, time: Duration) -> Option<Limits> {
        let left = self.settings.budget.mul_f64((budget::RUNS - self.spent()).max(0.0));
        if left.is_zero() {
            self.spending.cut_short();
            return None;
        }
        self.spending.runs.fetch_add(1, Relaxed);
        (self.environment.ran)();
        Some(Limits { time: time.min(left), ..self.settings.limits })
    }

    /// Whether a case is so like the runs that were stopped that it would only take time from others.
    pub(super) fn would_overload(&self) -> impl Fn(&Case) -> bool + use<> {
        let stopped = self.trials.iter().filter(|trial| trial.outcome.verdict.is_overload());
        let stopped: Vec<_> = stopped.map(|trial| &trial.case).collect();
        let situations = 0..self.subject.book().situations.len();
        let shared: Vec<_> = situations
            .filter(|&situation| stopped.iter().all(|case| case.has(situation)))
            .collect();
        let count = stopped.len();
        let least = stopped.iter().map(|case| case.bulk).min();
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
        self.spending.withdrawn.push(outcome.time);
        self.trials[trial].outcome = outcome;

        let time = |trial: usize| self.short_limit_for(&self.trials[trial].case);
        let was_hasty = |&trial: &usize| {
            let Outcome { verdict, time: had, .. } = self.trials[trial].outcome;
            verdict == Verdict::Timeout && time::SLOW_FACTOR * had < time(trial)
        };
        let mut others: Vec<_> = (0..self.trials.len()).filter(was_hasty).collect();
        others.sort_by_key(|&trial| self.trials[trial].case.bulk);
        let outcomes = self.each(&others, |&trial| {
            if self.has_time(budget::SEARCH) {
                self.outcome(&self.trials[trial].case, time(trial), self.isolation)
            } else {
                Ok(None)
            }
        })?;
        for (other, outcome) in others.into_iter().zip(outcomes) {
            outcome.into_iter().for_each(|outcome| self.trials[other].outcome = outcome);
        }
        Ok(())
    }

    /// How long to wait for an input at first. A run that takes longer
    /// counts as evidence, but none is reported before it has had the full time.
    pub(crate) fn short_limit(&self) -> Duration {
        self.short_limit_from(time::SHORT)
    }

    pub(super) fn short_limit_for(&self, case: &Case) -> Duration {
        let least = if case.is_light && self.hangs() { time::INSTANT } else { time::SHORT };
        self.short_limit_from(least)
    }

    /// `least`, or more once a run that was called slow has ended in time.
    fn short_limit_from(&self, least: Duration) -> Duration {
        let needed = self.spending.withdrawn.iter().map(|&taken| time::SLOW_FACTOR * taken);
        self.limit_from(needed.fold(least, Duration::max))
    }

    /// Whether a light case has been stopped, and all others have ended at once. Where some take a
    /// while, as a deep recursion does to crash, stopping them sooner would hide how they end.
    fn hangs(&self) -> bool {
        let light =
            || self.trials.iter().filter(|trial| trial.case.is_light).map(|trial| &trial.outcome);
        let is_stopped = |outcome: &Outcome| outcome.verdict == Verdict::Timeout;
        light().any(is_stopped)
            && light()
                .all(|trial| is_stopped(trial) || time::SLOW_FACTOR * trial.time < time::INSTANT)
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
