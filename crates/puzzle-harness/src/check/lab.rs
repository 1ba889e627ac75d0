//! Runs the program on probes, in parallel and within the budget, and keeps the record.
//!
//! Which probes are run depends only on the seed and on earlier outcomes, never on the clock or the
//! number of cores, until the budget runs out.

use std::collections::{HashMap, HashSet};
use std::ops::Range;
use std::sync::atomic::{AtomicBool, Ordering};
use std::time::Duration;

use anyhow::Result;
use rayon::prelude::*;
use solution_runner::{Limits, Runner};

use super::Rng;
use super::subject::{Aim, Probe, Subject};
use super::verdict::{Outcome, Verdict};

/// After this many timeouts, no new input is tried.
const MOST_TIMEOUTS: usize = 24;

#[derive(Clone, Copy)]
pub(crate) struct Settings {
    pub(crate) seed: u64,
    pub(crate) budget: Duration,
    pub(crate) timeout: Duration,
    /// The program expects a count before its case, and prints `#1 ` before its answer.
    pub(crate) numbered: bool,
}

/// All that a check needs from outside itself.
#[derive(Clone, Copy)]
pub(crate) struct World<'a> {
    pub(crate) program: &'a dyn Runner,
    /// The time since the check began.
    pub(crate) elapsed: &'a (dyn Fn() -> Duration + Sync),
    /// Called after each run.
    pub(crate) ran: &'a (dyn Fn() + Sync),
}

pub(super) struct Trial {
    pub(super) probe: Probe,
    pub(super) outcome: Outcome,
}

pub(super) struct Lab<'a> {
    pub(super) trials: Vec<Trial>,
    pub(super) runs: usize,
    /// Whether the budget kept a run from starting or finishing.
    pub(super) cut_short: bool,
    pub(super) rng: Rng,
    pub(super) settings: Settings,
    pub(super) subject: &'a dyn Subject,
    world: World<'a>,
    /// The trial of each input.
    known: HashMap<String, usize>,
    timed_out: AtomicBool,
}

impl<'a> Lab<'a> {
    pub(super) fn new(subject: &'a dyn Subject, world: World<'a>, settings: Settings) -> Self {
        Self {
            trials: Vec::new(),
            runs: 0,
            cut_short: false,
            rng: Rng::with_seed(settings.seed),
            settings,
            subject,
            world,
            known: HashMap::new(),
            timed_out: AtomicBool::new(false),
        }
    }

    /// Whether less than this share of the budget is spent.
    pub(super) fn has_time(&mut self, share: f64) -> bool {
        let has_time = (self.world.elapsed)() < self.settings.budget.mul_f64(share);
        self.cut_short |= !has_time;
        has_time
    }

    /// Runs a new input for each aim, until `share` of the budget is spent.
    pub(super) fn probe(&mut self, aims: &[Aim], share: f64, until_failure: bool) -> Result<()> {
        // Chunks stay small for as long as timeouts may need counting.
        let mut rest = aims;
        while !rest.is_empty() && self.has_time(share) {
            let length = if self.runs < 200 { 16 } else { 64 };
            let (chunk, later) = rest.split_at(rest.len().min(length));
            let seeded: Vec<_> = chunk.iter().map(|&aim| (aim, self.rng.u64(..))).collect();
            let probes = seeded
                .into_par_iter()
                .filter_map(|(aim, seed)| self.subject.probe(aim, seed).transpose());
            self.test(probes.collect::<Result<_>>()?)?;
            if until_failure && self.has_failed() {
                break;
            }
            rest = later;
        }
        Ok(())
    }

    pub(super) fn has_failed(&self) -> bool {
        self.trials.iter().any(|trial| trial.outcome.verdict != Verdict::NoDifference)
    }

    pub(super) fn trial_of(&self, input: &str) -> Option<usize> {
        self.known.get(input).copied()
    }

    /// Runs those of `probes` that are new, and returns the numbers of their trials.
    pub(super) fn test(&mut self, mut probes: Vec<Probe>) -> Result<Range<usize>> {
        let timeouts = self.trials.iter().filter(|t| t.outcome.verdict == Verdict::Timeout);
        let may_run = timeouts.count() < MOST_TIMEOUTS;
        let mut new = HashSet::new();
        probes.retain(|probe| {
            may_run && !self.known.contains_key(&probe.input) && new.insert(probe.input.clone())
        });

        // Once one run has used its full time, others are called slow much sooner. They count as
        // evidence, but none is reported before it has had the full time too.
        let full = self.settings.timeout;
        let usual = self.trials.iter().find(|t| t.outcome.verdict != Verdict::Timeout);
        let short = usual
            .map_or(full / 8, |t| 5 * t.outcome.time)
            .max(Duration::from_millis(250))
            .min(full);
        let limit = || if self.timed_out.load(Ordering::Relaxed) { short } else { full };
        let runs = probes.par_iter().with_max_len(1).map(|probe| self.run(probe, limit()));
        let outcomes = runs.collect::<Result<Vec<_>>>()?;

        let first = self.trials.len();
        for (probe, outcome) in probes.into_iter().zip(outcomes) {
            self.cut_short |= outcome.is_none();
            if let Some(outcome) = outcome {
                self.known.insert(probe.input.clone(), self.trials.len());
                self.trials.push(Trial { probe, outcome });
                self.runs += 1;
            }
        }
        Ok(first..self.trials.len())
    }

    /// Runs a trial's input again, with the full time.
    pub(super) fn repeat(&mut self, trial: usize, times: usize) -> Result<Vec<Outcome>> {
        let again = |_| self.run(&self.trials[trial].probe, self.settings.timeout).transpose();
        let outcomes = (0..times).into_par_iter().filter_map(again).collect::<Result<Vec<_>>>()?;
        self.runs += outcomes.len();
        Ok(outcomes)
    }

    /// Whether a trial is not a timeout, or is one that had the full time.
    pub(super) fn is_sure(&self, trial: usize) -> bool {
        let outcome = &self.trials[trial].outcome;
        outcome.verdict != Verdict::Timeout || outcome.time >= self.settings.timeout
    }

    /// `None` if the budget ended first.
    fn run(&self, probe: &Probe, limit: Duration) -> Result<Option<Outcome>> {
        // The last of the budget is for the report.
        let left = self.settings.budget.mul_f64(0.97).saturating_sub((self.world.elapsed)());
        if left.is_zero() {
            return Ok(None);
        }
        let input = format!("{}{}", if self.settings.numbered { "1\n" } else { "" }, probe.input);
        let run = self
            .world
            .program
            .run(input.as_bytes(), Limits { time: limit.min(left), memory: u64::MAX })?;
        let outcome = Outcome::new(&run, &probe.answer, self.settings.numbered);
        (self.world.ran)();
        if outcome.verdict == Verdict::Timeout {
            // A run that the budget ends counts only if it was out of all proportion to the rest.
            let finished = self.trials.iter().filter(|t| t.outcome.verdict != Verdict::Timeout);
            let slowest = finished.map(|trial| trial.outcome.time).max().unwrap_or(limit);
            if left < limit.min(Duration::from_secs(2).max(20 * slowest)) {
                return Ok(None);
            }
            self.timed_out.store(true, Ordering::Relaxed);
        }
        Ok(Some(outcome))
    }
}
