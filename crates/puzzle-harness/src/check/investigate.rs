//! The order of a check: find a failure, question the suspects, then shrink and confirm an example
//! of each fault.

use anyhow::{Result, ensure};
use rayon::prelude::*;

use super::lab::{Lab, Settings, Trial, World};
use super::probe::{Aim, Probe};
use super::rank::{self, Suspect};
use super::report::{Finding, Report};
use super::shrink::shrink;
use super::verdict::Verdict;
use super::{Bearing, Diagnose, Scale};

/// A program that passes this many inputs is let go before the budget ends.
const ENOUGH: usize = 4000;
/// How many random inputs tell which of several faults does the most harm.
const ORDINARY: u64 = 100;
/// The shares of the budget by which the search and the questioning end.
const SEARCH: f64 = 0.75;
const QUESTIONING: f64 = 0.85;

pub(crate) fn investigate<P: Diagnose>(world: World, settings: Settings) -> Result<Report<P>> {
    let mut lab = Lab::new(world, settings);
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
    let mut faults = rank::faults(&lab.trials);
    if faults.len() > 1 {
        let ordinary = (0..ORDINARY)
            .into_par_iter()
            .filter_map(|seed| Probe::<P>::aimed(Aim::Any(Scale::Medium), seed));
        rank::sort_by_harm(&mut faults, &ordinary.collect::<Vec<_>>());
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
    Ok(Report { findings, runs: lab.runs, cut_short: lab.cut_short, trials: lab.trials, settings })
}

/// The lightest trial that is `wanted`, among those with the lowest `key`.
fn smallest<P: Diagnose, K: Ord>(
    lab: &Lab<P>,
    wanted: impl Fn(&Trial<P>) -> bool,
    key: impl Fn(&Trial<P>) -> K,
) -> Option<usize> {
    let trials = lab.trials.iter().enumerate().filter(|(_, trial)| wanted(trial));
    trials.min_by_key(|(_, trial)| (key(trial), trial.probe.weight())).map(|(index, _)| index)
}

/// Probes each clue with small inputs, then adds ever more and larger ones until something fails.
fn search<P: Diagnose>(lab: &mut Lab<P>) -> Result<()> {
    let each_clue = |choice| (0..P::CLUES.len()).map(move |clue| Aim::Clue(clue, choice));
    let any = |scale, count| std::iter::repeat_n(Aim::Any(scale), count);
    let has_failed =
        |lab: &Lab<P>| lab.trials.iter().any(|t| t.outcome.verdict != Verdict::NoDifference);

    // The first run is alone, so that a command that cannot start is tried only once.
    lab.test(Probe::aimed(Aim::Any(Scale::Tiny), lab.settings.seed).into_iter().collect())?;
    lab.probe(&each_clue(4).chain(each_clue(2)).collect::<Vec<_>>(), SEARCH)?;
    let mut round: Vec<_> =
        any(Scale::Medium, 48).chain(any(Scale::Large, 48)).chain(each_clue(1)).collect();
    while !has_failed(lab) && lab.runs < ENOUGH && lab.has_time(SEARCH) {
        lab.rng.shuffle(&mut round);
        lab.probe(&round, SEARCH)?;
    }
    Ok(())
}

/// Gathers evidence: inputs close to a failure that nothing explains yet, and fresh ones for each
/// of the likeliest suspects.
fn question<P: Diagnose>(lab: &mut Lab<P>) -> Result<()> {
    for _ in 0..3 {
        let faults = rank::faults(&lab.trials);
        let is_explained = |bearings: &[Bearing]| {
            !bearings.contains(&Bearing::Unknown)
                && faults.iter().any(|fault| fault[0].covers(bearings))
        };
        let is_puzzling =
            |trial: &Trial<P>| !trial.outcome.is_right && !is_explained(&trial.probe.bearings);
        if let Some(trial) =
            smallest(lab, is_puzzling, |_| ()).filter(|_| lab.has_time(QUESTIONING))
        {
            // While no suspect stands, this failure is the only lead.
            let runs = if faults.is_empty() { 120 } else { 12 };
            shrink(lab, trial, runs, |bearings| !is_explained(bearings))?;
        }
        let faults = rank::faults(&lab.trials);
        let mut aims = Vec::new();
        for (fault, each) in faults.iter().zip([4, 2, 2, 2]) {
            let mut clue = |suspect: &Suspect| suspect.clues[lab.rng.usize(..suspect.clues.len())];
            for _ in 0..each {
                aims.push(Aim::Clue(clue(&fault[0]), 1));
                for rival in
                    fault.iter().skip(1).take(2).filter(|rival| 3.0 * rival.score > fault[0].score)
                {
                    let (ours, theirs) = (clue(&fault[0]), clue(rival));
                    aims.extend([Aim::Contrast(ours, theirs), Aim::Contrast(theirs, ours)]);
                }
            }
        }
        lab.probe(&aims, QUESTIONING)?;
    }
    Ok(())
}

/// A small, confirmed failure that the first of `suspects` explains and, if possible, `others` do not.
fn exemplify<P: Diagnose>(
    lab: &mut Lab<P>,
    suspects: &[Suspect],
    others: &[&Suspect],
    runs: usize,
) -> Result<Option<Finding>> {
    let covered =
        |bearings: &[Bearing]| suspects.first().is_none_or(|suspect| suspect.covers(bearings));
    let muddle =
        |bearings: &[Bearing]| others.iter().filter(|other| other.covers(bearings)).count();
    let wanted = |trial: &Trial<P>| !trial.outcome.is_right && covered(&trial.probe.bearings);
    let foretold =
        |trial: &Trial<P>| suspects.first().is_some_and(|suspect| suspect.foretells(trial));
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
                let key = |&t: &usize| (!wanted(&lab.trials[t]), lab.trials[t].probe.weight());
                trial = failures.min_by_key(key).unwrap_or(trial);
            }
        }
    }
    Ok(Some(Finding { trial, suspects: suspects.to_vec(), other_outcome }))
}
