//! The search for a failure, and whether not finding one amounts to a pass.

use std::collections::HashSet;
use std::time::Duration;

use anyhow::Result;

use crate::case::Case;
use crate::findings::Gaps;
use crate::rulebook::{ANSWER, Rule, SIZE};
use crate::subject::Scale;
use crate::tester::Tester;
use crate::thresholds::{budget, coverage, runs};
use crate::trials::Trial;

/// Tries the pool's opening and its extremes, and then round after round of drafts, until one fails
/// or enough have passed.
pub(crate) fn search(tester: &mut Tester) -> Result<()> {
    // All of the opening is evidence, and worth its time even after a failure.
    let opening: Vec<_> = tester.pool.opening.iter().map(|(_, case)| case.clone()).collect();
    tester.test(&opening, budget::SEARCH)?;
    // A fault that has shown only on large inputs may show plainly at an extreme.
    let fails_small =
        tester.trials.iter().any(|trial| !trial.outcome.is_right && trial.case.is_small);
    let wants_extremes = |tester: &Tester| {
        tester.trials.first_timeout().is_none() && tester.spent() < budget::EXTREMES
    };
    if !fails_small && wants_extremes(tester) {
        tester.test_while(
            tester.pool.extremes(tester.subject, tester.settings.seed)?,
            wants_extremes,
        )?;
    }
    let goes_on = |tester: &Tester| {
        let share = if tester.trials.first_timeout().is_some() {
            budget::SEARCH_PAST_TIMEOUT
        } else {
            budget::SEARCH
        };
        !is_over(tester) && tester.has_time(share)
    };
    while goes_on(tester) {
        let before = tester.trials.len();
        round(tester, goes_on)?;
        // A slow run may hide a quick wrong answer, so it ends the search only after a whole round.
        if tester.trials.has_failed() || tester.trials.len() == before {
            break;
        }
    }
    Ok(())
}

/// Runs some drafts of each size, the smallest first, for as long as it `goes_on`. A size that has
/// had its share of the time is passed over, so that a few slow inputs cannot crowd out the rest.
pub(crate) fn round(tester: &mut Tester, goes_on: impl Fn(&Tester) -> bool) -> Result<()> {
    let subject = tester.subject;
    let sizes = tester.subject.sizes();
    let drafts = (runs::ROUND / sizes.len()).max(runs::EACH_SIZE);
    let share = if tester.spending.withdrawn.is_empty() {
        budget::ONE_SIZE
    } else {
        budget::ONE_SIZE_IF_SLOW
    };
    for size in sizes {
        let has_time = |tester: &Tester| {
            let spent: Duration = of_size(tester, size).map(|trial| trial.outcome.time).sum();
            goes_on(tester) && spent < tester.settings.budget.mul_f64(share)
        };
        if has_time(tester) {
            let cases = subject.drafts(size, tester.rng.u64(..), drafts)?;
            tester.test_while(&cases, has_time)?;
        }
    }
    Ok(())
}

fn of_size<'a>(tester: &'a Tester, size: usize) -> impl Iterator<Item = &'a Trial> {
    tester.trials.iter().filter(move |trial| trial.case.size == Some(size))
}

fn is_over(tester: &Tester) -> bool {
    let passed = tester.trials.len();
    let is_content = passed >= coverage::PLENTY && tester.spent() >= budget::CONTENT;
    let fails_quickly =
        |trial: &Trial| !trial.outcome.is_right && !trial.outcome.verdict.is_overload();
    tester.trials.iter().any(fails_quickly)
        || passed >= coverage::ENOUGH
        || (is_content && gaps(tester).is_empty())
}

/// How many inputs have put each rule to the test: by a situation, or by having been picked for it.
/// A rule that has no situation is tested wherever one of its mistakes would show.
pub(crate) fn coverage(tester: &Tester) -> Vec<(Rule, usize)> {
    let book = tester.subject.book();
    let picked: HashSet<_> =
        tester.pool.opening.iter().map(|(rule, case)| (*rule, &case.input)).collect();
    let tests = |case: &Case, rule: &str| {
        let situations =
            || (0..book.situations.len()).filter(|&at| book.situations[at].rule == rule);
        let mut mistakes = (0..book.mistakes.len()).filter(|&at| book.mistakes[at].rule == rule);
        let shows = |mistake| tester.subject.tells_apart(case, [&[mistake], &[]]);
        rule == ANSWER.id
            || (rule == SIZE.id && case.size == Some(Scale::Large as usize))
            || situations().any(|situation| case.has(situation))
            || picked.contains(&(rule, &case.input))
            || (situations().next().is_none() && mistakes.any(shows))
    };
    let count =
        |rule: Rule| tester.trials.iter().filter(|trial| tests(&trial.case, rule.id)).count();
    book.rules.iter().map(|&rule| (rule, count(rule))).collect()
}

/// What stands between the trials so far and a pass.
pub(crate) fn gaps(tester: &Tester) -> Gaps {
    let unfinished =
        tester.trials.first_timeout().map(|trial| (trial.case.input.clone(), trial.outcome.time));
    let mut gaps = Gaps {
        // A failure that there was no time to confirm is no verdict, and no pass either.
        too_few_inputs: tester.trials.has_failed(),
        unfinished: tester.spending.unfinished.get().cloned().or(unfinished),
        ..Gaps::default()
    };
    // If time was no object, what is missing is all that the puzzle's inputs can give.
    if tester.spending.is_cut_short() {
        let first_picks =
            &tester.pool.opening[..tester.pool.opening.len().div_ceil(coverage::EACH_RULE)];
        let has_unrun_pick = |id| {
            first_picks.iter().any(|(rule, case)| *rule == id && tester.trials.of(case).is_none())
        };
        let untested = coverage(tester)
            .into_iter()
            .filter(|&(rule, count)| count < coverage::EACH_RULE || has_unrun_pick(rule.id));
        gaps.rules = untested.map(|(rule, _)| rule).collect();
        // The smallest size may have no more inputs than one.
        gaps.large_inputs = tester
            .subject
            .sizes()
            .into_iter()
            .skip(1)
            .any(|size| of_size(tester, size).count() < coverage::EACH_RULE);
        gaps.too_few_inputs |= tester.trials.len() < coverage::LEAST;
    }
    gaps
}
