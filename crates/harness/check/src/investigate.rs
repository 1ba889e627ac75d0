//! The order of a check: see that the program is sane, find a failure, work out the faults behind
//! it, and confirm an example of each.

use anyhow::Result;

use crate::confirm::{self, Unconfirmed, confirmed};
use crate::findings::{Fault, Gaps, Report, Trouble};
use crate::pool::Pool;
use crate::rulebook::CARRY_OVER;
use crate::sanity::sanity_check;
use crate::search::{coverage, gaps, search};
use crate::settings::{Environment, Settings};
use crate::shrink::shrink;
use crate::subject::Subject;
use crate::tester::{Isolation, Tester};
use crate::thresholds::coverage::EACH_RULE;
use crate::thresholds::{budget, runs};
use crate::{carry_over, diagnose};

/// Checks the program in `environment`, with cases from `pool` and others like them.
///
/// # Errors
///
/// If the program cannot be run, or the puzzle's own code fails.
pub fn investigate(
    subject: &dyn Subject,
    pool: &Pool,
    environment: Environment,
    settings: Settings,
) -> Result<Report> {
    let mut tester = Tester::new(subject, pool, environment, settings)?;
    match attempt(&mut tester) {
        // Runs side by side, or in one process, have disturbed each other.
        Err(error) if error.is::<Unconfirmed>() => {
            tester.start_over(Isolation::Fresh);
            attempt(&mut tester)
        }
        report => report,
    }
}

fn attempt(tester: &mut Tester) -> Result<Report> {
    while let Some(trouble) = sanity_check(tester)? {
        let is_retry = !tester.spending.withdrawn.is_empty();
        let example = tester
            .trials
            .smallest(|trial| !trial.outcome.is_right)
            .or_else(|| tester.trials.smallest(|trial| !trial.outcome.passed()));
        // An example that turns out to be only slow casts doubt on the trouble too.
        if let Some(fault) = example.map(|trial| confirmed(tester, trial)).transpose()?.flatten() {
            return Ok(report(tester, vec![fault], Some(trouble)));
        } else if trouble != Trouble::Hangs || tester.spending.withdrawn.is_empty() || is_retry {
            break;
        }
        // It is slow to start, and now gets as long as it has been seen to need.
        tester.start_over(tester.isolation);
    }
    let mut faults = single_cases(tester)?;
    if faults.is_empty() {
        confirm::warm_passes(tester)?;
    }
    // A puzzle's own judge knows one case, and where each of several answers ends is not known.
    if !tester.protocol.counted
        || tester.trials.iter().any(|trial| trial.case.right.answer.is_judged())
    {
        return Ok(report(tester, faults, None));
    }
    let (fault, runs) = carry_over::look(tester)?;
    faults.extend(fault);
    let mut report = report(tester, faults, None);
    report.coverage.push((CARRY_OVER, runs));
    if runs < EACH_RULE {
        report.gaps.rules.push(CARRY_OVER);
    }
    Ok(report)
}

/// The faults that show on one case at a time. The search ends at a failure, and so must go on if
/// that was a timeout which the full time took back.
fn single_cases(tester: &mut Tester) -> Result<Vec<Fault>> {
    loop {
        let withdrawn = tester.spending.withdrawn.len();
        search(tester)?;
        let faults = explain(tester)?;
        if !faults.is_empty()
            || tester.spending.withdrawn.len() == withdrawn
            || !tester.has_time(budget::SEARCH)
        {
            return Ok(faults);
        }
    }
}

/// The faults behind the trials that did not pass.
fn explain(tester: &mut Tester) -> Result<Vec<Fault>> {
    let mut faults = Vec::new();
    if let Some(noisy) = tester.trials.smallest(|trial| trial.outcome.is_noisy()) {
        let noisy = shrink(tester, noisy, runs::MINOR_EXAMPLE, |_| true, |_| true)?;
        faults.extend(confirmed(tester, noisy)?);
    }
    if tester.trials.has_failed() {
        let fallback = confirm::first_failure(tester)?;
        let broken = diagnose::faults(tester)?;
        let has_example = broken.iter().any(|fault| !fault.outcome.verdict.is_overload());
        faults.extend(fallback.filter(|_| !has_example).into_iter().chain(broken));
    }
    Ok(faults)
}

fn report(tester: &Tester, faults: Vec<Fault>, trouble: Option<Trouble>) -> Report {
    let outcomes = || tester.trials.iter().map(|trial| &trial.outcome);
    Report {
        faults,
        trouble,
        gaps: if trouble.is_some() { Gaps::default() } else { gaps(tester) },
        coverage: coverage(tester),
        inputs: tester.trials.len(),
        runs: tester.spending.runs(),
        seed: tester.settings.seed,
        out_of_budget: tester.spending.is_cut_short(),
        reads_count: tester.protocol.counted && outcomes().any(|outcome| outcome.answer.is_some()),
        needed_care: tester.isolation == Isolation::Fresh,
        slowest: outcomes().map(|outcome| outcome.time).max().unwrap_or_default(),
        most_memory: outcomes().filter_map(|outcome| outcome.memory).max(),
    }
}
