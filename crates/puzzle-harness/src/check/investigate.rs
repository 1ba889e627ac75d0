//! The order of a check: see that the program is sane, find a failure, work out the faults behind
//! it, and confirm an example of each.

use anyhow::Result;

use super::carry_over::{self, CARRY_OVER};
use super::confirm::{Unconfirmed, confirmed, first_failure};
use super::findings::{Fault, Gaps, Report, Trouble};
use super::lab::{Care, Lab, Settings, Trial, World};
use super::sanity::sound_out;
use super::search::{coverage, gaps, search};
use super::shrink::shrink;
use super::subject::Subject;
use super::thresholds::runs;
use super::{boards, suspects};

pub(crate) fn investigate(
    subject: &dyn Subject,
    world: World,
    settings: Settings,
) -> Result<Report> {
    let mut lab = Lab::new(subject, world, settings)?;
    match attempt(&mut lab) {
        // Runs side by side, or in one process, have disturbed each other; or one was called slow too soon.
        Err(error) if error.is::<Unconfirmed>() => {
            lab.start_over_carefully();
            attempt(&mut lab)
        }
        report => report,
    }
}

fn attempt(lab: &mut Lab) -> Result<Report> {
    if let Some(trouble) = sound_out(lab)? {
        let example = lab.lightest(|trial| !trial.outcome.passed(), |trial| trial.outcome.is_right);
        let fault = example.map(|trial| confirmed(lab, trial)).transpose()?.flatten();
        return Ok(report(lab, Vec::from_iter(fault), Some(trouble)));
    }
    search(lab)?;
    let gaps = gaps(lab);

    let mut faults = Vec::new();
    if let Some(noisy) = lab.lightest(|trial| trial.outcome.is_noisy(), |_| ()) {
        let noisy = shrink(lab, noisy, runs::MINOR_EXAMPLE, |_| true, |_| true)?;
        faults.extend(confirmed(lab, noisy)?);
    }
    if lab.has_failed() {
        let fallback = first_failure(lab)?;
        let broken = broken_rules(lab)?;
        faults.extend(fallback.filter(|_| broken.is_empty()).into_iter().chain(broken));
    }
    let mut several_cases = None;
    if lab.protocol.counted {
        let (fault, runs) = carry_over::look(lab)?;
        faults.extend(fault);
        several_cases = Some(runs);
    }

    let mut report = Report { gaps, ..report(lab, faults, None) };
    report.coverage.extend(several_cases.map(|runs| (&CARRY_OVER, runs)));
    report.gaps.rules.extend((several_cases == Some(0)).then_some(&CARRY_OVER));
    // A failure that there was no time to confirm is no verdict, and no pass either.
    report.gaps.too_few_inputs |= lab.has_failed();
    Ok(report)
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
        gaps: Gaps { too_few_inputs: true, ..Gaps::default() },
        coverage: lab.subject.rulebook().rules.iter().zip(coverage(lab)).collect(),
        inputs: lab.trials.len(),
        runs: lab.runs(),
        seed: lab.settings.seed,
        out_of_budget: lab.was_cut_short(),
        reads_count: lab.protocol.counted && outcomes().any(|outcome| outcome.is_right),
        needed_care: lab.care == Care::Careful,
        slowest: outcomes().map(|outcome| outcome.time).max().unwrap_or_default(),
        most_memory: outcomes().filter_map(|outcome| outcome.memory).max(),
    }
}
