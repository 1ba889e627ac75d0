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

use crate::book::Book;
use crate::case::Case;
use crate::findings::{Need, Tally};
use crate::lab::{Lab, Trial};
use crate::mutate::{Distance, mutants};
use crate::own_board;
use crate::pool::Pool;
use crate::thresholds::{budget, need};

/// A way to fail. Each is explained by itself.
#[derive(Clone, Copy, PartialEq, Eq)]
pub(crate) enum Failure {
    /// A wrong answer, or a wrong board.
    Wrong,
    /// It ended by itself, with no answer.
    Crash,
    /// It was stopped for its time or its memory.
    Overload,
}

impl Failure {
    pub(crate) fn of(trial: &Trial) -> Option<Self> {
        match trial.outcome.answer {
            Some(_) => trial.is_wrong().then_some(Self::Wrong),
            None if trial.outcome.verdict.is_overload() => Some(Self::Overload),
            None => Some(Self::Crash),
        }
    }

    /// Whether `trial` could have failed in this way, and did not.
    fn spares(self, trial: &Trial, has_boards: bool) -> bool {
        match self {
            // Where boards are read, a right answer alone says too little.
            Self::Wrong => Self::of(trial).is_none() && (trial.board.is_some() || !has_boards),
            Self::Crash | Self::Overload => trial.outcome.answer.is_some(),
        }
    }
}

/// What the program needs in order to fail in this way, on the cases that are `open`.
/// The mistakes have come near to showing that it breaks the `likely` rules.
pub(crate) fn need(
    lab: &mut Lab,
    failure: Failure,
    likely: &[&str],
    is_open: &dyn Fn(&Case) -> bool,
) -> Result<Option<Need>> {
    if lab.settings.is_erratic && failure != Failure::Wrong {
        return Ok(None);
    }
    let mut attacked = Vec::new();
    loop {
        let survey = questioned(lab, failure, is_open)?;
        let Some(suspect) = culprit(lab, &survey, likely) else { return Ok(None) };
        if attacked.contains(&suspect) || survey.is_overwork() {
            return Ok(Some(survey.counts(suspect)));
        } else if attacked.len() == need::REFUTATIONS {
            return Ok(None);
        }
        refute(lab, &survey, suspect, is_open)?;
        attacked.push(suspect);
    }
}

/// The survey, once its candidates have been questioned until they are all needed.
fn questioned<'a>(
    lab: &mut Lab<'a>,
    failure: Failure,
    is_open: &dyn Fn(&Case) -> bool,
) -> Result<Survey<'a>> {
    let mut survey = Survey::of(lab, failure, is_open);
    for _ in 0..need::ROUNDS {
        if survey.shared.is_empty() || survey.is_overwork() || !lab.has_time(budget::QUESTIONING) {
            break;
        }
        question(lab, &survey, is_open)?;
        let shared_before =
            std::mem::replace(&mut survey, Survey::of(lab, failure, is_open)).shared;
        if survey.shared == shared_before && survey.narrowest().all(|it| survey.is_needed(it)) {
            break;
        }
    }
    Ok(survey)
}

/// Runs inputs that have all the candidates, and inputs that lack just one.
fn question(lab: &mut Lab, survey: &Survey, is_open: &dyn Fn(&Case) -> bool) -> Result<()> {
    let mut rng = lab.rng.fork();
    // The rarer a failure, the more inputs it takes to see one, or to miss one.
    let many =
        if survey.rate(&survey.shared) < need::RARE { need::WHEN_RARE } else { need::QUESTIONS };
    let has_all = |case: &Case| case.has_all(&survey.shared) && is_open(case);
    let mut cases = lab.untried(&survey.pool.cases, many, has_all);
    // The pool has few large cases, and a failure that is rare in it is likelier at its own size.
    if let Some(size) =
        survey.failed.iter().find_map(|case| case.size).filter(|_| survey.rate(&[]) == 0.0)
    {
        let drafts = lab.subject.drafts(size, rng.u64(..), need::DRAFTS)?;
        cases.extend(lab.untried(&drafts, many, has_all));
    }
    for measure in survey.book.measures().filter(|measure| survey.shared.contains(measure)) {
        let extremes = lab.pool.extremes(lab.subject, lab.settings.seed)?;
        cases.extend(lab.untried(extremes, many, |case| case.has(measure) && is_open(case)));
    }
    for situation in survey.narrowest() {
        let lacks_it = survey.lacking(situation);
        let wanted = |case: &Case| lacks_it(case) && is_open(case);
        let more = if survey.is_needed(situation) { 0 } else { need::WHEN_RARE };
        let parents = survey.failed_with(situation);
        cases.extend(mutants(
            lab.subject,
            &parents,
            Distance::OneChange,
            need::NEAR,
            &mut rng,
            wanted,
        )?);
        cases.extend(lab.untried(&survey.pool.cases, more, wanted));
    }
    lab.test_while(&cases, |lab| lab.has_time(budget::QUESTIONING))?;
    own_board::catch_up(lab)
}

/// Tries hard to make the program fail without `suspect`.
fn refute(
    lab: &mut Lab,
    survey: &Survey,
    suspect: usize,
    is_open: &dyn Fn(&Case) -> bool,
) -> Result<()> {
    let mut rng = lab.rng.fork();
    let lacks_it = |case: &Case| case.is_short && !case.has(suspect) && is_open(case);
    let lacks_only_it = survey.lacking(suspect);
    let is_close = |case: &Case| lacks_only_it(case) && lacks_it(case);
    let parents = survey.failed_with(suspect);
    let (subject, most) = (lab.subject, need::MUTANTS);
    let larger = || survey.pool.cases.iter().rev();
    // The other candidates may be what the failure needs, or be there by chance.
    let cases = [
        mutants(subject, &parents, Distance::OneResize, most, &mut rng, lacks_it)?,
        mutants(subject, &parents, Distance::FewChanges, most, &mut rng, is_close)?,
        mutants(subject, &parents, Distance::FewChanges, most, &mut rng, lacks_it)?,
        lab.untried(larger(), need::LARGER_DRAFTS, is_close),
        lab.untried(larger(), need::LARGER_DRAFTS, lacks_it),
    ]
    .concat();
    // Each run that is stopped costs its wait, and one is enough.
    let is_stray =
        |trial: &Trial| Failure::of(trial) == Some(survey.failure) && lacks_it(&trial.case);
    let has_stray = |lab: &Lab| lab.trials.iter().any(is_stray);
    let is_settled = |lab: &Lab| survey.failure == Failure::Overload && has_stray(lab);
    lab.test_while(&cases, |lab| !is_settled(lab) && lab.has_time(budget::QUESTIONING))?;
    // A few failures of another fault must be weighed against as many tries with the suspect.
    if has_stray(lab) && !is_settled(lab) {
        let has_it = |case: &Case| case.has(suspect) && is_open(case);
        let others = lab.untried(&survey.pool.cases, cases.len(), has_it);
        lab.test_while(&others, |lab| lab.has_time(budget::QUESTIONING))?;
    }
    own_board::catch_up(lab)
}

/// The needed situation that points at the fault, if one does.
fn culprit(lab: &Lab, survey: &Survey, likely: &[&str]) -> Option<usize> {
    let book = lab.subject.book();
    if survey.is_overwork() {
        return book.large();
    }
    let is_size = |&it: &usize| survey.is_size(it);
    let needed: Vec<_> = survey.narrowest().filter(|&it| survey.is_needed(it)).collect();
    let (sizes, others): (Vec<_>, Vec<_>) = needed.into_iter().partition(is_size);
    let (settings, mut events): (Vec<_>, Vec<_>) =
        others.into_iter().partition(|&it| book.situations[it].is_of_whole_case);
    let is_measure = |it: usize| book.situations[it].threshold.is_some();
    // A failure that stays large has nearly every event, and smaller inputs lack more than that one.
    let has_small = survey.failed.iter().any(|case| case.is_small);
    events.retain(|&it| (has_small || is_measure(it)) && !survey.only_reveals(it));
    let share = |it: usize| survey.pool.share(it);
    // What is common, and seldom enough for a failure, may be needed only to *see* the fault.
    let telling = events.iter().copied().filter(|&it| survey.rate(&survey.shared) >= share(it));
    let likely = events.iter().copied().find(|&it| likely.contains(&book.situations[it].rule));
    let event = likely.or(telling.min_by(|&a, &b| share(a).total_cmp(&share(b))));

    // Any rare fault shows sooner in a large case, so size is to blame only if it is often enough.
    let all_sizes: Vec<_> = survey.shared.iter().copied().filter(is_size).collect();
    let size = sizes.first().copied().filter(|_| survey.rate(&all_sizes) >= need::SIZE_RATE);
    let size = size.filter(|&size| event.is_none_or(|event| share(size) < share(event)));
    // An extreme needs room, and the smallest case that has one is hard to find.
    let size = size.filter(|_| !survey.narrowest().any(is_measure));
    // Light cases are stopped soonest, and may have been about to fail in the same way.
    let is_unsettled = |it: &Trial| it.case.is_light && it.outcome.verdict.is_overload();
    let size = size.filter(|_| !lab.trials.iter().any(is_unsettled));
    // A rule that goes wrong only on an oblong board is not the rule to mend.
    size.or(settings.first().copied()).or(event)
}

/// The trials of one way to fail.
struct Survey<'a> {
    book: &'a Book,
    pool: &'a Pool,
    failure: Failure,
    /// The smallest first.
    failed: Vec<Arc<Case>>,
    spared: Vec<Arc<Case>>,
    /// The situations that every failure has. If there is none, those that all but a few strays have.
    /// Only overloads may share being large.
    shared: Vec<usize>,
}

impl<'a> Survey<'a> {
    fn of(lab: &Lab<'a>, failure: Failure, is_open: &dyn Fn(&Case) -> bool) -> Self {
        let cases = |wanted: &dyn Fn(&Trial) -> bool| -> Vec<_> {
            let trials = lab.trials.iter().filter(|trial| wanted(trial) && is_open(&trial.case));
            trials.map(|trial| trial.case.clone()).collect()
        };
        let mut failed = cases(&|trial| Failure::of(trial) == Some(failure));
        failed.sort_by_key(|case| case.bulk);
        let book = lab.subject.book();
        // That a failure is not small may only mean that it could not be shrunk.
        let situations =
            if failure == Failure::Overload { &book.situations } else { book.situations() };
        let shared_but_for = |most_strays| -> Vec<_> {
            let is_shared = |&it: &usize| {
                // One failure on a square board says that the shape is not to blame.
                let most_strays = if situations[it].is_of_whole_case { 0 } else { most_strays };
                strays(book, &failed, it) <= most_strays && failed.iter().any(|case| case.has(it))
            };
            (0..situations.len()).filter(is_shared).collect()
        };
        let mut shared = shared_but_for(0);
        if shared.is_empty() {
            shared = shared_but_for(failed.len() / need::FAILURES_PER_STRAY);
        }
        let spared = cases(&|trial| failure.spares(trial, lab.board_place.is_some()));
        Self { book, pool: lab.pool, failure, failed, spared, shared }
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
        self.failure == Failure::Wrong && answers.windows(2).all(|pair| pair[0] == pair[1])
    }

    /// The candidates that no other one brings with it.
    fn narrowest(&self) -> impl Iterator<Item = usize> {
        let is_wider =
            |wide, narrow| self.pool.implies(narrow, wide) && !self.pool.implies(wide, narrow);
        self.shared
            .iter()
            .copied()
            .filter(move |&it| !self.shared.iter().any(|&other| is_wider(it, other)))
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
fn strays(book: &Book, failed: &[Arc<Case>], situation: usize) -> usize {
    let is_known = |case: &Case| case.is_short || book.situations[situation].is_of_whole_case;
    failed.iter().filter(|case| is_known(case) && !case.has(situation)).count()
}
