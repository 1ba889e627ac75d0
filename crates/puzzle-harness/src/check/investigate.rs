//! The order of a check: find a failure, question the suspects, then shrink and confirm an example
//! of each fault.

use anyhow::{Result, ensure};
use rayon::prelude::*;

use super::lab::{Lab, Settings, Trial, World};
use super::rank::{self, Suspect};
use super::report::{Finding, Report};
use super::shrink::shrink;
use super::subject::{Aim, Subject};
use super::verdict::Verdict;
use super::{Bearing, Scale};

/// A program that passes this many inputs is let go before the budget ends.
const ENOUGH: usize = 4000;
/// How many random inputs tell which of several faults does the most harm.
const ORDINARY: u64 = 100;
/// The shares of the budget by which the search and the questioning end.
const SEARCH: f64 = 0.75;
const QUESTIONING: f64 = 0.85;

pub(crate) fn investigate<'a>(
    subject: &'a dyn Subject,
    world: World,
    settings: Settings,
) -> Result<Report<'a>> {
    let mut lab = Lab::new(subject, world, settings);
    search(&mut lab)?;
    ensure!(
        !lab.trials.is_empty(),
        "no run finished within the budget; raise --budget, or lower --timeout"
    );
    question(&mut lab)?;

    let mut findings = Vec::new();
    if let Some(noisy) = smallest(&lab, |trial| trial.outcome.is_noisy(), |_| ()) {
        let trial = shrink(&mut lab, noisy, 12, |_| true)?;
        findings.push(Finding { trial, suspects: Vec::new(), other_outcome: None });
    }
    let mut faults = rank::faults(lab.subject.rulebook(), &lab.trials);
    if faults.len() > 1 {
        let ordinary = (0..ORDINARY)
            .into_par_iter()
            .filter_map(|seed| subject.probe(Aim::Any(Scale::Medium), seed).transpose());
        rank::sort_by_harm(subject.rulebook(), &mut faults, &ordinary.collect::<Result<Vec<_>>>()?);
    }
    for (index, suspects) in faults.iter().enumerate() {
        let others: Vec<_> = faults
            .iter()
            .map(|fault| &fault[0])
            .filter(|&other| !std::ptr::eq(other, &suspects[0]))
            .collect();
        findings.extend(exemplify(&mut lab, suspects, &others, if index == 0 { 40 } else { 8 })?);
    }
    if findings.iter().all(|finding| finding.suspects.is_empty()) {
        findings.extend(exemplify(&mut lab, &[], &[], 40)?);
    }
    Ok(Report {
        subject,
        findings,
        runs: lab.runs,
        cut_short: lab.cut_short,
        trials: lab.trials,
        settings,
    })
}

/// The lightest trial that is `wanted`, among those with the lowest `key`.
fn smallest<K: Ord>(
    lab: &Lab,
    wanted: impl Fn(&Trial) -> bool,
    key: impl Fn(&Trial) -> K,
) -> Option<usize> {
    let trials = lab.trials.iter().enumerate().filter(|(_, trial)| wanted(trial));
    trials.min_by_key(|(_, trial)| (key(trial), trial.probe.bulk)).map(|(index, _)| index)
}

/// Tries round after round of inputs, until one fails.
fn search(lab: &mut Lab) -> Result<()> {
    // The first run is alone, so that a command that cannot start is tried only once.
    lab.test(Vec::from_iter(lab.subject.probe(Aim::Any(Scale::Tiny), lab.settings.seed)?))?;
    // With rules to tell apart, the rest of a round is evidence, and worth its time.
    let until_failure = lab.subject.rulebook().clues.is_empty();
    for round in 0.. {
        let before = lab.runs;
        lab.probe(&lab.subject.plan(round), SEARCH, until_failure)?;
        if lab.has_failed() || lab.runs == before || lab.runs >= ENOUGH {
            break;
        }
    }
    Ok(())
}

/// Gathers evidence: inputs close to a failure that nothing explains yet, and fresh ones for each
/// of the likeliest suspects.
fn question(lab: &mut Lab) -> Result<()> {
    for _ in 0..3 {
        let faults = rank::faults(lab.subject.rulebook(), &lab.trials);
        let is_explained = |bearings: &[Bearing]| {
            !bearings.contains(&Bearing::Unknown)
                && faults.iter().any(|fault| fault[0].covers(bearings))
        };
        let is_puzzling =
            |trial: &Trial| !trial.outcome.is_right && !is_explained(&trial.probe.bearings);
        if let Some(trial) =
            smallest(lab, is_puzzling, |_| ()).filter(|_| lab.has_time(QUESTIONING))
        {
            // While no suspect stands, this failure is the only lead.
            let runs = if faults.is_empty() { 120 } else { 12 };
            shrink(lab, trial, runs, |bearings| !is_explained(bearings))?;
        }
        let faults = rank::faults(lab.subject.rulebook(), &lab.trials);
        let mut aims = Vec::new();
        for (fault, each) in faults.iter().zip([4, 2, 2, 2]) {
            let mut clue = |suspect: &Suspect| suspect.clues[lab.rng.usize(..suspect.clues.len())];
            for _ in 0..each {
                aims.push(Aim::Clue { clue: clue(&fault[0]), best_of: 1 });
                for rival in
                    fault.iter().skip(1).take(2).filter(|rival| 3.0 * rival.score > fault[0].score)
                {
                    let (ours, theirs) = (clue(&fault[0]), clue(rival));
                    aims.extend([
                        Aim::Contrast { clue: ours, without: theirs },
                        Aim::Contrast { clue: theirs, without: ours },
                    ]);
                }
            }
        }
        lab.probe(&aims, QUESTIONING, false)?;
    }
    Ok(())
}

/// A small, confirmed failure that the first of `suspects` explains and, if possible, `others` do not.
fn exemplify(
    lab: &mut Lab,
    suspects: &[Suspect],
    others: &[&Suspect],
    runs: usize,
) -> Result<Option<Finding>> {
    let covered =
        |bearings: &[Bearing]| suspects.first().is_none_or(|suspect| suspect.covers(bearings));
    let muddle =
        |bearings: &[Bearing]| others.iter().filter(|other| other.covers(bearings)).count();
    let wanted = |trial: &Trial| !trial.outcome.is_right && covered(&trial.probe.bearings);
    let foretold = |trial: &Trial| suspects.first().is_some_and(|suspect| suspect.foretells(trial));
    let Some(start) =
        smallest(lab, wanted, |trial| (!foretold(trial), muddle(&trial.probe.bearings)))
    else {
        return Ok(None);
    };
    let most = muddle(&lab.trials[start].probe.bearings);
    let mut trial =
        shrink(lab, start, runs, |bearings| covered(bearings) && muddle(bearings) <= most)?;

    let mut other_outcome = None;
    if lab.trials[trial].outcome.verdict != Verdict::Timeout {
        let repeats = lab.repeat(trial, if others.is_empty() { 6 } else { 2 })?;
        let first = &lab.trials[trial].outcome;
        other_outcome = repeats
            .into_iter()
            .find(|again| (again.verdict, again.answer) != (first.verdict, first.answer));
    } else if !lab.is_sure(trial) {
        match lab.repeat(trial, 1)?.pop().filter(|again| !again.is_right) {
            Some(again) => lab.trials[trial].outcome = again,
            None => {
                let failures = (0..lab.trials.len())
                    .filter(|&t| lab.is_sure(t) && !lab.trials[t].outcome.is_right);
                let key = |&t: &usize| (!wanted(&lab.trials[t]), lab.trials[t].probe.bulk);
                trial = failures.min_by_key(key).unwrap_or(trial);
            }
        }
    }
    Ok(Some(Finding { trial, suspects: suspects.to_vec(), other_outcome }))
}
