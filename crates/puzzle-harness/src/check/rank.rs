//! From passes and failures to suspects.
//!
//! A suspect sorts the trials into those where it is absent, present and decisive. Its score is how
//! much likelier the outcomes are if each group has its own unknown failure rate than if all share
//! one (a log Bayes factor), so a real bug need not match any what-if exactly. Where the wrong
//! answers are the very ones that a what-if gives, that adds to the score.
//!
//! Independent faults are found by setting aside what the best suspect explains, and asking again.

use std::collections::BTreeSet;

use rayon::prelude::*;

use super::Bearing;
use super::lab::Trial;
use super::subject::{Kind, Probe, Rulebook};
use super::verdict::Verdict;

/// What it costs to say that a clue matters only in some setting.
const SETTING_COST: f64 = 3.0;
/// The least score that is worth a mention, and that of a further fault.
const MENTION: f64 = 1.0;
const FURTHER_FAULT: f64 = 7.0;
const MOST_FAULTS: usize = 4;

#[derive(Clone, Copy, Default)]
pub(super) struct Tally {
    pub(super) failed: usize,
    pub(super) of: usize,
}

impl Tally {
    fn count(&mut self, failed: bool) {
        *self = self.and(Self { failed: failed.into(), of: 1 });
    }

    fn and(self, other: Self) -> Self {
        Self { failed: self.failed + other.failed, of: self.of + other.of }
    }

    fn rate(self) -> f64 {
        self.failed as f64 / self.of.max(1) as f64
    }

    /// The log chance of these outcomes, for a failure rate drawn from Beta(a, b).
    fn chance(self, a: f64, b: f64) -> f64 {
        // Logarithms are slow, so one is taken of as many factors as an `f64` is sure to hold.
        let rising = |from: f64, steps: usize| {
            let product = |first| (first..steps.min(first + 32)).map(|i| from + i as f64).product();
            (0..steps).step_by(32).map(product).map(f64::ln).sum::<f64>()
        };
        rising(a, self.failed) + rising(b, self.of - self.failed) - rising(a + b, self.of)
    }
}

/// One clue, or all of a rule's, perhaps only in a setting; and how well it fits.
#[derive(Clone, Default)]
pub(super) struct Suspect {
    /// The id of the rule that it blames.
    pub(super) rule: &'static str,
    pub(super) clues: Vec<usize>,
    pub(super) setting: Option<usize>,
    pub(super) score: f64,
    /// Whether the program also fails where the suspect is merely present.
    pub(super) broad: bool,
    /// The trials that it covers, and the others.
    pub(super) with: Tally,
    pub(super) without: Tally,
    /// How many wrong answers it foretold.
    pub(super) foretold: usize,
}

#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
enum Level {
    Absent,
    Unknown,
    Present,
    Decisive,
}

impl Suspect {
    fn commonness(&self, book: &Rulebook) -> f64 {
        book.rule(self.rule).map_or(1, |rule| rule.weight).into()
    }

    fn level(&self, bearings: &[Bearing]) -> Level {
        let level = |&clue: &usize| match bearings[clue] {
            Bearing::Absent => Level::Absent,
            Bearing::Unknown => Level::Unknown,
            Bearing::Present => Level::Present,
            Bearing::Decisive(_) => Level::Decisive,
        };
        let in_setting = self.setting.is_none_or(|setting| level(&setting) == Level::Present);
        self.clues.iter().map(level).max().filter(|_| in_setting).unwrap_or(Level::Absent)
    }

    /// Whether the suspect could be why a program fails on an input with these bearings.
    pub(super) fn covers(&self, bearings: &[Bearing]) -> bool {
        let level = self.level(bearings);
        level != Level::Absent && (self.broad || level != Level::Present)
    }

    pub(super) fn foretells(&self, trial: &Trial) -> bool {
        let foretold = trial.outcome.answer.map(Bearing::Decisive);
        self.clues.iter().any(|&clue| Some(trial.probe.bearings[clue]) == foretold)
    }

    fn weigh(mut self, book: &Rulebook, trials: &[&Trial]) -> Self {
        let is_load = book.clues[self.clues[0]].kind == Kind::Load;
        let [mut absent, mut present, mut decisive, mut unknown, mut all, mut exact] =
            [Tally::default(); 6];
        for trial in trials {
            let failed = !trial.outcome.is_right;
            let group = match self.level(&trial.probe.bearings) {
                Level::Unknown => &mut unknown,
                _ if is_load
                    && failed
                    && !matches!(trial.outcome.verdict, Verdict::Crash | Verdict::Timeout) =>
                {
                    &mut absent
                }
                Level::Absent => &mut absent,
                Level::Present => &mut present,
                Level::Decisive => {
                    if failed && trial.outcome.answer.is_some() {
                        exact.count(self.foretells(trial));
                    }
                    &mut decisive
                }
            };
            group.count(failed);
            all.count(failed);
        }
        let rare = |tally: Tally| tally.chance(0.3, 1.0);
        let common = |tally: Tally| tally.chance(1.0, 0.6);
        let exposed = present.and(decisive);
        let narrow = rare(absent.and(present)) + common(decisive);
        let broad = rare(absent) + common(exposed).max(present.chance(0.7, 0.7) + common(decisive));
        self.broad = decisive.of == 0 || (broad > narrow && present.rate() > absent.rate());
        (self.with, self.without) =
            if self.broad { (exposed, absent) } else { (decisive, absent.and(present)) };
        let split = if self.broad { broad } else { narrow } + unknown.chance(0.5, 0.5)
            - all.chance(0.5, 0.5);
        let split = if self.with.rate() > self.without.rate() { split } else { split.min(0.0) };

        // How often a wrong answer would be foretold by luck.
        let luck: f64 = if self.clues.len() == 1 { 0.1 } else { 0.25 };
        let by_luck =
            exact.failed as f64 * luck.ln() + (exact.of - exact.failed) as f64 * (1.0 - luck).ln();
        let match_score =
            if exact.rate() > luck { (exact.chance(0.7, 0.5) - by_luck).max(0.0) } else { 0.0 };
        self.foretold = exact.failed;
        self.score = split + match_score + (self.commonness(book) / 5.0).ln()
            - if self.setting.is_some() { SETTING_COST } else { 0.0 };
        self
    }
}

/// Every suspect that is worth weighing.
fn line_up(book: &Rulebook) -> Vec<Suspect> {
    let all = 0..book.clues.len();
    let is_setting = |&clue: &usize| book.clues[clue].kind == Kind::Setting;
    let what_ifs = |id| {
        all.clone().filter(move |&clue| {
            book.clues[clue].rule == id && book.clues[clue].kind == Kind::WhatIf
        })
    };
    let rules = book
        .rules
        .iter()
        .map(|rule| what_ifs(rule.id).collect::<Vec<_>>())
        .filter(|clues| clues.len() > 1);
    let mut suspects = Vec::new();
    for clues in all.clone().map(|clue| vec![clue]).chain(rules) {
        let settings = all.clone().filter(is_setting).filter(|_| !is_setting(&clues[0])).map(Some);
        for setting in std::iter::once(None).chain(settings) {
            let rule = book.clues[setting.unwrap_or(clues[0])].rule;
            suspects.push(Suspect { rule, clues: clues.clone(), setting, ..Suspect::default() });
        }
    }
    suspects
}

/// One fault: the best suspect of each rule, the likeliest first.
pub(super) type Fault = Vec<Suspect>;

/// The independent faults that best explain `trials`, the clearest first.
pub(super) fn faults(book: &Rulebook, trials: &[Trial]) -> Vec<Fault> {
    let (_, mut faults) = explain(book, &trials.iter().collect::<Vec<_>>(), 0);
    let mut rules = BTreeSet::new();
    faults.retain(|fault| rules.insert(fault[0].rule));
    // A fault stands only on a failure that no other explains.
    for index in (0..faults.len()).rev() {
        let stands = trials.iter().filter(|trial| !trial.outcome.is_right).any(|trial| {
            (0..faults.len()).all(|i| faults[i][0].covers(&trial.probe.bearings) == (i == index))
        });
        if !stands {
            faults.remove(index);
        }
    }
    faults
}

/// The best explanation of `trials` after `found` faults, and its score.
///
/// A vague suspect can outscore each of two sharp ones by covering both, so the first choice is
/// made by the score of the whole explanation that follows from it.
fn explain(book: &Rulebook, trials: &[&Trial], found: usize) -> (f64, Vec<Fault>) {
    let (least, choices) = if found == 0 { (MENTION, 4) } else { (FURTHER_FAULT, 1) };
    if found == MOST_FAULTS || trials.iter().all(|trial| trial.outcome.is_right) {
        return (0.0, Vec::new());
    }
    let mut suspects: Vec<_> =
        line_up(book).into_par_iter().map(|s| s.weigh(book, trials)).collect();
    suspects.retain(|suspect| suspect.score >= MENTION && suspect.with.failed > 0);
    suspects.sort_by(|a, b| b.score.total_cmp(&a.score));
    let mut rules = BTreeSet::new();
    suspects.retain(|suspect| rules.insert(suspect.rule));

    let candidates = suspects.iter().enumerate().take(choices).filter(|(_, s)| s.score >= least);
    let explanations = candidates.rev().map(|(index, suspect)| {
        let rest = trials.iter().filter(|trial| !suspect.covers(&trial.probe.bearings));
        let (score, mut faults) = explain(book, &rest.copied().collect::<Vec<_>>(), found + 1);
        let mut fault = suspects[index..].to_vec();
        fault.retain(|rival| {
            faults.iter().all(|other| other[0].rule != rival.rule) || rival.score == suspect.score
        });
        faults.insert(0, fault);
        (score + suspect.score - least, faults)
    });
    explanations.max_by(|a, b| a.0.total_cmp(&b.0)).unwrap_or_default()
}

/// Puts first the fault that the judge is likeliest to have met: one that is common among people,
/// and spoils many ordinary inputs.
pub(super) fn sort_by_harm(book: &Rulebook, faults: &mut [Fault], ordinary: &[Probe]) {
    let harm = |fault: &Fault| {
        let known = ordinary.iter().filter(|probe| !probe.bearings.contains(&Bearing::Unknown));
        let covered = known.filter(|probe| fault[0].covers(&probe.bearings));
        fault[0].commonness(book)
            * covered.count() as f64
            * (fault[0].with.rate() - fault[0].without.rate())
    };
    faults.sort_by(|a, b| harm(b).total_cmp(&harm(a)));
}
