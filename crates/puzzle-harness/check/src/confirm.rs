//! Nothing is reported before it has happened as it would at the judge: in a fresh process, alone,
//! and with the full time. Nor is a pass given on warm runs alone.

use anyhow::{Result, bail};

use super::findings::Fault;
use super::lab::{Care, Lab, Trial};
use super::thresholds::{runs, time};
use super::verdict::{Outcome, Verdict};

/// A careful run did not do what a quick one did, so that no quick run can be trusted.
#[derive(Debug)]
pub(super) struct Unconfirmed;

impl std::fmt::Display for Unconfirmed {
    fn fmt(&self, f: &mut std::fmt::Formatter) -> std::fmt::Result {
        f.write_str("a run did not do the same again")
    }
}

/// The smallest failure, run again: something to report even if the budget ends before any better.
/// It is a cheap step before the dear ones, so it leaves alone what would take the full time.
///
/// Fails with [`Unconfirmed`] if a quick run's failure does not happen again.
pub(super) fn first_failure(lab: &Lab) -> Result<Option<Fault>> {
    let is_cheap = |trial: &Trial| !trial.outcome.is_right && !trial.outcome.verdict.is_overload();
    let Some(probe) = lab.smallest(is_cheap, |_| ()).map(|trial| &lab.trials[trial].probe) else {
        return Ok(None);
    };
    match lab.judge(probe)? {
        Some(again) if !again.is_right => {
            Ok(Some(Fault::new(probe.input.clone(), probe.answer.clone(), again)))
        }
        Some(_) if lab.care == Care::Quick => bail!(Unconfirmed),
        _ => Ok(None),
    }
}

/// The failure of `trial` as a fault, with its line if it is a crash or a hang. `None` if there is no
/// time left to confirm it, or it turns out to be only slow.
///
/// Fails with [`Unconfirmed`] if a quick run's failure does not happen again.
pub(super) fn confirmed(lab: &mut Lab, trial: usize) -> Result<Option<Fault>> {
    let outcomes = match lab.trials[trial].outcome.verdict {
        Verdict::Timeout => Vec::from_iter(with_full_time(lab, trial)?),
        _ => repeated(lab, &lab.trials[trial])?,
    };
    let Some(outcome) = outcomes.iter().find(|outcome| !outcome.passed()).cloned() else {
        return Ok(None);
    };
    let probe = lab.trials[trial].probe.clone();
    let other_outcome = outcomes.into_iter().find(|other| !other.repeats(&outcome));
    let gave_out = outcome.verdict == Verdict::Crash || outcome.verdict.is_overload();
    let line = if gave_out { failing_line(lab, &probe.input)? } else { None };
    Ok(Some(Fault { other_outcome, line, ..Fault::new(probe.input, probe.answer, outcome) }))
}

/// The first of the timeouts that are `wanted` to hold with the full time, and its trial. The
/// largest are the likeliest to, and so go first.
pub(super) fn any_timeout(
    lab: &mut Lab,
    wanted: impl Fn(&Trial) -> bool,
) -> Result<Option<(usize, Fault)>> {
    let is_wanted = |trial: &Trial| trial.outcome.verdict == Verdict::Timeout && wanted(trial);
    let mut trials: Vec<_> = (0..lab.trials.len()).filter(|&t| is_wanted(&lab.trials[t])).collect();
    trials.sort_by_key(|&trial| (had_full_time(lab, trial), lab.trials[trial].probe.bulk));
    for trial in trials.into_iter().rev() {
        if let Some(fault) = confirmed(lab, trial)? {
            return Ok(Some((trial, fault)));
        }
    }
    Ok(None)
}

/// Runs the smallest and the largest input that passed in a warm process again, in a fresh one.
///
/// Fails with [`Unconfirmed`] if one does not pass there.
pub(super) fn warm_passes(lab: &Lab) -> Result<()> {
    if ran_fresh(lab) {
        return Ok(());
    }
    let passed = || lab.trials.iter().filter(|trial| trial.outcome.passed());
    let bulk = |trial: &&Trial| trial.probe.bulk;
    for trial in passed().min_by_key(bulk).into_iter().chain(passed().max_by_key(bulk)) {
        if lab.judge(&trial.probe)?.is_some_and(|again| !again.passed()) {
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
        outcomes.extend(lab.judge(&trial.probe)?);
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
    match lab.judge(&lab.trials[trial].probe)? {
        Some(again) if again.verdict.is_overload() => Ok(Some(again)),
        Some(again) => {
            lab.withdraw_timeout(trial, again);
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
    let enough = if full <= lab.settings.budget / 2 { full } else { full.min(time::HANG) };
    lab.trials[trial].outcome.time >= enough
}

/// Whether the trials so far had processes of their own. A command is never kept warm.
fn ran_fresh(lab: &Lab) -> bool {
    !lab.settings.is_built || lab.care == Care::Careful
}

fn failing_line(lab: &Lab, input: &str) -> Result<Option<u32>> {
    let Some(inspector) = lab.program.inspector() else { return Ok(None) };
    // A hang is in the same loop after a moment as after the full time.
    let Some(limits) = lab.admit(2 * lab.short_limit()) else { return Ok(None) };
    Ok(inspector.failing_line(lab.protocol.send(input).as_bytes(), limits)?)
}
