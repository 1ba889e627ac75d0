//! Nothing is reported before it has happened as it would at the judge: in a fresh process, alone,
//! and with the full time.

use anyhow::{Result, bail};

use super::findings::Fault;
use super::lab::{Care, Lab, Trial};
use super::thresholds::{runs, time};
use super::verdict::Verdict;

/// A failure of a quick run did not happen again in a careful one.
#[derive(Debug)]
pub(super) struct Unconfirmed;

impl std::fmt::Display for Unconfirmed {
    fn fmt(&self, f: &mut std::fmt::Formatter) -> std::fmt::Result {
        f.write_str("a failure did not happen again")
    }
}

/// The lightest failure, run again: something to report even if the budget ends before any better.
/// It is a cheap step before the dear ones, so it leaves alone what would take the full time.
///
/// Fails with [`Unconfirmed`] if a quick run's failure does not happen again.
pub(super) fn first_failure(lab: &Lab) -> Result<Option<Fault>> {
    let is_cheap = |trial: &Trial| !trial.outcome.is_right && !trial.outcome.verdict.is_overload();
    let Some(probe) = lab.lightest(is_cheap, |_| ()).map(|trial| &lab.trials[trial].probe) else {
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
    let (probe, first) = (lab.trials[trial].probe.clone(), lab.trials[trial].outcome.clone());
    let had_full_time =
        first.verdict != Verdict::Timeout || first.time >= lab.settings.limits.time.min(time::HANG);
    let ran_fresh = !lab.settings.is_built || lab.care == Care::Careful;
    let repeats = if first.verdict.is_overload() { 1 } else { runs::REPEATS };
    let mut outcomes = Vec::new();
    for _ in 0..repeats {
        outcomes.extend(lab.judge(&probe)?);
    }
    if lab.care == Care::Quick
        && outcomes.iter().any(|again| again.passed() || again.is_right != first.is_right)
    {
        bail!(Unconfirmed);
    }
    // With care, the first run counts too; and so it must if the budget allowed no other.
    if had_full_time
        && ran_fresh
        && (lab.care == Care::Careful || outcomes.is_empty())
        && !(first.verdict.is_overload() && outcomes.iter().any(|o| o.passed()))
    {
        outcomes.push(first);
    }
    let Some(outcome) = outcomes.iter().find(|outcome| !outcome.passed()).cloned() else {
        if let Some(again) = outcomes.pop() {
            lab.trials[trial].outcome = again;
        }
        return Ok(None);
    };
    let other_outcome = outcomes.into_iter().find(|other| !other.repeats(&outcome));
    let gave_out = outcome.verdict == Verdict::Crash || outcome.verdict.is_overload();
    let line = if gave_out { failing_line(lab, &probe.input)? } else { None };
    Ok(Some(Fault { other_outcome, line, ..Fault::new(probe.input, probe.answer, outcome) }))
}

fn failing_line(lab: &Lab, input: &str) -> Result<Option<u32>> {
    let Some(inspector) = lab.program.inspector() else { return Ok(None) };
    // A hang is in the same loop after a moment as after the full time.
    let Some(limits) = lab.admit(2 * lab.short_limit()) else { return Ok(None) };
    Ok(inspector.failing_line(lab.protocol.send(input).as_bytes(), limits)?)
}
