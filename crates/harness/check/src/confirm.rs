//! Nothing is reported before it has happened as it would at the judge: in a fresh process, alone,
//! and with the full time. Nor is a pass given on warm runs alone.

use anyhow::{Result, bail};

use crate::case::Case;
use crate::findings::Fault;
use crate::lab::{Care, Lab, Trial};
use crate::thresholds::{runs, time};
use crate::verdict::{Outcome, Verdict};

/// A careful run did not do what a quick one did, so that no quick run can be trusted.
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
/// Fails with [`Unconfirmed`] if a quick run's failure does not happen again.
pub(crate) fn first_failure(lab: &Lab) -> Result<Option<Fault>> {
    let is_cheap = |trial: &Trial| !trial.outcome.is_right && !trial.outcome.verdict.is_overload();
    let Some(case) = lab.smallest(is_cheap).map(|trial| &lab.trials[trial].case) else {
        return Ok(None);
    };
    match lab.judge(case)? {
        Some(again) if !again.is_right => {
            Ok(Some(Fault::new(case.input.clone(), case.right.answer.clone(), again)))
        }
        Some(_) if lab.care == Care::Quick => bail!(Unconfirmed),
        _ => Ok(None),
    }
}

/// The failure of `trial` as a fault, with its line if it is a crash or a hang. `None` if there is no
/// time left to confirm it, or it turns out to be only slow.
///
/// Fails with [`Unconfirmed`] if a quick run's failure does not happen again.
pub(crate) fn confirmed(lab: &mut Lab, trial: usize) -> Result<Option<Fault>> {
    let outcomes = match lab.trials[trial].outcome.verdict {
        Verdict::Timeout => Vec::from_iter(with_full_time(lab, trial)?),
        _ => repeated(lab, &lab.trials[trial])?,
    };
    let Some(outcome) = outcomes.iter().find(|outcome| !outcome.passed()).cloned() else {
        return Ok(None);
    };
    let case = lab.trials[trial].case.clone();
    let other_outcome = outcomes.into_iter().find(|other| !other.repeats(&outcome));
    let mut lines = failing_lines(lab, &case, outcome.verdict)?.into_iter();
    let fault = Fault::new(case.input.clone(), case.right.answer.clone(), outcome);
    Ok(Some(Fault { other_outcome, line: lines.next(), calls: lines.collect(), ..fault }))
}

/// An overload on a case that is `wanted` which holds with the full time, and its trial. A light
/// case makes the best example, as it is a hang. By the time of the others, no light one that was only
/// slow is left to speak against their size.
pub(crate) fn any_overload(
    lab: &mut Lab,
    wanted: impl Fn(&Case) -> bool,
) -> Result<Option<(usize, Fault)>> {
    let is_stopped = |lab: &Lab, trial: usize| lab.trials[trial].outcome.verdict.is_overload();
    let mut trials: Vec<_> = (0..lab.trials.len())
        .filter(|&it| is_stopped(lab, it) && wanted(&lab.trials[it].case))
        .collect();
    trials.sort_by_key(|&trial| lab.trials[trial].case.bulk);
    // Memory is not judged early, so the smallest case that took too much will do.
    let is_sure = |it: &Trial| it.case.is_light || it.outcome.verdict == Verdict::MemoryLimit;
    let (sure, mut others): (Vec<_>, Vec<_>) =
        trials.into_iter().partition(|&it| is_sure(&lab.trials[it]));
    // The likeliest to hold is of the largest size: one that is slow with little in it, like a search
    // of an empty board, or else the fullest.
    others.sort_by_key(|&it| (lab.trials[it].case.size, lab.trials[it].case.is_small));
    for trial in sure.into_iter().chain(others.into_iter().rev()) {
        if is_stopped(lab, trial)
            && let Some(fault) = confirmed(lab, trial)?
        {
            lab.confirm_timeout();
            return Ok(Some((trial, fault)));
        }
    }
    Ok(None)
}

/// Runs the smallest and the largest input that passed in a warm process again, in a fresh one.
///
/// Fails with [`Unconfirmed`] if one does not pass there.
pub(crate) fn warm_passes(lab: &Lab) -> Result<()> {
    if ran_fresh(lab) {
        return Ok(());
    }
    let passed = || lab.trials.iter().filter(|trial| trial.outcome.passed());
    let bulk = |trial: &&Trial| trial.case.bulk;
    for trial in passed().min_by_key(bulk).into_iter().chain(passed().max_by_key(bulk)) {
        if lab.judge(&trial.case)?.is_some_and(|again| !again.passed()) {
            bail!(Unconfirmed);
        }
    }
    Ok(())
}

/// What careful runs make of a failure that was not a timeout.
fn repeated(lab: &Lab, trial: &Trial) -> Result<Vec<Outcome>> {
    let first = &trial.outcome;
    let mut outcomes = Vec::new();
    for _ in 0..if first.verdict.is_overload() { 1 } else { runs::REPEATS } {
        outcomes.extend(lab.judge(&trial.case)?);
    }
    let differs = |again: &Outcome| again.passed() || again.is_right != first.is_right;
    match lab.care {
        Care::Quick if outcomes.iter().any(differs) => bail!(Unconfirmed),
        // The first run has to do if the budget allowed no other.
        Care::Quick if outcomes.is_empty() && ran_fresh(lab) => outcomes.push(first.clone()),
        Care::Quick => {}
        Care::Careful => outcomes.push(first.clone()),
    }
    Ok(outcomes)
}

/// What a timeout comes to with the full time, if it is still an overload. If it is not, the trial
/// gets the new outcome.
fn with_full_time(lab: &mut Lab, trial: usize) -> Result<Option<Outcome>> {
    match lab.judge(&lab.trials[trial].case)? {
        Some(again) if again.verdict.is_overload() => Ok(Some(again)),
        Some(again) => {
            lab.withdraw_timeout(trial, again)?;
            Ok(None)
        }
        None => {
            let counts = ran_fresh(lab) && had_full_time(lab, trial);
            Ok(counts.then(|| lab.trials[trial].outcome.clone()))
        }
    }
}

fn had_full_time(lab: &Lab, trial: usize) -> bool {
    let full = lab.settings.limits.time;
    // The budget ends a run before the limit only if that is long.
    let enough = if full <= lab.settings.budget / 2 { full } else { full.min(lab.hang_time()) };
    lab.trials[trial].outcome.time >= enough
}

/// Whether the trials so far had processes of their own. A command is never kept warm.
fn ran_fresh(lab: &Lab) -> bool {
    !lab.settings.is_built || lab.care == Care::Careful
}

/// The line at which the program gives out on `case`, and then those of the calls that led there.
fn failing_lines(lab: &Lab, case: &Case, verdict: Verdict) -> Result<Vec<u32>> {
    let time = match verdict {
        Verdict::Crash => lab.settings.limits.time,
        _ if !verdict.is_overload() => return Ok(Vec::new()),
        // A hang is in the same loop after a moment as after the full time.
        _ if case.is_light => lab.limit_from(time::SHORT),
        _ => lab.limit_from(lab.settings.limits.time / time::SAMPLING_DIVISOR),
    };
    let Some(inspector) = lab.program.inspector() else { return Ok(Vec::new()) };
    let Some(limits) = lab.admit(time) else { return Ok(Vec::new()) };
    Ok(inspector.failing_calls(lab.protocol.send(&case.input).as_bytes(), limits)?)
}
