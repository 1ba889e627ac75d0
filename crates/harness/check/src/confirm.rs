//! Nothing is reported before it has happened as it would at the judge: in a fresh process, alone,
//! and with the full time. Nor is a pass given on warm runs alone.

use anyhow::{Result, bail};

use crate::case::Case;
use crate::findings::Fault;
use crate::tester::{Isolation, Tester};
use crate::thresholds::{runs, time};
use crate::trials::Trial;
use crate::verdict::{Outcome, Verdict};

/// A fresh run did not do what a warm one did, so that no warm run can be trusted.
#[derive(Debug)]
pub(crate) struct Unconfirmed;

impl std::fmt::Display for Unconfirmed {
    fn fmt(&self, f: &mut std::fmt::Formatter) -> std::fmt::Result {
        f.write_str("a run did not do the same again")
    }
}

/// The smallest failure, run again: something to report even if the budget ends before any better.
/// It is a cheap step before the dear ones, so it leaves alone what would take the full time.
///
/// Fails with [`Unconfirmed`] if a warm run's failure does not happen again.
pub(crate) fn first_failure(tester: &Tester) -> Result<Option<Fault>> {
    let is_cheap = |trial: &Trial| !trial.outcome.is_right && !trial.outcome.verdict.is_overload();
    let Some(case) = tester.trials.smallest(is_cheap).map(|trial| &tester.trials[trial].case)
    else {
        return Ok(None);
    };
    match tester.judge(case)? {
        Some(again) if !again.is_right => {
            Ok(Some(Fault::new(case.input.clone(), case.right.answer.clone(), again)))
        }
        Some(_) if tester.isolation == Isolation::Warm => bail!(Unconfirmed),
        _ => Ok(None),
    }
}

/// The failure of `trial` as a fault, with its line if it is a crash or a hang. `None` if there is no
/// time left to confirm it, or it turns out to be only slow.
///
/// Fails with [`Unconfirmed`] if a warm run's failure does not happen again.
pub(crate) fn confirmed(tester: &mut Tester, trial: usize) -> Result<Option<Fault>> {
    let outcomes = match tester.trials[trial].outcome.verdict {
        Verdict::Timeout => Vec::from_iter(with_full_time(tester, trial)?),
        _ => repeated(tester, &tester.trials[trial])?,
    };
    let Some(outcome) = outcomes.iter().find(|outcome| !outcome.passed()).cloned() else {
        return Ok(None);
    };
    let case = tester.trials[trial].case.clone();
    let other_outcome = outcomes.into_iter().find(|other| !other.repeats(&outcome));
    let stack = failing_stack(tester, &case, outcome.verdict)?;
    let fault = Fault::new(case.input.clone(), case.right.answer.clone(), outcome);
    Ok(Some(Fault { other_outcome, stack, ..fault }))
}

/// An overload on a case that is `wanted` which holds with the full time, and its trial. A light
/// case makes the best example, as it is a hang. By the time of the others, no light one that was only
/// slow is left to speak against their size.
pub(crate) fn any_overload(
    tester: &mut Tester,
    wanted: impl Fn(&Case) -> bool,
) -> Result<Option<(usize, Fault)>> {
    let is_stopped =
        |tester: &Tester, trial: usize| tester.trials[trial].outcome.verdict.is_overload();
    let mut trials: Vec<_> = (0..tester.trials.len())
        .filter(|&trial| is_stopped(tester, trial) && wanted(&tester.trials[trial].case))
        .collect();
    trials.sort_by_key(|&trial| tester.trials[trial].case.bulk);
    // Memory is not judged early, so the smallest case that took too much will do.
    let is_sure =
        |trial: &Trial| trial.case.is_light || trial.outcome.verdict == Verdict::MemoryLimit;
    let (sure, mut others): (Vec<_>, Vec<_>) =
        trials.into_iter().partition(|&trial| is_sure(&tester.trials[trial]));
    // The likeliest to hold is of the largest size: one that is slow with little in it, like a search
    // of an empty board, or else the fullest.
    others
        .sort_by_key(|&trial| (tester.trials[trial].case.size, tester.trials[trial].case.is_small));
    for trial in sure.into_iter().chain(others.into_iter().rev()) {
        if is_stopped(tester, trial)
            && let Some(fault) = confirmed(tester, trial)?
        {
            tester.trials.has_sure_overload = true;
            return Ok(Some((trial, fault)));
        }
    }
    Ok(None)
}

/// Runs the smallest and the largest input that passed in a warm process again, in a fresh one.
///
/// Fails with [`Unconfirmed`] if one does not pass there.
pub(crate) fn warm_passes(tester: &Tester) -> Result<()> {
    if ran_fresh(tester) {
        return Ok(());
    }
    let passed = || tester.trials.iter().filter(|trial| trial.outcome.passed());
    let bulk = |trial: &&Trial| trial.case.bulk;
    for trial in passed().min_by_key(bulk).into_iter().chain(passed().max_by_key(bulk)) {
        if tester.judge(&trial.case)?.is_some_and(|again| !again.passed()) {
            bail!(Unconfirmed);
        }
    }
    Ok(())
}

/// What fresh runs make of a failure that was not a timeout.
fn repeated(tester: &Tester, trial: &Trial) -> Result<Vec<Outcome>> {
    let first = &trial.outcome;
    let mut outcomes = Vec::new();
    for _ in 0..if first.verdict.is_overload() { 1 } else { runs::REPEATS } {
        outcomes.extend(tester.judge(&trial.case)?);
    }
    let differs = |again: &Outcome| again.passed() || again.is_right != first.is_right;
    match tester.isolation {
        Isolation::Warm if outcomes.iter().any(differs) => bail!(Unconfirmed),
        // The first run has to do if the budget allowed no other.
        Isolation::Warm if outcomes.is_empty() && ran_fresh(tester) => outcomes.push(first.clone()),
        Isolation::Warm => {}
        Isolation::Fresh => outcomes.push(first.clone()),
    }
    Ok(outcomes)
}

/// What a timeout comes to with the full time, if it is still an overload. If it is not, the trial
/// gets the new outcome.
fn with_full_time(tester: &mut Tester, trial: usize) -> Result<Option<Outcome>> {
    match tester.judge(&tester.trials[trial].case)? {
        Some(again) if again.verdict.is_overload() => Ok(Some(again)),
        Some(again) => {
            tester.withdraw_timeout(trial, again)?;
            Ok(None)
        }
        None => {
            let counts = ran_fresh(tester) && had_full_time(tester, trial);
            Ok(counts.then(|| tester.trials[trial].outcome.clone()))
        }
    }
}

fn had_full_time(tester: &Tester, trial: usize) -> bool {
    let full = tester.settings.limits.time;
    // The budget ends a run before the limit only if that is long.
    let enough =
        if full <= tester.settings.budget / 2 { full } else { full.min(tester.hang_time()) };
    tester.trials[trial].outcome.time >= enough
}

/// Whether the trials so far had processes of their own. A command is never kept warm.
fn ran_fresh(tester: &Tester) -> bool {
    !tester.settings.is_built || tester.isolation == Isolation::Fresh
}

/// The line at which the program gives out on `case`, and then those of the calls that led there.
fn failing_stack(tester: &Tester, case: &Case, verdict: Verdict) -> Result<Vec<u32>> {
    let time = match verdict {
        Verdict::Crash => tester.settings.limits.time,
        _ if !verdict.is_overload() => return Ok(Vec::new()),
        // A hang is in the same loop after a moment as after the full time.
        _ if case.is_light => tester.limit_from(time::SHORT),
        _ => tester.limit_from(tester.settings.limits.time / time::SAMPLING_DIVISOR),
    };
    let stack =
        tester.inspect(case, time, |probe, input, limits| probe.failing_calls(input, limits))?;
    Ok(stack.unwrap_or_default())
}
