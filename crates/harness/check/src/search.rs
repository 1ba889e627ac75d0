//! The search for a failure, and whether not finding one amounts to a pass.

use std::collections::HashSet;
use std::time::Duration;

use anyhow::Result;

use crate::book::{ANSWER, Rule};
use crate::case::Case;
use crate::findings::Gaps;
use crate::lab::{Lab, Trial};
use crate::thresholds::{budget, coverage, runs};

/// Tries the pool's opening and its extremes, and then round after round of drafts, until one fails
/// or enough have passed.
pub(crate) fn search(lab: &mut Lab) -> Result<()> {
    // All of the opening is evidence, and worth its time even after a failure.
    let opening: Vec<_> = lab.pool.opening.iter().map(|(_, case)| case.clone()).collect();
    lab.test_while(&opening, |lab| lab.has_time(budget::SEARCH))?;
    // A fault that has shown only on large inputs may show plainly at an extreme.
    let fails_small = lab.trials.iter().any(|trial| !trial.outcome.is_right && trial.case.is_small);
    let wants_extremes =
        |lab: &Lab| lab.first_timeout().is_none() && lab.spent() < budget::EXTREMES;
    if !fails_small && wants_extremes(lab) {
        lab.test_while(lab.pool.extremes(lab.subject, lab.settings.seed)?, wants_extremes)?;
    }
    let goes_on = |lab: &Lab| {
        let share = if lab.first_timeout().is_some() {
            budget::SEARCH_PAST_TIMEOUT
        } else {
            budget::SEARCH
        };
        !is_over(lab) && lab.has_time(share)
    };
    while goes_on(lab) {
        let before = lab.trials.len();
        round(lab, goes_on)?;
        // A slow run may hide a quick wrong answer, so it ends the search only after a whole round.
        if lab.has_failed() || lab.trials.len() == before {
            break;
        }
    }
    Ok(())
}

/// Runs some drafts of each size, the smallest first, for as long as it `goes_on`. A size that has
/// had its share of the time is passed over, so that a few slow inputs cannot crowd out the rest.
pub(crate) fn round(lab: &mut Lab, goes_on: impl Fn(&Lab) -> bool) -> Result<()> {
    let (subject, sizes) = (lab.subject, lab.subject.sizes());
    let drafts = (runs::ROUND / sizes.len()).max(runs::EACH_SIZE);
    let share = if lab.withdrawn == 0 { budget::ONE_SIZE } else { budget::ONE_SIZE_IF_SLOW };
    for size in sizes {
        let has_time = |lab: &Lab| {
            let spent: Duration = of_size(lab, size).map(|trial| trial.outcome.time).sum();
            goes_on(lab) && spent < lab.settings.budget.mul_f64(share)
        };
        if has_time(lab) {
            let cases = subject.drafts(size, lab.rng.u64(..), drafts)?;
            lab.test_while(&cases, has_time)?;
        }
    }
    Ok(())
}

fn of_size<'a>(lab: &'a Lab, size: usize) -> impl Iterator<Item = &'a Trial> {
    lab.trials.iter().filter(move |trial| trial.case.size == Some(size))
}

fn is_over(lab: &Lab) -> bool {
    let passed = lab.trials.len();
    let is_content = passed >= coverage::PLENTY && lab.spent() >= budget::CONTENT;
    let fails_quickly =
        |trial: &Trial| !trial.outcome.is_right && !trial.outcome.verdict.is_overload();
    lab.trials.iter().any(fails_quickly)
        || passed >= coverage::ENOUGH
        || (is_content && gaps(lab).is_empty())
}

/// How many inputs have put each rule to the test: by a situation, or by having been picked for it.
pub(crate) fn coverage(lab: &Lab) -> Vec<(&'static Rule, usize)> {
    let book = lab.subject.book();
    let picked: HashSet<_> =
        lab.pool.opening.iter().map(|(rule, case)| (*rule, case.input())).collect();
    let tests = |case: &Case, rule: &str| {
        let mut situations = book.situations.iter().enumerate();
        rule == ANSWER.id
            || situations.any(|(situation, it)| case.has(situation) && it.rule == rule)
            || picked.contains(&(rule, case.input()))
    };
    let count = |rule: &Rule| lab.trials.iter().filter(|trial| tests(&trial.case, rule.id)).count();
    book.rules.iter().map(|&rule| (rule, count(rule))).collect()
}

/// What stands between the trials so far and a pass.
pub(crate) fn gaps(lab: &Lab) -> Gaps {
    let unfinished =
        lab.first_timeout().map(|trial| (trial.case.input.clone(), trial.outcome.time));
    let mut gaps = Gaps {
        // A failure that there was no time to confirm is no verdict, and no pass either.
        too_few_inputs: lab.has_failed(),
        unfinished: lab.unfinished.get().cloned().or(unfinished),
        ..Gaps::default()
    };
    // If time was no object, what is missing is all that the puzzle's inputs can give.
    if lab.was_cut_short() {
        let first_picks = &lab.pool.opening[..lab.pool.opening.len().div_ceil(coverage::EACH_RULE)];
        let has_unrun_pick =
            |id| first_picks.iter().any(|(rule, case)| *rule == id && lab.trial_of(case).is_none());
        let untested = coverage(lab)
            .into_iter()
            .filter(|&(rule, count)| count < coverage::EACH_RULE || has_unrun_pick(rule.id));
        gaps.rules = untested.map(|(rule, _)| rule).collect();
        // The smallest size may have no more inputs than one.
        gaps.large_inputs = lab
            .subject
            .sizes()
            .into_iter()
            .skip(1)
            .any(|size| of_size(lab, size).count() < coverage::EACH_RULE);
        gaps.too_few_inputs |= lab.trials.len() < coverage::LEAST;
    }
    gaps
}
