//! "It fails only when ...": the one situation that failures need.
//!
//! The situations that all failures share are the candidates. Each is attacked with inputs that
//! have the others and lack this one. If such an input fails, the candidate is out. If enough pass
//! that some should have failed, it is needed.

use std::sync::Arc;

use anyhow::Result;

use crate::book::SIZE;
use crate::case::Case;
use crate::findings::Tally;
use crate::lab::{Lab, Trial};
use crate::own_board;
use crate::pool::Pool;
use crate::shrink::neighbours;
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

/// A situation without which the program does not fail.
#[derive(Clone, Copy)]
pub(crate) struct Need {
    pub(crate) situation: usize,
    /// The failures among the trials that have it, and how many trials lack it.
    pub(crate) with: Tally,
    pub(crate) without: usize,
}

/// What the program needs in order to fail in this way, on the cases that are `open`.
pub(crate) fn need(
    lab: &mut Lab,
    failure: Failure,
    is_open: &dyn Fn(&Case) -> bool,
) -> Result<Option<Need>> {
    let mut survey = Survey::of(lab, failure, is_open);
    for _ in 0..need::ROUNDS {
        if survey.shared.is_empty() || !lab.has_time(budget::QUESTIONING) {
            break;
        }
        question(lab, &survey, is_open)?;
        own_board::catch_up(lab)?;
        let shared_before =
            std::mem::replace(&mut survey, Survey::of(lab, failure, is_open)).shared;
        if survey.shared == shared_before && survey.narrowest().all(|it| survey.is_needed(it)) {
            break;
        }
    }
    Ok(culprit(lab, &survey, failure).map(|situation| survey.counts(situation)))
}

/// Runs inputs that have all the candidates, and inputs that lack just one.
fn question(lab: &mut Lab, survey: &Survey, is_open: &dyn Fn(&Case) -> bool) -> Result<()> {
    let mut near = Vec::new();
    for case in survey.failed.iter().take(need::EXAMPLES) {
        near.extend(neighbours(lab, case)?);
    }
    lab.rng.shuffle(&mut near);
    let first = |cases: &[Arc<Case>], most, wanted: &dyn Fn(&Case) -> bool| -> Vec<_> {
        let new = cases
            .iter()
            .filter(|case| wanted(case) && lab.trial_of(case).is_none() && is_open(case));
        new.take(most).cloned().collect()
    };
    let mut cases = first(&survey.pool.cases, need::WITH, &|case| case.has_all(&survey.shared));
    for situation in survey.narrowest() {
        let lacks_it = survey.lacking(situation);
        let more = if survey.is_needed(situation) { 0 } else { need::WITHOUT };
        cases.extend(first(&near, need::NEAR, &lacks_it));
        cases.extend(first(&survey.pool.cases, more, &lacks_it));
    }
    lab.test_while(&cases, |lab| lab.has_time(budget::QUESTIONING))
}

/// The needed situation that points at the fault, if one does.
fn culprit(lab: &Lab, survey: &Survey, failure: Failure) -> Option<usize> {
    let book = lab.subject.book();
    let is_size = |&it: &usize| book.situations[it].rule == SIZE.id;
    let needed: Vec<_> = survey.narrowest().filter(|&it| survey.is_needed(it)).collect();
    // Work grows with the input, and so does the number of situations that come up by the way.
    if failure == Failure::Overload && survey.shared.iter().any(is_size) {
        return needed
            .iter()
            .copied()
            .find(is_size)
            .or(book.large().filter(|it| survey.shared.contains(it)));
    }
    let (sizes, others): (Vec<_>, Vec<_>) = needed.into_iter().partition(is_size);
    // A rule that goes wrong only on an oblong board is not the rule to mend.
    if let Some(&setting) = others.iter().find(|&&it| book.situations[it].is_of_whole_case) {
        return Some(setting);
    }
    // What is common, and seldom enough for a failure, may be needed only to *see* the fault.
    let is_telling = |&it: &usize| survey.rate() >= survey.pool.share(it);
    let rarest = others
        .into_iter()
        .filter(is_telling)
        .min_by(|&a, &b| survey.pool.share(a).total_cmp(&survey.pool.share(b)));
    // Any rare fault shows sooner in a large case, so size is to blame only if nothing else could be.
    let only_size = sizes.first().copied().filter(|_| survey.narrowest().all(|it| is_size(&it)));
    rarest.or(only_size)
}

/// The trials of one way to fail.
struct Survey<'a> {
    pool: &'a Pool,
    /// The smallest first.
    failed: Vec<Arc<Case>>,
    spared: Vec<Arc<Case>>,
    /// The situations that every failure has.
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
        let is_shared = |&it: &usize| {
            let may_have = |case: &Arc<Case>| {
                case.has(it) || !(case.is_short || book.situations[it].is_of_whole_case)
            };
            failed.iter().all(may_have) && failed.iter().any(|case| case.has(it))
        };
        // That a failure is not small may only mean that it could not be shrunk.
        let situations =
            if failure == Failure::Overload { &book.situations } else { book.situations() };
        let shared = (0..situations.len()).filter(is_shared).collect();
        let spared = cases(&|trial| failure.spares(trial, lab.board_place.is_some()));
        Self { pool: lab.pool, failed, spared, shared }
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

    /// Whether a case lacks `situation`, and has each other candidate that it then can.
    fn lacking(&self, situation: usize) -> impl Fn(&Case) -> bool + use<> {
        let others: Vec<_> = self
            .shared
            .iter()
            .copied()
            .filter(|&other| !self.pool.implies(other, situation))
            .collect();
        move |case| !case.has(situation) && case.has_all(&others)
    }

    /// How many of `cases` are `wanted`. One that was made from another is no new evidence.
    fn drafted(cases: &[Arc<Case>], wanted: impl Fn(&Case) -> bool) -> usize {
        cases.iter().filter(|case| case.size.is_some() && wanted(case)).count()
    }

    /// The share of failures where all the candidates come up.
    fn rate(&self) -> f64 {
        let failures = Self::drafted(&self.failed, |_| true);
        let passes = Self::drafted(&self.spared, |case| case.has_all(&self.shared));
        if failures < need::LEAST_FAILURES {
            0.0
        } else {
            failures as f64 / (failures + passes) as f64
        }
    }

    fn is_needed(&self, situation: usize) -> bool {
        self.rate() * Self::drafted(&self.spared, self.lacking(situation)) as f64
            >= need::MISSING_FAILURES
    }

    fn counts(&self, situation: usize) -> Need {
        let hits = self.failed.iter().filter(|case| case.has(situation)).count();
        let spared = self.spared.iter().filter(|case| case.has(situation)).count();
        Need {
            situation,
            with: Tally { hits, of: hits + spared },
            without: self.spared.len() - spared,
        }
    }
}
