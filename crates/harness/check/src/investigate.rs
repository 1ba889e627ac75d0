//! The order of a check: see that the program is sane, find a failure, work out the faults behind
//! it, and confirm an example of each.

use anyhow::Result;

use crate::book::CARRY_OVER;
use crate::confirm::{self, Unconfirmed, confirmed};
use crate::findings::{Fault, Gaps, Report, Trouble};
use crate::lab::{Care, Lab, Settings, World};
use crate::pool::Pool;
use crate::sanity::sound_out;
use crate::search::{coverage, gaps, search};
use crate::shrink::shrink;
use crate::subject::Subject;
use crate::thresholds::coverage::EACH_RULE;
use crate::thresholds::{budget, runs};
use crate::{carry_over, diagnose};

/// Checks the program in `world`, with cases from `pool` and others like them.
///
/// # Errors
///
/// If the program cannot be run, or the puzzle's own code fails.
pub fn investigate(
    subject: &dyn Subject,
    pool: &Pool,
    world: World,
    settings: Settings,
) -> Result<Report> {
    let mut lab = Lab::new(subject, pool, world, settings)?;
    match attempt(&mut lab) {
        // Runs side by side, or in one process, have disturbed each other.
        Err(error) if error.is::<Unconfirmed>() => {
            lab.start_over_carefully();
            attempt(&mut lab)
        }
        report => report,
    }
}

fn attempt(lab: &mut Lab) -> Result<Report> {
    while let Some(trouble) = sound_out(lab)? {
        let is_retry = lab.withdrawn > 0;
        let example = lab
            .smallest(|trial| !trial.outcome.is_right)
            .or_else(|| lab.smallest(|trial| !trial.outcome.passed()));
        // An example that turns out to be only slow casts doubt on the trouble too.
        if let Some(fault) = example.map(|trial| confirmed(lab, trial)).transpose()?.flatten() {
            return Ok(report(lab, vec![fault], Some(trouble)));
        } else if trouble != Trouble::Hangs || lab.withdrawn == 0 || is_retry {
            break;
        }
        // It is slow to start, and now gets as long as it has been seen to need.
        lab.forget_trials();
    }
    let mut faults = single_cases(lab)?;
    if faults.is_empty() {
        confirm::warm_passes(lab)?;
    }
    // A puzzle's own judge knows one case, and where each of several answers ends is not known.
    if !lab.protocol.counted || lab.trials.iter().any(|trial| trial.case.right.answer.is_judged()) {
        return Ok(report(lab, faults, None));
    }
    let (fault, runs) = carry_over::look(lab)?;
    faults.extend(fault);
    let mut report = report(lab, faults, None);
    report.coverage.push((&CARRY_OVER, runs));
    report.gaps.rules.extend((runs < EACH_RULE).then_some(&CARRY_OVER));
    Ok(report)
}

/// The faults that show on one case at a time. The search ends at a failure, and so must go on if
/// that was a timeout which the full time took back.
fn single_cases(lab: &mut Lab) -> Result<Vec<Fault>> {
    loop {
        let withdrawn = lab.withdrawn;
        search(lab)?;
        let faults = explain(lab)?;
        if !faults.is_empty() || lab.withdrawn == withdrawn || !lab.has_time(budget::SEARCH) {
            return Ok(faults);
        }
    }
}

/// The faults behind the trials that did not pass.
fn explain(lab: &mut Lab) -> Result<Vec<Fault>> {
    let mut faults = Vec::new();
    if let Some(noisy) = lab.smallest(|trial| trial.outcome.is_noisy()) {
        let noisy = shrink(lab, noisy, runs::MINOR_EXAMPLE, |_| true, |_| true)?;
        faults.extend(confirmed(lab, noisy)?);
    }
    if lab.has_failed() {
        let fallback = confirm::first_failure(lab)?;
        let broken = diagnose::faults(lab)?;
        let has_example = broken.iter().any(|fault| !fault.outcome.verdict.is_overload());
        faults.extend(fallback.filter(|_| !has_example).into_iter().chain(broken));
    }
    Ok(faults)
}

fn report(lab: &Lab, faults: Vec<Fault>, trouble: Option<Trouble>) -> Report {
    let outcomes = || lab.trials.iter().map(|trial| &trial.outcome);
    Report {
        faults,
        trouble,
        gaps: if trouble.is_some() { Gaps::default() } else { gaps(lab) },
        coverage: coverage(lab),
        inputs: lab.trials.len(),
        runs: lab.runs(),
        seed: lab.settings.seed,
        out_of_budget: lab.was_cut_short(),
        reads_count: lab.protocol.counted && outcomes().any(|outcome| outcome.answer.is_some()),
        needed_care: lab.care == Care::Careful,
        slowest: outcomes().map(|outcome| outcome.time).max().unwrap_or_default(),
        most_memory: outcomes().filter_map(|outcome| outcome.memory).max(),
    }
}
