//! The order of a check: see that the program is sane, find a failure, work out the faults behind
//! it, and confirm an example of each.

use anyhow::Result;

use super::carry_over::{self, CARRY_OVER};
use super::confirm::{self, Unconfirmed, confirmed};
use super::findings::{Fault, Gaps, Report, Trouble};
use super::lab::{Care, Lab, Settings, Trial, World};
use super::sanity::sound_out;
use super::search::{coverage, gaps, search};
use super::shrink::shrink;
use super::subject::Subject;
use super::thresholds::coverage::EACH_RULE;
use super::thresholds::{budget, runs};
use super::{boards, suspects};

/// Checks the program in `world`.
///
/// # Errors
///
/// If the program cannot be run, or the puzzle's own code fails.
pub fn investigate(subject: &dyn Subject, world: World, settings: Settings) -> Result<Report> {
    let mut lab = Lab::new(subject, world, settings)?;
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
    if let Some(trouble) = sound_out(lab)? {
        let example = lab.smallest(|trial| !trial.outcome.passed(), |trial| trial.outcome.is_right);
        // An example that turns out to be only slow casts doubt on the trouble too.
        if let Some(fault) = example.map(|trial| confirmed(lab, trial)).transpose()?.flatten() {
            return Ok(report(lab, vec![fault], Some(trouble)));
        }
    }
    let mut faults = single_cases(lab)?;
    if faults.is_empty() {
        confirm::warm_passes(lab)?;
    }
    if !lab.protocol.counted {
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
    if let Some(noisy) = lab.smallest(|trial| trial.outcome.is_noisy(), |_| ()) {
        let noisy = shrink(lab, noisy, runs::MINOR_EXAMPLE, |_| true, |_| true)?;
        faults.extend(confirmed(lab, noisy)?);
    }
    if lab.has_failed() {
        let fallback = confirm::first_failure(lab)?;
        let broken = broken_rules(lab)?;
        faults.extend(fallback.filter(|_| broken.is_empty()).into_iter().chain(broken));
    }
    if faults.is_empty() {
        faults.extend(confirm::any_timeout(lab, |_| true)?.map(|(_, fault)| fault));
    }
    Ok(faults)
}

/// The program's own board tells the most. Its answers are left to tell of crashes and overloads,
/// which leave no board; or of everything, if it cannot be read.
fn broken_rules(lab: &mut Lab) -> Result<Vec<Fault>> {
    let mut faults = boards::faults(lab)?;
    let has_boards = !faults.is_empty();
    let is_open =
        |trial: &Trial| !has_boards || trial.outcome.is_right || trial.outcome.answer.is_none();
    for fault in suspects::faults(lab, &is_open)? {
        let rule = |fault: &Fault| fault.blame.as_ref().map(|blame| blame.rule.id);
        let is_same_line = |known: &Fault| {
            known.line.is_some()
                && (known.line, known.outcome.verdict) == (fault.line, fault.outcome.verdict)
        };
        if !faults.iter().any(|known| rule(known) == rule(&fault) || is_same_line(known)) {
            faults.push(fault);
        }
    }
    Ok(faults)
}

fn report(lab: &Lab, faults: Vec<Fault>, trouble: Option<Trouble>) -> Report {
    let outcomes = || lab.trials.iter().map(|trial| &trial.outcome);
    Report {
        faults,
        trouble,
        gaps: if trouble.is_some() { Gaps::default() } else { gaps(lab) },
        coverage: lab.subject.rulebook().rules.iter().zip(coverage(lab)).collect(),
        inputs: lab.trials.len(),
        runs: lab.runs(),
        seed: lab.settings.seed,
        out_of_budget: lab.was_cut_short(),
        reads_count: lab.protocol.counted
            && outcomes().any(|outcome| outcome.answer.is_some() || outcome.is_right),
        needed_care: lab.care == Care::Careful,
        slowest: outcomes().map(|outcome| outcome.time).max().unwrap_or_default(),
        most_memory: outcomes().filter_map(|outcome| outcome.memory).max(),
    }
}
