//! Several cases in one run, as Samsung's judge sends them. What a program forgets to reset shows
//! only then.

use std::cmp::Reverse;
use std::iter::{once, repeat_n};
use std::time::Duration;

use anyhow::Result;
use puzzle_golden::Expected;

use crate::answer::{Answer, Form};
use crate::findings::{Blame, Evidence, Fault};
use crate::rulebook::CARRY_OVER;
use crate::tester::{Isolation, Tester};
use crate::thresholds::{budget, series, time};
use crate::trials::Trial;
use crate::verdict::Outcome;

/// A fault that shows only after another case, and how many runs put that to the test.
pub(crate) fn look(tester: &Tester) -> Result<(Option<Fault>, usize)> {
    let passed: Vec<_> = tester.trials.iter().filter(|trial| trial.outcome.passed()).collect();
    // The first inputs are small, and were picked to put a rule to the test.
    let earliest = &passed[..passed.len().min(series::POOL)];
    let mut rng = tester.rng.clone();
    let mut runs = 0;
    for first in [earliest, &passed].into_iter().flat_map(|pool| repeat_n(pool, series::RUNS)) {
        let pools = once(first).chain(repeat_n(earliest, series::CASES - 1));
        let cases: Vec<_> = pools.filter_map(|pool| rng.choice(pool).copied()).collect();
        if cases.is_empty() || !tester.has_time(budget::SHRINKING) {
            break;
        }
        runs += 1;
        if failure(tester, &cases, tester.isolation)?.is_some()
            && let Some(fault) = failure(tester, &shortened(tester, cases)?, Isolation::Fresh)?
        {
            return Ok((Some(fault), runs));
        }
    }
    Ok((None, runs))
}

/// `cases` without each that their failure does not need, the largest first.
fn shortened<'a>(tester: &Tester, mut cases: Vec<&'a Trial>) -> Result<Vec<&'a Trial>> {
    let mut largest_first = cases.clone();
    largest_first.sort_by_key(|trial| Reverse(trial.case.bulk));
    for spare in largest_first.into_iter().take_while(|_| tester.has_time(budget::SHRINKING)) {
        let Some(at) = cases.iter().position(|&trial| std::ptr::eq(trial, spare)) else { continue };
        let fewer = [&cases[..at], &cases[at + 1..]].concat();
        if fewer.len() > 1 && failure(tester, &fewer, tester.isolation)?.is_some() {
            cases = fewer;
        }
    }
    Ok(cases)
}

/// The fault that `cases` show in one run, after their count, if they show one.
fn failure(tester: &Tester, cases: &[&Trial], isolation: Isolation) -> Result<Option<Fault>> {
    let mut input = format!("{}\n", cases.len());
    let mut answers = Expected::default();
    for (Trial { case, .. }, number) in cases.iter().zip(1..) {
        input += &case.input;
        answers.output += &format!("#{number} {}\n", case.right.answer);
        answers.comparison = case.right.answer.expected.comparison;
    }
    let expected = Answer::new(answers, Form::Text);
    // Many cases take longer than one, which is no fault.
    let alone: Duration = cases.iter().map(|trial| trial.outcome.time).sum();
    let spare = match isolation {
        Isolation::Warm => tester.short_limit(),
        Isolation::Fresh => tester.settings.limits.time,
    };
    let run = tester.run(&input, time::SLOW_FACTOR * alone + spare, isolation)?;
    let outcome = run.map(|run| Outcome::new(&run, &expected, tester.protocol));
    let blame = Some(Blame { rule: CARRY_OVER, evidence: Evidence::RightAlone });
    let failed = outcome.filter(|outcome| !outcome.passed());
    Ok(failed.map(|outcome| Fault { blame, ..Fault::new(input, expected, outcome) }))
}
