//! "It fails only when ...": the one situation that failures need.
//!
//! The situations that all failures share are the candidates. Each is attacked with inputs that
//! have the others and lack this one. If such an input fails, the candidate is out. If enough pass
//! that some should have failed, it is needed.
//!
//! The one that is to be named must then survive an attempt to refute it, with the inputs that are
//! likeliest to fail without it: mutants of the failures, and larger drafts.

use std::sync::Arc;

use anyhow::Result;

use crate::case::Case;
use crate::findings::{Need, Tally};
use crate::mutate::{Distance, mutants};
use crate::pool::Pool;
use crate::rulebook::Rulebook;
use crate::state;
use crate::tester::Tester;
use crate::thresholds::{budget, need};
use crate::trials::Trial;

/// A way to fail. Each is explained by itself.
#[derive(Clone, Copy, PartialEq, Eq)]
pub(crate) enum FailureKind {
    /// A wrong answer, or a wrong state.
    Wrong,
    /// It ended by itself, with no answer.
    Crash,
    /// It was stopped for its time or its memory.
    Overload,
}

impl FailureKind {
    pub(crate) fn of(trial: &Trial) -> Option<Self> {
        match trial.outcome.answer {
            Some(_) => trial.is_wrong().then_some(Self::Wrong),
            None if trial.outcome.verdict.is_overload() => Some(Self::Overload),
            None => Some(Self::Crash),
        }
    }

    /// Whether `trial` could have failed in this way, and did not.
    fn spares(self, trial: &Trial, has_states: bool) -> bool {
        match self {
            // Where states are read, a right answer alone says too little.
            Self::Wrong => Self::of(trial).is_none() && (trial.state.is_some() || !has_states),
            Self::Crash | Self::Overload => trial.outcome.answer.is_some(),
        }
    }
}

/// What the program needs in order to fail in this way, on the cases that are `open`.
/// The mistakes have come near to showing that it breaks the `likely` rules.
pub(crate) fn need(
    tester: &mut Tester,
    failure: FailureKind,
    likely: &[&str],
    is_open: &dyn Fn(&Case) -> bool,
) -> Result<Option<Need>> {
    if tester.settings.is_erratic && failure != FailureKind::Wrong {
        return Ok(None);
    }
    let mut attacked = Vec::new();
    loop {
        let stats = questioned(tester, failure, is_open)?;
        let Some(suspect) = culprit(tester, &stats, likely) else { return Ok(None) };
        if attacked.contains(&suspect) || stats.is_overwork() {
            return Ok(Some(stats.counts(suspect)));
        } else if attacked.len() == need::REFUTATIONS {
            return Ok(None);
        }
        refute(tester, &stats, suspect, is_open)?;
        attacked.push(suspect);
    }
}

/// The statistics, once their candidates have been questioned until they are all needed.
fn questioned<'a>(
    tester: &mut Tester<'a>,
    failure: FailureKind,
    is_open: &dyn Fn(&Case) -> bool,
) -> Result<FailureStats<'a>> {
    let mut stats = FailureStats::of(tester, failure, is_open);
    for _ in 0..need::ROUNDS {
        if stats.shared.is_empty() || stats.is_overwork() || !tester.has_time(budget::QUESTIONING) {
            break;
        }
        question(tester, &stats, is_open)?;
        let before = std::mem::replace(&mut stats, FailureStats::of(tester, failure, is_open));
        if stats.shared == before.shared && stats.narrowest().all(|one| stats.is_needed(one)) {
            break;
        }
    }
    Ok(stats)
}

/// Runs inputs that have all the candidates, and inputs that lack just one.
fn question(
    tester: &mut Tester,
    stats: &FailureStats,
    is_open: &dyn Fn(&Case) -> bool,
) -> Result<()> {
    let subject = tester.subject;
    let mut rng = tester.rng.fork();
    // The rarer a failure, the more inputs it takes to see one, or to miss one.
    let many =
        if stats.rate(&stats.shared) < need::RARE { need::WHEN_RARE } else { need::QUESTIONS };
    let has_all = |case: &Case| case.has_all(&stats.shared) && is_open(case);
    let mut cases = tester.trials.untried(&stats.pool.cases, many, has_all);
    // The pool has few large cases, and a failure that is rare in it is likelier at its own size.
    if let Some(size) =
        stats.failed.iter().find_map(|case| case.size).filter(|_| stats.rate(&[]) == 0.0)
    {
        let drafts = subject.drafts(size, rng.u64(..), need::DRAFTS)?;
        cases.extend(tester.trials.untried(&drafts, many, has_all));
    }
    for measure in stats.book.measures().filter(|measure| stats.shared.contains(measure)) {
        let extremes = tester.pool.extremes(subject, tester.settings.seed)?;
        cases.extend(
            tester.trials.untried(extremes, many, |case| case.has(measure) && is_open(case)),
        );
    }
    for situation in stats.narrowest() {
        let lacks_it = stats.lacking(situation);
        let wanted = |case: &Case| lacks_it(case) && is_open(case);
        let more = if stats.is_needed(situation) { 0 } else { need::WHEN_RARE };
        let parents = &stats.failed_with(situation);
        cases.extend(mutants(subject, parents, Distance::OneChange, need::NEAR, &mut rng, wanted)?);
        cases.extend(tester.trials.untried(&stats.pool.cases, more, wanted));
    }
    tester.test(&cases, budget::QUESTIONING)?;
    state::catch_up(tester)
}

/// Tries hard to make the program fail without `suspect`.
fn refute(
    tester: &mut Tester,
    stats: &FailureStats,
    suspect: usize,
    is_open: &dyn Fn(&Case) -> bool,
) -> Result<()> {
    let mut rng = tester.rng.fork();
    let lacks_it = |case: &Case| case.is_short && !case.has(suspect) && is_open(case);
    let lacks_only_it = stats.lacking(suspect);
    let is_close = |case: &Case| lacks_only_it(case) && lacks_it(case);
    let parents = stats.failed_with(suspect);
    let subject = tester.subject;
    let most = need::MUTANTS;
    let larger = || stats.pool.cases.iter().rev();
    // The other candidates may be what the failure needs, or be there by chance.
    let cases = [
        mutants(subject, &parents, Distance::OneResize, most, &mut rng, lacks_it)?,
        mutants(subject, &parents, Distance::FewChanges, most, &mut rng, is_close)?,
        mutants(subject, &parents, Distance::FewChanges, most, &mut rng, lacks_it)?,
        tester.trials.untried(larger(), need::LARGER_DRAFTS, is_close),
        tester.trials.untried(larger(), need::LARGER_DRAFTS, lacks_it),
    ]
    .concat();
    // Each run that is stopped costs its wait, and one is enough.
    let is_stray =
        |trial: &Trial| FailureKind::of(trial) == Some(stats.failure) && lacks_it(&trial.case);
    let has_stray = |tester: &Tester| tester.trials.iter().any(is_stray);
    let is_settled = |tester: &Tester| stats.failure == FailureKind::Overload && has_stray(tester);
    tester
        .test_while(&cases, |tester| !is_settled(tester) && tester.has_time(budget::QUESTIONING))?;
    // A few failures of another fault must be weighed against as many tries with the suspect.
    if has_stray(tester) && !is_settled(tester) {
        let has_it = |case: &Case| case.has(suspect) && is_open(case);
        let others = tester.trials.untried(&stats.pool.cases, cases.len(), has_it);
        tester.test(&others, budget::QUESTIONING)?;
    }
    state::catch_up(tester)
}

/// The needed situation that points at the fault, if one does.
fn culprit(tester: &Tester, stats: &FailureStats, likely: &[&str]) -> Option<usize> {
    let book = tester.subject.book();
    if stats.is_overwork() {
        return book.large();
    }
    let is_size = |&candidate: &usize| stats.is_size(candidate);
    let needed: Vec<_> =
        stats.narrowest().filter(|&candidate| stats.is_needed(candidate)).collect();
    let (sizes, others): (Vec<_>, Vec<_>) = needed.into_iter().partition(is_size);
    let (settings, mut events): (Vec<_>, Vec<_>) =
        others.into_iter().partition(|&candidate| book.situations[candidate].is_of_whole_case);
    let is_measure = |candidate: usize| book.situations[candidate].threshold.is_some();
    // A failure that stays large has nearly every event, and smaller inputs lack more than that one.
    let has_small = stats.failed.iter().any(|case| case.is_small);
    events.retain(|&candidate| {
        (has_small || is_measure(candidate)) && !stats.only_reveals(candidate)
    });
    let share = |candidate: usize| stats.pool.share(candidate);
    // What is common, and seldom enough for a failure, may be needed only to *see* the fault.
    let telling =
        events.iter().copied().filter(|&candidate| stats.rate(&stats.shared) >= share(candidate));
    let likely =
        events.iter().copied().find(|&candidate| likely.contains(&book.situations[candidate].rule));
    // An extreme brings other events with it, and a mistake about one of those may nearly fit.
    let likely = likely.filter(|_| !events.iter().copied().any(is_measure));
    let event = likely.or(telling.min_by(|&a, &b| share(a).total_cmp(&share(b))));

    // Any rare fault shows sooner in a large case, so size is to blame only if it is often enough.
    let all_sizes: Vec<_> = stats.shared.iter().copied().filter(is_size).collect();
    let size = sizes.first().copied().filter(|_| stats.rate(&all_sizes) >= need::SIZE_RATE);
    let size = size.filter(|&size| event.is_none_or(|event| share(size) < share(event)));
    // An extreme needs room, and the smallest case that has one is hard to find.
    let size = size.filter(|_| !stats.narrowest().any(is_measure));
    // Light cases are stopped soonest, and may have been about to fail in the same way.
    let is_unsettled = |trial: &Trial| trial.case.is_light && trial.outcome.verdict.is_overload();
    let size = size.filter(|_| !tester.trials.iter().any(is_unsettled));
    // A rule that goes wrong only on an oblong board is not the rule to mend.
    size.or(settings.first().copied()).or(event)
}

/// The trials of one way to fail.
struct FailureStats<'a> {
    book: &'a Rulebook,
    pool: &'a Pool,
    failure: FailureKind,
    /// The smallest first.
    failed: Vec<Arc<Case>>,
    spared: Vec<Arc<Case>>,
    /// The situations that every failure has. If there is none, those that all but a few strays have.
    /// Only overloads may share being large.
    shared: Vec<usize>,
}

impl<'a> FailureStats<'a> {
    fn of(tester: &Tester<'a>, failure: FailureKind, is_open: &dyn Fn(&Case) -> bool) -> Self {
        let cases = |wanted: &dyn Fn(&Trial) -> bool| -> Vec<_> {
            let trials = tester.trials.iter().filter(|trial| wanted(trial) && is_open(&trial.case));
            trials.map(|trial| trial.case.clone()).collect()
        };
        let mut failed = cases(&|trial| FailureKind::of(trial) == Some(failure));
        failed.sort_by_key(|case| case.bulk);
        let book = tester.subject.book();
        // That a failure is not small may only mean that it could not be shrunk.
        let situations =
            if failure == FailureKind::Overload { &book.situations } else { book.situations() };
        let shared_but_for = |most_strays| -> Vec<_> {
            let is_shared = |&candidate: &usize| {
                // One failure on a square board says that the shape is not to blame.
                let most_strays =
                    if situations[candidate].is_of_whole_case { 0 } else { most_strays };
                strays(book, &failed, candidate) <= most_strays
                    && failed.iter().any(|case| case.has(candidate))
            };
            (0..situations.len()).filter(is_shared).collect()
        };
        let mut shared = shared_but_for(0);
        if shared.is_empty() {
            shared = shared_but_for(failed.len() / need::FAILURES_PER_STRAY);
        }
        let spared = cases(&|trial| failure.spares(trial, !tester.trials.readers.is_empty()));
        Self { book, pool: tester.pool, failure, failed, spared, shared }
    }

    fn failed_with(&self, situation: usize) -> Vec<Arc<Case>> {
        self.failed.iter().filter(|case| case.has(situation)).cloned().collect()
    }

    /// If `situation` is a measure, the least that a failure with it measured.
    fn least(&self, situation: usize) -> Option<usize> {
        self.book.situations[situation].threshold?;
        self.failed_with(situation).iter().map(|case| case.measures[situation]).min()
    }

    fn is_size(&self, situation: usize) -> bool {
        self.book.situations[situation].is_size()
    }

    /// Whether only large inputs were stopped. Work grows with the input, and so does the number of
    /// situations that come up by the way, so none of those is worth a wait, and none is named.
    fn is_overwork(&self) -> bool {
        self.book.large().is_some_and(|large| self.shared.contains(&large))
    }

    /// Whether `situation` is needed only to *see* a wrong answer, as without it every game has the same.
    fn only_reveals(&self, situation: usize) -> bool {
        let others = self.spared.iter().filter(|case| !case.has(situation));
        let answers: Vec<_> = others.map(|case| &case.right.answer).collect();
        self.failure == FailureKind::Wrong && answers.windows(2).all(|pair| pair[0] == pair[1])
    }

    /// The candidates that no other one brings with it.
    fn narrowest(&self) -> impl Iterator<Item = usize> {
        let is_wider =
            |wide, narrow| self.pool.implies(narrow, wide) && !self.pool.implies(wide, narrow);
        self.shared
            .iter()
            .copied()
            .filter(move |&candidate| !self.shared.iter().any(|&other| is_wider(candidate, other)))
    }

    /// Whether a case lacks `situation`, and has each other candidate that it then can. A large case has
    /// nearly every situation, so size is set against all smaller cases.
    fn lacking(&self, situation: usize) -> impl Fn(&Case) -> bool + use<> {
        let others: Vec<_> = self
            .shared
            .iter()
            .copied()
            .filter(|&other| !self.is_size(situation) && !self.pool.implies(other, situation))
            .collect();
        // For a measure, the passes that tell are those just below every failure.
        let least = self.least(situation);
        move |case| {
            let is_lower =
                least.is_some_and(|least| case.is_short && case.measures[situation] < least);
            (is_lower || !case.has(situation)) && case.has_all(&others)
        }
    }

    /// How many of `cases` are `wanted`. Those made from others would skew a rate.
    fn drafted(cases: &[Arc<Case>], wanted: impl Fn(&Case) -> bool) -> usize {
        cases.iter().filter(|case| case.size.is_some() && wanted(case)).count()
    }

    /// The share of failures where all of `situations` come up.
    fn rate(&self, situations: &[usize]) -> f64 {
        let failures = Self::drafted(&self.failed, |_| true);
        let passes = Self::drafted(&self.spared, |case| case.has_all(situations));
        if failures < need::LEAST_FAILURES {
            0.0
        } else {
            failures as f64 / (failures + passes) as f64
        }
    }

    fn is_needed(&self, situation: usize) -> bool {
        let lacks_it = self.lacking(situation);
        let passes = self.spared.iter().filter(|case| lacks_it(case)).count();
        let expected = self.rate(&self.shared) * passes as f64;
        let seen = strays(self.book, &self.failed, situation);
        expected >= need::MISSING_FAILURES + (seen * need::MISSING_PER_STRAY) as f64
    }

    fn counts(&self, situation: usize) -> Need {
        let hits = self.failed_with(situation).len();
        let spared = self.spared.iter().filter(|case| case.has(situation)).count();
        let strays = strays(self.book, &self.failed, situation);
        Need {
            situation,
            with: Tally { hits, of: hits + spared },
            without: Tally { hits: strays, of: strays + self.spared.len() - spared },
            least: self.least(situation),
        }
    }
}

/// How many of the `failed` cases are known to lack `situation`. A long game's turns are not looked into.
fn strays(book: &Rulebook, failed: &[Arc<Case>], situation: usize) -> usize {
    let is_known = |case: &Case| case.is_short || book.situations[situation].is_of_whole_case;
    failed.iter().filter(|case| is_known(case) && !case.has(situation)).count()
}
