//! Runs the program, in parallel and within the budget, and keeps the record.
//!
//! Which inputs are run depends only on the seed and on earlier outcomes, never on the clock or the
//! number of cores, unless the program is slow enough for time to run short.

use std::collections::{HashMap, HashSet};
use std::sync::OnceLock;
use std::sync::atomic::Ordering::Relaxed;
use std::sync::atomic::{AtomicBool, AtomicUsize};
use std::time::Duration;

use anyhow::Result;
use rayon::prelude::*;
use rayon::{ThreadPool, ThreadPoolBuilder};
use solution_runner::{End, Limits, Run, Runner};

use super::Rng;
use super::protocol::Protocol;
use super::subject::{Aim, Probe, Subject};
use super::thresholds::{budget, runs, time};
use super::verdict::{Outcome, Verdict};

/// What the user asked of a check.
#[derive(Clone, Copy)]
pub struct Settings {
    /// The same seed gives the same inputs.
    pub seed: u64,
    /// How long the whole check may take.
    pub budget: Duration,
    /// When one run is stopped.
    pub limits: Limits,
    /// The user says that the program reads a count before its case.
    pub numbered: bool,
    /// The most runs at once.
    pub jobs: usize,
    /// Whether the program was built by us, so that it is sure to start and each run has a folder
    /// of its own.
    pub is_built: bool,
}

/// All that a check needs from outside itself.
#[derive(Clone, Copy)]
pub struct World<'a> {
    /// The program to check.
    pub program: &'a dyn Runner,
    /// The time since the check began.
    pub elapsed: &'a (dyn Fn() -> Duration + Sync),
    /// Called after each run.
    pub ran: &'a (dyn Fn() + Sync),
}

pub(super) struct Trial {
    pub(super) probe: Probe,
    pub(super) outcome: Outcome,
    /// Whether its input was drawn at random, and not made from another.
    pub(super) is_drawn: bool,
}

/// How runs are made.
#[derive(Clone, Copy, PartialEq, Eq)]
pub(super) enum Care {
    /// Side by side, in warm processes, and called slow early.
    Quick,
    /// In fresh processes that cannot disturb each other.
    Careful,
}

pub(super) struct Lab<'a> {
    pub(super) subject: &'a dyn Subject,
    pub(super) program: &'a dyn Runner,
    pub(super) settings: Settings,
    pub(super) protocol: Protocol,
    pub(super) care: Care,
    pub(super) rng: Rng,
    pub(super) trials: Vec<Trial>,
    /// How many turns each aim has had.
    pub(super) aimed: HashMap<Aim, usize>,
    /// How many timeouts have been taken back, as the run ended within the full time.
    pub(super) withdrawn: usize,
    /// The first input on which the budget ended a run.
    pub(super) unfinished: OnceLock<(String, Duration)>,
    world: World<'a>,
    pool: ThreadPool,
    /// The trial of each input.
    known: HashMap<String, usize>,
    /// The program's time on the inputs of each aim.
    spent: HashMap<Aim, Duration>,
    /// The longest run among those whose timeout was taken back.
    slow_but_done: Duration,
    runs: AtomicUsize,
    /// Whether the budget kept a run from starting or finishing.
    cut_short: AtomicBool,
    /// Whether a run has been stopped for its time.
    timed_out: AtomicBool,
}

impl<'a> Lab<'a> {
    pub(super) fn new(
        subject: &'a dyn Subject,
        world: World<'a>,
        settings: Settings,
    ) -> Result<Self> {
        Ok(Self {
            subject,
            program: world.program,
            settings,
            protocol: Protocol::default(),
            care: Care::Quick,
            rng: Rng::with_seed(settings.seed),
            trials: Vec::new(),
            aimed: HashMap::new(),
            withdrawn: 0,
            unfinished: OnceLock::new(),
            world,
            pool: ThreadPoolBuilder::new().num_threads(settings.jobs).build()?,
            known: HashMap::new(),
            spent: HashMap::new(),
            slow_but_done: Duration::ZERO,
            runs: AtomicUsize::new(0),
            cut_short: AtomicBool::new(false),
            timed_out: AtomicBool::new(false),
        })
    }

    /// Forgets all outcomes, as they cannot be trusted, and goes on with more care.
    pub(super) fn start_over_carefully(&mut self) {
        self.care = Care::Careful;
        self.rng = Rng::with_seed(self.settings.seed);
        self.trials.clear();
        self.known.clear();
        self.aimed.clear();
        self.spent.clear();
        self.timed_out = false.into();
    }

    pub(super) fn runs(&self) -> usize {
        self.runs.load(Relaxed)
    }

    pub(super) fn was_cut_short(&self) -> bool {
        self.cut_short.load(Relaxed)
    }

    /// The share of the budget that is spent.
    pub(super) fn spent(&self) -> f64 {
        (self.world.elapsed)().div_duration_f64(self.settings.budget)
    }

    /// Whether less than this share of the budget is spent, or set aside for giving a timeout the
    /// full time. If not, the check is cut short.
    pub(super) fn has_time(&self, share: f64) -> bool {
        let full_run = self.settings.limits.time.div_duration_f64(self.settings.budget);
        let set_aside =
            if self.timed_out.load(Relaxed) { full_run.min(budget::TIMEOUT) } else { 0.0 };
        let has_time = self.spent() + set_aside < share;
        self.cut_short.fetch_or(!has_time, Relaxed);
        has_time
    }

    pub(super) fn has_failed(&self) -> bool {
        self.trials.iter().any(|trial| !trial.outcome.is_right)
    }

    pub(super) fn trial_of(&self, input: &str) -> Option<usize> {
        self.known.get(input).copied()
    }

    /// The smallest trial that is `wanted`, among those with the lowest `key`.
    pub(super) fn smallest<K: Ord>(
        &self,
        wanted: impl Fn(&Trial) -> bool,
        key: impl Fn(&Trial) -> K,
    ) -> Option<usize> {
        let trials = self.trials.iter().enumerate().filter(|(_, trial)| wanted(trial));
        trials.min_by_key(|(_, trial)| (key(trial), trial.probe.bulk)).map(|(index, _)| index)
    }

    /// Runs a new input for each aim, for as long as `go_on`. An aim whose inputs have taken their
    /// share of the time is passed over, so that a few slow ones cannot crowd out the rest.
    pub(super) fn probe(&mut self, aims: &[Aim], go_on: impl Fn(&Self) -> bool) -> Result<()> {
        let whole = self.settings.budget;
        let share = |aim: &Aim| match aim {
            Aim::Any(_) => whole.mul_f64(budget::ONE_SCALE),
            _ => whole.mul_f64(budget::ONE_AIM),
        };
        for chunk in aims.chunks(runs::CHUNK) {
            if !go_on(self) {
                break;
            }
            let mut seeded: Vec<_> = chunk.iter().map(|&aim| (aim, self.rng.u64(..))).collect();
            seeded.retain(|(aim, _)| self.spent.get(aim).is_none_or(|&spent| spent < share(aim)));
            let probes = seeded.par_iter().map(|&(aim, seed)| self.subject.probe(aim, seed));
            let probes = probes.collect::<Result<Vec<_>>>()?;
            self.test_while(probes.iter().flatten().cloned().collect(), &go_on)?;
            for ((aim, _), probe) in seeded.into_iter().zip(probes) {
                let trial = probe.map(|probe| self.trial_of(&probe.input));
                if let Some(Some(trial)) = trial {
                    self.trials[trial].is_drawn = true;
                    *self.spent.entry(aim).or_default() += self.trials[trial].outcome.time;
                }
                // An aim that no input could be found for has had its turn all the same.
                let was_run_or_missing = trial != Some(None);
                *self.aimed.entry(aim).or_default() += usize::from(was_run_or_missing);
            }
        }
        Ok(())
    }

    /// Runs those of `probes` that are new.
    pub(super) fn test(&mut self, probes: Vec<Probe>) -> Result<()> {
        self.test_while(probes, |_| true)
    }

    fn test_while(&mut self, mut probes: Vec<Probe>, go_on: impl Fn(&Self) -> bool) -> Result<()> {
        let overloads = self.trials.iter().filter(|trial| trial.outcome.verdict.is_overload());
        let may_run = overloads.count() < time::MOST_OVERLOADS && go_on(self);
        let mut new = HashSet::new();
        probes.retain(|probe| {
            may_run && self.trial_of(&probe.input).is_none() && new.insert(probe.input.clone())
        });

        let short = self.short_limit();
        let has_failed = self.has_failed();
        let outcomes = self.each(&probes, |probe| {
            let is_easy = self.care == Care::Quick && (probe.is_small || has_failed);
            let time = if is_easy || self.timed_out.load(Relaxed) {
                short
            } else {
                self.settings.limits.time
            };
            self.outcome(probe, time, self.care)
        })?;
        for (probe, outcome) in probes.into_iter().zip(outcomes) {
            if let Some(outcome) = outcome {
                self.record(probe, outcome);
            }
        }
        Ok(())
    }

    pub(super) fn record(&mut self, probe: Probe, outcome: Outcome) {
        self.known.insert(probe.input.clone(), self.trials.len());
        self.trials.push(Trial { probe, outcome, is_drawn: false });
    }

    /// Gives `trial`, which was called slow too soon, the outcome of a run with the full time.
    pub(super) fn withdraw_timeout(&mut self, trial: usize, outcome: Outcome) {
        self.withdrawn += 1;
        self.slow_but_done = self.slow_but_done.max(outcome.time);
        self.trials[trial].outcome = outcome;
        self.timed_out = self.first_timeout().is_some().into();
    }

    pub(super) fn first_timeout(&self) -> Option<&Trial> {
        self.trials.iter().find(|trial| trial.outcome.verdict == Verdict::Timeout)
    }

    /// How long to wait for a small input, or for any once one has failed. A run that takes
    /// longer counts as evidence, but none is reported before it has had the full time.
    pub(super) fn short_limit(&self) -> Duration {
        let full = self.settings.limits.time;
        let usual = self.trials.iter().find(|trial| !trial.outcome.verdict.is_overload());
        let short = usual.map_or(Duration::ZERO, |trial| time::SHORT_FACTOR * trial.outcome.time);
        short.max(time::SHORT).max(time::SLOW_FACTOR * self.slow_but_done).min(full)
    }

    /// Does `work`, which runs the program, for each item: several at once, if that is safe.
    pub(super) fn each<T: Sync, R: Send>(
        &self,
        items: &[T],
        work: impl Fn(&T) -> Result<R> + Sync,
    ) -> Result<Vec<R>> {
        if self.care == Care::Careful && !self.settings.is_built {
            return items.iter().map(work).collect();
        }
        self.pool.install(|| items.par_iter().with_max_len(1).map(&work).collect())
    }

    /// Runs `probe` as a judge would. `None` if the budget ended first.
    pub(super) fn judge(&self, probe: &Probe) -> Result<Option<Outcome>> {
        self.outcome(probe, self.settings.limits.time, Care::Careful)
    }

    fn outcome(&self, probe: &Probe, time: Duration, care: Care) -> Result<Option<Outcome>> {
        let run = self.run(&self.protocol.send(&probe.input), time, care)?;
        let outcome = run.map(|run| Outcome::new(&run, &probe.answer, self.protocol));
        let timed_out = outcome.as_ref().is_some_and(|outcome| outcome.verdict == Verdict::Timeout);
        self.timed_out.fetch_or(timed_out, Relaxed);
        Ok(outcome)
    }

    /// The limits of a run that would like `time`, within the budget. `None` if that is spent.
    pub(super) fn admit(&self, time: Duration) -> Option<Limits> {
        let left =
            self.settings.budget.mul_f64(budget::RUNS).saturating_sub((self.world.elapsed)());
        self.cut_short.fetch_or(left.is_zero(), Relaxed);
        (!left.is_zero()).then(|| {
            self.runs.fetch_add(1, Relaxed);
            (self.world.ran)();
            Limits { time: time.min(left), ..self.settings.limits }
        })
    }

    /// Runs the program on `input`, as it is. `None` if the budget ended first.
    pub(super) fn run(&self, input: &str, time: Duration, care: Care) -> Result<Option<Run>> {
        let Some(limits) = self.admit(time) else { return Ok(None) };
        let run = match care {
            Care::Quick => self.program.run(input.as_bytes(), limits)?,
            Care::Careful => self.program.run_fresh(input.as_bytes(), limits)?,
        };
        if run.end == End::TimedOut && limits.time < time {
            self.cut_short.store(true, Relaxed);
            // A run that the budget ends is a timeout only if it was out of all proportion.
            let finished = self.trials.iter().filter(|trial| !trial.outcome.verdict.is_overload());
            let slowest = finished.map(|trial| trial.outcome.time).max().unwrap_or(time);
            if limits.time < time::HANG.max(time::HANG_FACTOR * slowest) {
                let _ = self.unfinished.set((input.into(), limits.time));
                return Ok(None);
            }
        }
        Ok(Some(run))
    }
}
