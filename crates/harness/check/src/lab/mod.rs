//! Runs the program, in parallel and within the budget, and keeps the record.
//!
//! Which inputs are run depends only on the seed and on earlier outcomes, never on the clock or the
//! number of cores, unless the program is slow enough for time to run short.

mod patience;

use std::collections::{HashMap, HashSet};
use std::sync::atomic::Ordering::Relaxed;
use std::sync::atomic::{AtomicBool, AtomicUsize};
use std::sync::{Arc, OnceLock};
use std::time::Duration;

use anyhow::Result;
use fastrand::Rng;
use gridwalk::Grid;
use rayon::prelude::*;
use rayon::{ThreadPool, ThreadPoolBuilder};
use solution_runner::{End, Limits, Place, Run, Runner};

use crate::case::{Case, Ending};
use crate::pool::Pool;
use crate::protocol::Protocol;
use crate::subject::Subject;
use crate::thresholds::budget;
use crate::verdict::{Outcome, Verdict};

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
pub struct World<'a> {
    /// The program to check.
    pub program: &'a dyn Runner,
    /// The time since the check began.
    pub elapsed: &'a (dyn Fn() -> Duration + Sync),
    /// Called after each run.
    pub ran: &'a (dyn Fn() + Sync),
}

/// A case, and what the program did with it.
pub(crate) struct Trial {
    pub(crate) case: Arc<Case>,
    pub(crate) outcome: Outcome,
    /// The program's own board at the end, if that was read.
    pub(crate) board: Option<Grid<i64>>,
}

impl Trial {
    /// Whether it gave an answer, and that or its board is wrong.
    pub(crate) fn is_wrong(&self) -> bool {
        self.outcome.answer.is_some() && !(self.outcome.is_right && self.ended_as(&self.case.right))
    }

    /// Whether all that was seen of it is as in `ending`.
    pub(crate) fn ended_as(&self, ending: &Ending) -> bool {
        let boards = self.board.as_ref().zip(ending.board.as_ref());
        self.outcome.answer.as_ref().is_some_and(|given| ending.answer.is(given))
            && boards.is_none_or(|(own, other)| own == other)
    }

    /// Whether two endings differ in something that was seen of it.
    pub(crate) fn tells_apart(&self, one: &Ending, other: &Ending) -> bool {
        one.answer != other.answer || (self.board.is_some() && !one.is_like(other))
    }
}

/// How runs are made.
#[derive(Clone, Copy, PartialEq, Eq)]
pub(crate) enum Care {
    /// Side by side, in warm processes, and called slow early.
    Quick,
    /// In fresh processes that cannot disturb each other.
    Careful,
}

pub(crate) struct Lab<'a> {
    pub(crate) subject: &'a dyn Subject,
    pub(crate) pool: &'a Pool,
    pub(crate) program: &'a dyn Runner,
    pub(crate) settings: Settings,
    pub(crate) protocol: Protocol,
    pub(crate) care: Care,
    pub(crate) rng: Rng,
    pub(crate) trials: Vec<Trial>,
    /// Where the program keeps its board, once that is sure; and how many trials have been read there.
    pub(crate) board_place: Option<Place>,
    pub(crate) boards_read: usize,
    /// How many timeouts have been taken back, as the run ended within the full time.
    pub(crate) withdrawn: usize,
    /// The first input on which the budget ended a run.
    pub(crate) unfinished: OnceLock<(String, Duration)>,
    world: World<'a>,
    threads: ThreadPool,
    /// The trial of each input.
    known: HashMap<String, usize>,
    /// The longest run among those whose timeout was taken back.
    slow_but_done: Duration,
    runs: AtomicUsize,
    /// Whether the budget kept a run from starting or finishing.
    cut_short: AtomicBool,
    /// Whether a run has been stopped for its time.
    timed_out: AtomicBool,
    is_timeout_confirmed: bool,
}

impl<'a> Lab<'a> {
    pub(crate) fn new(
        subject: &'a dyn Subject,
        pool: &'a Pool,
        world: World<'a>,
        settings: Settings,
    ) -> Result<Self> {
        Ok(Self {
            subject,
            pool,
            program: world.program,
            settings,
            protocol: Protocol::default(),
            care: Care::Quick,
            rng: Rng::with_seed(settings.seed),
            trials: Vec::new(),
            board_place: None,
            boards_read: 0,
            withdrawn: 0,
            unfinished: OnceLock::new(),
            world,
            threads: ThreadPoolBuilder::new()
                .num_threads(settings.jobs)
                .stack_size(STACK_BYTES)
                .build()?,
            known: HashMap::new(),
            slow_but_done: Duration::ZERO,
            runs: AtomicUsize::new(0),
            cut_short: AtomicBool::new(false),
            timed_out: AtomicBool::new(false),
            is_timeout_confirmed: false,
        })
    }

    /// Forgets all outcomes, as they cannot be trusted, and goes on with more care.
    pub(crate) fn start_over_carefully(&mut self) {
        self.care = Care::Careful;
        self.rng = Rng::with_seed(self.settings.seed);
        self.forget_trials();
    }

    pub(crate) fn forget_trials(&mut self) {
        self.protocol = Protocol::default();
        self.trials.clear();
        self.known.clear();
        (self.board_place, self.boards_read) = (None, 0);
        (self.timed_out, self.is_timeout_confirmed) = (false.into(), false);
    }

    pub(crate) fn runs(&self) -> usize {
        self.runs.load(Relaxed)
    }

    pub(crate) fn was_cut_short(&self) -> bool {
        self.cut_short.load(Relaxed)
    }

    /// The share of the budget that is spent.
    pub(crate) fn spent(&self) -> f64 {
        (self.world.elapsed)().div_duration_f64(self.settings.budget)
    }

    /// Whether less than this share of the budget is spent, or set aside for giving a timeout the
    /// full time. If not, the check is cut short.
    pub(crate) fn has_time(&self, share: f64) -> bool {
        let full_run = self.settings.limits.time.div_duration_f64(self.settings.budget);
        let is_pending = self.timed_out.load(Relaxed) && !self.is_timeout_confirmed;
        let set_aside = if is_pending { full_run.min(budget::TIMEOUT) } else { 0.0 };
        let has_time = self.spent() + set_aside < share;
        self.cut_short.fetch_or(!has_time, Relaxed);
        has_time
    }

    pub(crate) fn has_failed(&self) -> bool {
        self.trials.iter().any(|trial| !trial.outcome.is_right)
    }

    pub(crate) fn trial_of(&self, case: &Case) -> Option<usize> {
        self.known.get(&case.input).copied()
    }

    /// The first few of `cases` that are `wanted`, and have not been run.
    pub(crate) fn untried<'c>(
        &self,
        cases: impl IntoIterator<Item = &'c Arc<Case>>,
        most: usize,
        wanted: impl Fn(&Case) -> bool,
    ) -> Vec<Arc<Case>> {
        let untried =
            cases.into_iter().filter(|case| self.trial_of(case).is_none() && wanted(case));
        untried.take(most).cloned().collect()
    }

    /// The smallest trial that is `wanted`.
    pub(crate) fn smallest(&self, wanted: impl Fn(&Trial) -> bool) -> Option<usize> {
        let mut trials: Vec<_> = (0..self.trials.len()).collect();
        trials.sort_by_key(|&trial| self.trials[trial].case.bulk);
        trials.into_iter().find(|&trial| wanted(&self.trials[trial]))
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
            .filter(|case| self.trial_of(case).is_none() && seen.insert(case.input()))
            .collect();
        let mut waiting = new.into_iter().peekable();
        while waiting.peek().is_some() && goes_on(self) {
            let is_hopeless = self.would_overload();
            let chunk = waiting.by_ref().filter(|case| !is_hopeless(case)).take(self.chunk());
            let chunk: Vec<_> = chunk.map(|case| (case, self.first_limit(case))).collect();
            let outcomes =
                self.each(&chunk, |&(case, time)| self.outcome(case, time, self.care))?;
            for ((case, _), outcome) in chunk.into_iter().zip(outcomes) {
                outcome.into_iter().for_each(|outcome| self.record(case.clone(), outcome));
            }
        }
        Ok(())
    }

    pub(crate) fn record(&mut self, case: Arc<Case>, outcome: Outcome) {
        self.known.insert(case.input.clone(), self.trials.len());
        self.trials.push(Trial { case, outcome, board: None });
    }

    /// Does `work`, which runs the program, for each item: several at once, if that is safe.
    pub(crate) fn each<T: Sync, R: Send>(
        &self,
        items: &[T],
        work: impl Fn(&T) -> Result<R> + Sync,
    ) -> Result<Vec<R>> {
        if self.care == Care::Careful && !self.settings.is_built {
            return items.iter().map(work).collect();
        }
        self.threads.install(|| items.par_iter().with_max_len(1).map(&work).collect())
    }

    /// Runs `case` as a judge would. `None` if the budget ended first.
    pub(crate) fn judge(&self, case: &Case) -> Result<Option<Outcome>> {
        self.outcome(case, self.settings.limits.time, Care::Careful)
    }

    fn outcome(&self, case: &Case, time: Duration, care: Care) -> Result<Option<Outcome>> {
        let run = self.run(&self.protocol.send(&case.input), time, care)?;
        let outcome = run.map(|run| Outcome::new(&run, &case.right.answer, self.protocol));
        let timed_out = outcome.as_ref().is_some_and(|outcome| outcome.verdict == Verdict::Timeout);
        self.timed_out.fetch_or(timed_out, Relaxed);
        Ok(outcome)
    }

    /// The limits of a run that would like `time`, within the budget. `None` if that is spent.
    pub(crate) fn admit(&self, time: Duration) -> Option<Limits> {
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
    pub(crate) fn run(&self, input: &str, time: Duration, care: Care) -> Result<Option<Run>> {
        let Some(limits) = self.admit(time) else { return Ok(None) };
        let run = match care {
            Care::Quick => self.program.run(input.as_bytes(), limits)?,
            Care::Careful => self.program.run_fresh(input.as_bytes(), limits)?,
        };
        if run.end == End::TimedOut && limits.time < time {
            self.cut_short.store(true, Relaxed);
            if limits.time < self.hang_time() {
                let _ = self.unfinished.set((input.into(), limits.time));
                return Ok(None);
            }
        }
        Ok(Some(run))
    }
}
