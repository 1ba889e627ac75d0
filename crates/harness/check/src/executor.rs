//! Runs the program, in parallel and within the budget. It remembers no result.

use std::sync::atomic::Ordering::Relaxed;
use std::sync::atomic::{AtomicBool, AtomicUsize};
use std::time::Duration;

use anyhow::Result;
use rayon::prelude::*;
use rayon::{ThreadPool, ThreadPoolBuilder};
use solution_runner::{Inspector, Limits, Run, Runner};

use crate::thresholds::budget;

/// A puzzle's own judge is called beside each run, and may recurse as deeply as a program.
const STACK_BYTES: usize = 64 << 20;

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
    /// Whether its compiler has warned of a slip that can make it do anything. A crash or a hang is
    /// then laid at no rule's door.
    pub is_erratic: bool,
}

/// All that a check needs from outside itself.
#[derive(Clone, Copy)]
pub struct Environment<'a> {
    /// The program to check.
    pub program: &'a dyn Runner,
    /// The time since the check began.
    pub elapsed: &'a (dyn Fn() -> Duration + Sync),
    /// Called after each run.
    pub ran: &'a (dyn Fn() + Sync),
}

/// How runs are kept apart.
#[derive(Clone, Copy, PartialEq, Eq)]
pub(crate) enum Isolation {
    /// Side by side, in processes that stay running, and called slow early.
    Warm,
    /// In fresh processes that cannot disturb each other.
    Fresh,
}

pub(crate) struct Executor<'a> {
    pub(crate) isolation: Isolation,
    environment: Environment<'a>,
    settings: Settings,
    threads: ThreadPool,
    runs: AtomicUsize,
    /// Whether the budget kept a run from starting or finishing.
    cut_short: AtomicBool,
}

impl<'a> Executor<'a> {
    pub(crate) fn new(environment: Environment<'a>, settings: Settings) -> Result<Self> {
        let threads = ThreadPoolBuilder::new().num_threads(settings.jobs).stack_size(STACK_BYTES);
        Ok(Self {
            isolation: Isolation::Warm,
            environment,
            settings,
            threads: threads.build()?,
            runs: AtomicUsize::new(0),
            cut_short: AtomicBool::new(false),
        })
    }

    pub(crate) fn inspector(&self) -> Option<&'a dyn Inspector> {
        self.environment.program.inspector()
    }

    pub(crate) fn runs(&self) -> usize {
        self.runs.load(Relaxed)
    }

    pub(crate) fn was_cut_short(&self) -> bool {
        self.cut_short.load(Relaxed)
    }

    /// The share of the budget that is spent.
    pub(crate) fn spent(&self) -> f64 {
        (self.environment.elapsed)().div_duration_f64(self.settings.budget)
    }

    /// Notes that the budget has kept something from being done.
    pub(crate) fn cut_short(&self) {
        self.cut_short.store(true, Relaxed);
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

    /// The limits of a run that would like `time`, within the budget. `None` if that is spent.
    pub(crate) fn admit(&self, time: Duration) -> Option<Limits> {
        let left =
            self.settings.budget.mul_f64(budget::RUNS).saturating_sub((self.environment.elapsed)());
        self.cut_short.fetch_or(left.is_zero(), Relaxed);
        (!left.is_zero()).then(|| {
            self.runs.fetch_add(1, Relaxed);
            (self.environment.ran)();
            Limits { time: time.min(left), ..self.settings.limits }
        })
    }

    /// Runs the program on `input`, within limits that have been [admitted](Self::admit).
    pub(crate) fn run(&self, input: &str, limits: Limits, isolation: Isolation) -> Result<Run> {
        let program = self.environment.program;
        Ok(match isolation {
            Isolation::Warm => program.run(input.as_bytes(), limits)?,
            Isolation::Fresh => program.run_fresh(input.as_bytes(), limits)?,
        })
    }
}
