//! Several cases in one run, as Samsung's judge sends them. What a program forgets to reset shows
//! only then.

use std::iter::{once, repeat_n};
use std::time::Duration;

use anyhow::Result;
use puzzle_golden::Expected;

use crate::answer::Answer;
use crate::case::Case;
use crate::findings::{Blame, Evidence, Fault};
use crate::rulebook::CARRY_OVER;
use crate::tester::{Isolation, Tester};
use crate::thresholds::{budget, series, time};
use crate::trials::Trial;
use crate::verdict::Outcome;

/// A fault that shows only after another case, and how many runs put that to the test.
pub(crate) fn look(tester: &Tester) -> Result<(Option<Fault>, usize)> {
    let mut passed: Vec<_> = tester.trials.iter().filter(|trial| trial.outcome.passed()).collect();
    // The first inputs were picked to put a rule to the test, so what is left behind shows in them.
    let earliest = passed[..passed.len().min(series::POOL)].to_vec();
    passed.sort_by_key(|trial| trial.case.bulk);
    let small = &passed[..passed.len().min(series::POOL)];
    let mut rng = tester.rng.clone();
    let draw = |run: usize| {
        let first =
            if run % series::LARGE_EVERY == series::LARGE_EVERY - 1 { &passed } else { small };
        let later = if run.is_multiple_of(2) { small } else { &earliest };
        let pools = once(first).chain(repeat_n(later, series::CASES - 1));
        pools.map(|pool| rng.choice(pool).copied()).collect::<Option<Vec<_>>>()
    };
    let all: Vec<_> = (0..series::RUNS).filter_map(draw).collect();

    let mut runs = 0;
    for some in all.chunks(series::CHUNK).take_while(|_| tester.has_time(budget::SHRINKING)) {
        let outcomes = tester.each(some, |cases| outcome(tester, cases, tester.isolation))?;
        runs += outcomes.iter().flatten().filter(|outcome| outcome.passed()).count();
        let failed =
            some.iter().zip(outcomes).find(|(_, o)| o.as_ref().is_some_and(|o| !o.passed()));
        if let Some((cases, _)) = failed
            && let Some(fault) = confirm(tester, &shorten(tester, cases.clone(), small)?)?
        {
            return Ok((Some(fault), runs + 1));
        }
    }
    Ok((None, runs))
}

/// Drops each case that the failure does not need, then tries smaller ones in place of the rest.
fn shorten<'a>(
    tester: &Tester,
    mut cases: Vec<&'a Trial>,
    pool: &[&'a Trial],
) -> Result<Vec<&'a Trial>> {
    let fails = |cases: &[&Trial]| -> Result<bool> {
        Ok(tester.has_time(budget::SHRINKING)
            && outcome(tester, cases, tester.isolation)?.is_some_and(|o| !o.passed()))
    };
    for index in (0..cases.len()).rev() {
        let mut fewer = cases.clone();
        fewer.remove(index);
        if fewer.len() > 1 && fails(&fewer)? {
            cases = fewer;
        }
    }
    for index in 0..cases.len() {
        for &smaller in pool.iter().take(series::SMALLER_TRIES) {
            let mut other = cases.clone();
            other[index] = smaller;
            if smaller.case.bulk < cases[index].case.bulk && fails(&other)? {
                cases = other;
            }
        }
    }
    Ok(cases)
}

fn confirm(tester: &Tester, cases: &[&Trial]) -> Result<Option<Fault>> {
    let Some(outcome) = outcome(tester, cases, Isolation::Fresh)?.filter(|o| !o.passed()) else {
        return Ok(None);
    };
    let (input, expected) = joined(cases.iter().map(|trial| &*trial.case));
    let blame = Blame { rule: CARRY_OVER, evidence: Evidence::RightAlone };
    Ok(Some(Fault { blame: Some(blame), ..Fault::new(input, expected, outcome) }))
}

fn outcome(tester: &Tester, cases: &[&Trial], isolation: Isolation) -> Result<Option<Outcome>> {
    let (input, expected) = joined(cases.iter().map(|trial| &*trial.case));
    // Many cases take longer than one, which is no fault.
    let alone: Duration = cases.iter().map(|trial| trial.outcome.time).sum();
    let spare = if isolation == Isolation::Warm {
        tester.short_limit()
    } else {
        tester.settings.limits.time
    };
    let run = tester.run(&input, time::SLOW_FACTOR * alone + spare, isolation)?;
    Ok(run.map(|run| Outcome::new(&run, &expected, tester.protocol)))
}

/// The input with its count, and the answers with their numbers.
fn joined<'a>(cases: impl ExactSizeIterator<Item = &'a Case>) -> (String, Answer) {
    let mut input = format!("{}\n", cases.len());
    let mut all = Expected::default();
    for (case, number) in cases.zip(1..) {
        input += &case.input;
        all.output += &format!("#{number} {}\n", case.right.answer);
        all.comparison = case.right.answer.comparison();
    }
    (input, Answer::Text(all))
}
