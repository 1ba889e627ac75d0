//! Finding faults from answers alone: question the suspects with more inputs, then give each fault
//! an example that shows it and, if possible, no other.

use anyhow::Result;
use rayon::prelude::*;

use super::confirm::{any_timeout, confirmed};
use super::evidence::{Suspect, Tally};
use super::findings::{Blame, Evidence, Fault, Inputs};
use super::lab::{Lab, Trial};
use super::rank::{self, Ranking};
use super::shrink::shrink;
use super::subject::{Aim, Kind, Probe, Rulebook};
use super::thresholds::{budget, questions, runs};
use super::{Bearing, Scale};

/// Whether a trial is one to go by.
type Counts<'a> = &'a dyn Fn(&Trial) -> bool;

/// The faults behind the failures that count, the one to mend first at the front.
pub(super) fn faults(lab: &mut Lab, counts: Counts) -> Result<Vec<Fault>> {
    let is_failure = |trial: &Trial| counts(trial) && !trial.outcome.is_right;
    if !lab.trials.iter().any(is_failure) {
        return Ok(Vec::new());
    }
    for _ in 0..questions::ROUNDS {
        let mut rankings = ranked(lab, counts);
        if follow_lead(lab, counts, &rankings)? {
            rankings = ranked(lab, counts);
        }
        question(lab, &rankings)?;
    }
    let mut rankings = ranked(lab, counts);
    if rankings.len() > 1 {
        let ordinary = (0..questions::ORDINARY)
            .into_par_iter()
            .map(|seed| lab.subject.probe(Aim::Any(Scale::Medium), seed));
        let ordinary = ordinary.filter_map(Result::transpose).collect::<Result<Vec<_>>>()?;
        rank::sort_by_harm(lab.subject.rulebook(), &mut rankings, &ordinary);
    }
    let mut faults = Vec::new();
    for index in 0..rankings.len() {
        faults.extend(exemplify(lab, counts, &rankings, index)?);
    }
    if faults.is_empty()
        && let Some(failure) = lab.smallest(is_failure, |_| ())
    {
        let trial = shrink(lab, failure, runs::MAIN_EXAMPLE, |_| true, |_| true)?;
        if let Some(fault) = confirmed(lab, trial)? {
            faults.push(Fault { picture: lab.subject.ending(&lab.trials[trial].probe)?, ..fault });
        }
    }
    Ok(faults)
}

fn ranked(lab: &Lab, counts: Counts) -> Vec<Ranking> {
    rank::faults(
        lab.subject.rulebook(),
        &lab.trials.iter().filter(|trial| counts(trial)).collect::<Vec<_>>(),
    )
}

/// Runs inputs close to a failure that nothing explains yet, and tells whether there was one.
fn follow_lead(lab: &mut Lab, counts: Counts, faults: &[Ranking]) -> Result<bool> {
    let is_explained = |bearings: &[Bearing]| {
        !bearings.contains(&Bearing::Unknown)
            && faults.iter().any(|fault| fault.best.covers(bearings))
    };
    let is_puzzling = |trial: &Trial| {
        counts(trial) && !trial.outcome.is_right && !is_explained(&trial.probe.bearings)
    };
    if let Some(trial) =
        lab.smallest(is_puzzling, |_| ()).filter(|_| lab.has_time(budget::QUESTIONING))
    {
        let runs = if faults.is_empty() { runs::ONLY_LEAD } else { runs::FURTHER_LEAD };
        shrink(lab, trial, runs, |bearings| !is_explained(bearings), |_| true)?;
        return Ok(true);
    }
    Ok(false)
}

/// Runs fresh inputs for each of the likeliest suspects, and ones that tell it from its contenders.
fn question(lab: &mut Lab, faults: &[Ranking]) -> Result<()> {
    let mut aims = Vec::new();
    for (fault, count) in faults.iter().zip(questions::EACH_FAULT) {
        let mut any_clue = |suspect: &Suspect| suspect.clues[lab.rng.usize(..suspect.clues.len())];
        for _ in 0..count {
            aims.push(Aim::Clue { clue: any_clue(&fault.best), best_of: 1 });
            for contender in fault.contenders() {
                let (ours, theirs) = (any_clue(&fault.best), any_clue(contender));
                aims.push(Aim::Contrast { clue: ours, without: theirs });
                aims.push(Aim::Contrast { clue: theirs, without: ours });
            }
        }
    }
    lab.probe(&aims, |lab| lab.has_time(budget::QUESTIONING))
}

/// What speaks against a failure as the example of a fault, the graver first.
#[derive(PartialEq, Eq, PartialOrd, Ord)]
struct Doubt {
    /// Its answer is not one that the suspect's what-ifs give.
    is_unforetold: bool,
    /// How many other faults could be behind it.
    muddle: usize,
}

/// The fault of `rankings[index]`, with a small and confirmed example.
fn exemplify(
    lab: &mut Lab,
    counts: Counts,
    rankings: &[Ranking],
    index: usize,
) -> Result<Option<Fault>> {
    let best = &rankings[index].best;
    let others = || (0..rankings.len()).filter(|&i| i != index).map(|i| &rankings[i].best);
    // How many other faults could be behind a failure on such an input.
    let muddle = |bearings: &[Bearing]| others().filter(|other| other.covers(bearings)).count();
    // Another fault's failure must not stand in for this one's, which may be a run that was only slow.
    let is_its_own =
        |trial: &Trial| best.foretells(trial) || !others().any(|other| other.explains(trial));
    let shows_it = |trial: &Trial| {
        counts(trial) && !trial.outcome.is_right && best.explains(trial) && is_its_own(trial)
    };
    let doubt = |trial: &Trial| Doubt {
        is_unforetold: !best.foretells(trial),
        muddle: muddle(&trial.probe.bearings),
    };
    let Some(start) = lab.smallest(shows_it, doubt) else { return Ok(None) };

    let most = doubt(&lab.trials[start]);
    let runs = if index == 0 { runs::MAIN_EXAMPLE } else { runs::MINOR_EXAMPLE };
    let wanted = |bearings: &[Bearing]| best.covers(bearings) && muddle(bearings) <= most.muddle;
    let trial =
        shrink(lab, start, runs, wanted, |trial| is_its_own(trial) && doubt(trial) <= most)?;
    let example = match confirmed(lab, trial)? {
        Some(fault) => Some((trial, fault)),
        // Shrinking a timeout can go so far that the input is only slow.
        None => any_timeout(lab, shows_it)?,
    };
    let Some((trial, fault)) = example else { return Ok(None) };

    let book = lab.subject.rulebook();
    let likeness =
        likeness(book, best, lab).filter(|(clue, _)| foretells(*clue, &lab.trials[trial]));
    let probe = &lab.trials[trial].probe;
    let parting = likeness.and_then(|(clue, _)| lab.subject.parting(probe, clue));
    let picture = if parting.is_some() { parting } else { lab.subject.ending(probe)? };
    Ok(Some(Fault { blame: blame(book, &rankings[index], likeness), picture, ..fault }))
}

fn foretells(clue: usize, trial: &Trial) -> bool {
    Some(trial.probe.bearings[clue]) == trial.outcome.answer.map(Bearing::Decisive)
}

/// The what-if of `suspect` whose answers the program gives, if there is one, and how often it did.
fn likeness(book: &Rulebook, suspect: &Suspect, lab: &Lab) -> Option<(usize, Tally)> {
    let what_ifs = suspect.clues.iter().filter(|&&clue| book.clues[clue].kind == Kind::WhatIf);
    let tallies = what_ifs.filter(|_| suspect.setting.is_none()).map(|&clue| {
        let is_decisive = |probe: &Probe| matches!(probe.bearings[clue], Bearing::Decisive(_));
        let decisive = lab.trials.iter().filter(|trial| is_decisive(&trial.probe));
        (
            clue,
            Tally {
                hits: decisive.clone().filter(|trial| foretells(clue, trial)).count(),
                of: decisive.count(),
            },
        )
    });
    tallies.filter(|(_, matches)| matches.is_likeness()).max_by_key(|(_, matches)| matches.hits)
}

fn blame(book: &Rulebook, ranking: &Ranking, likeness: Option<(usize, Tally)>) -> Option<Blame> {
    let best = &ranking.best;
    let clue = book.clues[best.clues[0]];
    let evidence = match likeness {
        Some((clue, matches)) => Evidence::ActsAsIf { what: book.clues[clue].what, matches },
        None => Evidence::Separation {
            inputs: match best.clues.len() {
                1 => Inputs::Clued { clue, broad: best.broad },
                _ => Inputs::Exercising(clue.rule),
            },
            setting: best.setting.map(|setting| book.clues[setting].what),
            with: best.with,
            without: best.without,
        },
    };
    let rivals = ranking.rivals().map(|rival| rival.rule).collect();
    Some(Blame { rule: book.rule(best.rule)?, is_weak: ranking.is_weak(), evidence, rivals })
}
