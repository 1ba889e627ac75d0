//! From suspects to independent faults: set aside what the best suspect explains, and ask again.

use std::collections::BTreeSet;

use rayon::prelude::*;

use super::Bearing;
use super::evidence::Suspect;
use super::lab::Trial;
use super::subject::{Kind, Probe, Rulebook};
use super::thresholds::score;

const MOST_FAULTS: usize = 4;
/// How many suspects are tried as the first fault.
const FIRST_CHOICES: usize = 4;
/// The most other rules that are given for one fault.
const MOST_RIVALS: usize = 2;

/// One fault, and whom to blame for it.
#[derive(Clone)]
pub(super) struct Ranking {
    pub(super) best: Suspect,
    /// The best suspect of each other rule, the likeliest first.
    others: Vec<Suspect>,
}

impl Ranking {
    /// The suspects that are worth telling from the best with more inputs.
    pub(super) fn contenders(&self) -> impl Iterator<Item = &Suspect> {
        self.others_above(score::CONTEST_SHARE * self.best.score)
    }

    /// The suspects that fit nearly as well as the best.
    pub(super) fn rivals(&self) -> impl Iterator<Item = &Suspect> {
        let best = self.best.score;
        self.others_above((score::RIVAL_SHARE * best).max(best - score::RIVAL_GAP))
    }

    pub(super) fn is_weak(&self) -> bool {
        let is_close = self.others_above(self.best.score - score::CLEAR_LEAD).next().is_some();
        self.best.score < score::STRONG || is_close
    }

    fn others_above(&self, least: f64) -> impl Iterator<Item = &Suspect> {
        self.others.iter().take(MOST_RIVALS).filter(move |other| other.score >= least)
    }
}

/// The independent faults that best explain `trials`, the clearest first.
pub(super) fn faults(book: &Rulebook, trials: &[&Trial]) -> Vec<Ranking> {
    let (_, mut faults) = explain(book, trials, 0);
    let mut rules = BTreeSet::new();
    faults.retain(|fault| rules.insert(fault.best.rule));
    // A fault stands only on a failure that no other explains.
    for index in (0..faults.len()).rev() {
        let is_its_alone = |trial: &Trial| {
            faults.iter().enumerate().all(|(i, fault)| fault.best.explains(trial) == (i == index))
        };
        if !failures(trials).any(is_its_alone) {
            faults.remove(index);
        }
    }
    faults
}

fn failures<'a>(trials: &[&'a Trial]) -> impl Iterator<Item = &'a Trial> {
    trials.iter().copied().filter(|trial| !trial.outcome.is_right)
}

/// The best explanation of `trials` after `found` faults, and its score.
///
/// A vague suspect can outscore each of two sharp ones by covering both, so the first choice is
/// made by the score of the whole explanation that follows from it.
fn explain(book: &Rulebook, trials: &[&Trial], found: usize) -> (f64, Vec<Ranking>) {
    if found == MOST_FAULTS || failures(trials).next().is_none() {
        return (0.0, Vec::new());
    }
    let (least, choices) = match found {
        0 => (score::MENTION, FIRST_CHOICES),
        _ => (score::FURTHER_FAULT, 1),
    };
    let suspects = best_of_each_rule(book, trials);
    let mut best: Option<(f64, Vec<Ranking>)> = None;
    let mut tried = 0;
    for (index, suspect) in suspects.iter().enumerate().filter(|(_, s)| s.score >= least) {
        let rest: Vec<_> =
            trials.iter().copied().filter(|trial| !suspect.explains(trial)).collect();
        let (later_score, mut faults) = explain(book, &rest, found + 1);
        if is_refuted(book, suspect, &rest, &faults) {
            continue;
        }
        let is_taken = |other: &&Suspect| faults.iter().any(|fault| fault.best.rule == other.rule);
        let others =
            suspects[index + 1..].iter().filter(|other| !is_taken(other)).cloned().collect();
        faults.insert(0, Ranking { best: suspect.clone(), others });
        let score = later_score + suspect.score - least;
        if best.as_ref().is_none_or(|(best, _)| score > *best) {
            best = Some((score, faults));
        }
        tried += 1;
        if tried == choices {
            break;
        }
    }
    best.unwrap_or_default()
}

/// A setting such as "N and M differ" is not to blame if the program also fails outside it, and no
/// other fault says why.
fn is_refuted(book: &Rulebook, suspect: &Suspect, rest: &[&Trial], others: &[Ranking]) -> bool {
    let settings: Vec<_> = book
        .clues_of(Kind::Setting)
        .filter(|&clue| book.clues[clue].rule == suspect.rule)
        .collect();
    !settings.is_empty()
        && failures(rest).any(|trial| {
            settings.iter().all(|&setting| trial.probe.bearings[setting] == Bearing::Absent)
                && others.iter().all(|other| !other.best.explains(trial))
        })
}

/// The likeliest first.
fn best_of_each_rule(book: &Rulebook, trials: &[&Trial]) -> Vec<Suspect> {
    let scored = line_up(book).into_par_iter().filter_map(|suspect| suspect.scored(book, trials));
    let mut suspects: Vec<_> = scored.collect();
    suspects.retain(|suspect| suspect.score >= score::MENTION && suspect.with.hits > 0);
    suspects.sort_by(|a, b| b.score.total_cmp(&a.score));
    let mut rules = BTreeSet::new();
    suspects.retain(|suspect| rules.insert(suspect.rule));
    suspects
}

/// Every suspect that is worth scoring: each clue, and each rule's what-ifs as one; and each of
/// those within each setting.
fn line_up(book: &Rulebook) -> Vec<Suspect> {
    let singles = (0..book.clues.len()).map(|clue| vec![clue]);
    let what_ifs_of =
        |id| book.clues_of(Kind::WhatIf).filter(move |&clue| book.clues[clue].rule == id);
    let groups = book.rules.iter().map(|rule| what_ifs_of(rule.id).collect::<Vec<_>>());
    let mut suspects = Vec::new();
    for clues in singles.chain(groups.filter(|clues| clues.len() > 1)) {
        suspects.push(Suspect::new(book, clues.clone(), None));
        if book.clues[clues[0]].kind != Kind::Setting {
            let settings = book.clues_of(Kind::Setting);
            suspects
                .extend(settings.map(|setting| Suspect::new(book, clues.clone(), Some(setting))));
        }
    }
    suspects
}

/// Puts strong evidence before weak, and then first the fault that the judge is likeliest to have
/// met: one that is common among people, and spoils many `ordinary` inputs.
pub(super) fn sort_by_harm(book: &Rulebook, faults: &mut [Ranking], ordinary: &[Probe]) {
    let harm = |Ranking { best, .. }: &Ranking| {
        let known = ordinary.iter().filter(|probe| !probe.bearings.contains(&Bearing::Unknown));
        let covered = known.filter(|probe| best.covers(&probe.bearings)).count();
        book.weight(best.rule) * covered as f64 * (best.with.rate() - best.without.rate())
    };
    faults.sort_by(|a, b| a.is_weak().cmp(&b.is_weak()).then(harm(b).total_cmp(&harm(a))));
}
