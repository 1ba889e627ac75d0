//! How well one suspect fits the passes and failures.
//!
//! A suspect sorts the trials into those where it is absent, present and decisive. Its score is
//!
//! ```text
//! score = separation + foretelling + ln(weight of its rule / usual weight) - cost of a setting
//! ```
//!
//! - *Separation* is ln(chance of the outcomes if each group has a failure rate of its own ÷ their
//!   chance if all share one). The rates are unknown, so a real fault need not match a what-if.
//! - *Foretelling* is the same for how often the wrong answer was the very one that the what-if
//!   gives, against luck.
//!
//! With a prior of a failures and b passes, the chance of f failures in n runs is
//! a(a+1)…(a+f-1) × b(b+1)…(b+n-f-1) ÷ (a+b)(a+b+1)…(a+b+n-1). For example:
//!
//! | Group | Failed | Prior | ln(chance) |
//! |---|---|---|---|
//! | Decisive | 4 of 4 | common | -1.05 |
//! | Absent | 0 of 10 | rare | -0.82 |
//! | All as one | 4 of 14 | ignorant | -9.94 |
//!
//! The separation is -1.05 - 0.82 + 9.94 = 8.07. If all four answers were foretold, that has a
//! ln(chance) of -1.09 against 4 ln 0.1 = -9.21 by luck, which adds 8.12.

use super::Bearing;
use super::lab::Trial;
use super::subject::{Kind, Rulebook};
use super::thresholds::prior::{self, Prior};
use super::thresholds::{likeness, score};
use super::verdict::Verdict;

/// So many `hits` (failures, or answers foretold) out of so many trials.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub(super) struct Tally {
    pub(super) hits: usize,
    pub(super) of: usize,
}

impl Tally {
    fn count(&mut self, hit: bool) {
        *self = self.and(Self { hits: hit.into(), of: 1 });
    }

    fn and(self, other: Self) -> Self {
        Self { hits: self.hits + other.hits, of: self.of + other.of }
    }

    pub(super) fn rate(self) -> f64 {
        self.hits as f64 / self.of.max(1) as f64
    }

    /// Whether a program that gave a what-if's answer this often acts as that what-if does.
    pub(super) fn is_likeness(self) -> bool {
        self.hits >= likeness::LEAST && self.rate() >= likeness::SHARE
    }

    /// The log chance of these outcomes, for a rate that is drawn from `prior`.
    fn chance(self, prior: Prior) -> f64 {
        let Prior { failures, passes } = prior;
        ln_rising(failures, self.hits) + ln_rising(passes, self.of - self.hits)
            - ln_rising(failures + passes, self.of)
    }
}

/// ln(from × (from + 1) × …), with so many factors.
fn ln_rising(from: f64, factors: usize) -> f64 {
    /// Logarithms are slow, so one is taken of as many factors as an `f64` is sure to hold.
    const AT_ONCE: usize = 32;
    let (mut sum, mut product) = (0.0, 1.0);
    for factor in 0..factors {
        product *= from + factor as f64;
        if factor % AT_ONCE == AT_ONCE - 1 {
            (sum, product) = (sum + f64::ln(product), 1.0);
        }
    }
    sum + product.ln()
}

/// One clue, or all of a rule's what-ifs, perhaps only in a setting; and how well it fits.
#[derive(Clone, Debug, Default)]
pub(super) struct Suspect {
    /// The id of the rule that it blames.
    pub(super) rule: &'static str,
    pub(super) clues: Vec<usize>,
    pub(super) setting: Option<usize>,
    pub(super) score: f64,
    /// Whether the program also fails where the suspect is merely present.
    pub(super) broad: bool,
    /// The failures in the trials that it covers, and in the others.
    pub(super) with: Tally,
    pub(super) without: Tally,
    /// Whether it is hard work, which explains no wrong answer.
    is_load: bool,
}

#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
enum Level {
    Absent,
    Unknown,
    Present,
    Decisive,
}

/// The failures at each [`Level`].
#[derive(Clone, Copy, Default)]
struct Groups {
    absent: Tally,
    unknown: Tally,
    present: Tally,
    decisive: Tally,
}

impl Suspect {
    pub(super) fn new(book: &Rulebook, clues: Vec<usize>, setting: Option<usize>) -> Self {
        let rule = book.clues[setting.unwrap_or(clues[0])].rule;
        let is_load = book.clues[clues[0]].kind == Kind::Load;
        Self { rule, clues, setting, is_load, ..Self::default() }
    }

    /// The same suspect, with its fit to `trials`. `None` if it has no bearing on any failure.
    pub(super) fn scored(self, book: &Rulebook, trials: &[&Trial]) -> Option<Self> {
        let mut failures = trials.iter().filter(|trial| !trial.outcome.is_right);
        failures.find(|trial| self.level_in(trial) >= Level::Present)?;
        let (groups, foretold) = self.count(trials);
        let (broad, separation) = groups.separation();
        let (with, without) = groups.split(broad);
        let luck = if self.clues.len() == 1 { prior::LUCK_OF_ONE } else { prior::LUCK_OF_SEVERAL };
        let usualness = (book.weight(self.rule) / score::USUAL_WEIGHT).ln();
        let cost = if self.setting.is_some() { score::SETTING_COST } else { 0.0 };
        let score = separation + foretelling(foretold, luck) + usualness - cost;
        Some(Self { score, broad, with, without, ..self })
    }

    fn count(&self, trials: &[&Trial]) -> (Groups, Tally) {
        let (mut groups, mut foretold) = (Groups::default(), Tally::default());
        for trial in trials {
            let (failed, level) = (!trial.outcome.is_right, self.level_in(trial));
            let group = match level {
                Level::Absent => &mut groups.absent,
                Level::Unknown => &mut groups.unknown,
                Level::Present => &mut groups.present,
                Level::Decisive => &mut groups.decisive,
            };
            group.count(failed);
            if level == Level::Decisive && failed && trial.outcome.answer.is_some() {
                foretold.count(self.foretells(trial));
            }
        }
        (groups, foretold)
    }

    /// Its level on the trial's input, unless the trial failed in a way that it cannot explain.
    fn level_in(&self, trial: &Trial) -> Level {
        let (level, outcome) = (self.level(&trial.probe.bearings), &trial.outcome);
        let gave_out = outcome.verdict.is_overload() || outcome.verdict == Verdict::Crash;
        // A game too long to play under a what-if may go wrong by any rule. But if the program is
        // overloaded only there, that speaks for the size and not for the rule.
        let is_beyond_it = level == Level::Unknown && outcome.verdict.is_overload();
        let is_not_its_kind = self.is_load && !outcome.is_right && !gave_out;
        if is_beyond_it || is_not_its_kind { Level::Absent } else { level }
    }

    fn level(&self, bearings: &[Bearing]) -> Level {
        let level = |clue: usize| match bearings[clue] {
            Bearing::Absent => Level::Absent,
            Bearing::Unknown => Level::Unknown,
            Bearing::Present => Level::Present,
            Bearing::Decisive(_) => Level::Decisive,
        };
        if self.setting.is_some_and(|setting| level(setting) != Level::Present) {
            return Level::Absent;
        }
        let mut highest = Level::Absent;
        for &clue in &self.clues {
            highest = highest.max(level(clue));
        }
        highest
    }

    /// Whether the suspect could be why a program fails on an input with these bearings.
    pub(super) fn covers(&self, bearings: &[Bearing]) -> bool {
        self.reaches(self.level(bearings))
    }

    /// Whether it could be why this trial went as it did.
    pub(super) fn explains(&self, trial: &Trial) -> bool {
        self.reaches(self.level_in(trial))
    }

    fn reaches(&self, level: Level) -> bool {
        level != Level::Absent && (self.broad || level != Level::Present)
    }

    pub(super) fn foretells(&self, trial: &Trial) -> bool {
        let foretold = trial.outcome.answer.map(Bearing::Decisive);
        self.clues.iter().any(|&clue| Some(trial.probe.bearings[clue]) == foretold)
    }
}

impl Groups {
    /// The trials that a suspect covers, and the others. A broad one covers where it is present.
    fn split(self, broad: bool) -> (Tally, Tally) {
        match broad {
            true => (self.present.and(self.decisive), self.absent),
            false => (self.decisive, self.absent.and(self.present)),
        }
    }

    /// Whether the broad reading fits better than the narrow one, and the separation of the better.
    fn separation(self) -> (bool, f64) {
        let Self { absent, unknown, present, decisive } = self;
        let narrow = absent.and(present).chance(prior::RARE) + decisive.chance(prior::COMMON);
        let alike = present.and(decisive).chance(prior::COMMON);
        let graded = present.chance(prior::EITHER) + decisive.chance(prior::COMMON);
        let broad = absent.chance(prior::RARE) + alike.max(graded);
        let is_broad = decisive.of == 0 || (broad > narrow && present.rate() > absent.rate());

        let apart = if is_broad { broad } else { narrow } + unknown.chance(prior::IGNORANT);
        let together = absent.and(unknown).and(present).and(decisive).chance(prior::IGNORANT);
        let (with, without) = self.split(is_broad);
        // Failing less where the suspect is, is no evidence against it.
        let most = if with.rate() > without.rate() { f64::INFINITY } else { 0.0 };
        (is_broad, (apart - together).min(most))
    }
}

fn foretelling(foretold: Tally, luck: f64) -> f64 {
    let missed = foretold.of - foretold.hits;
    let by_luck = foretold.hits as f64 * luck.ln() + missed as f64 * (1.0 - luck).ln();
    if foretold.rate() > luck {
        (foretold.chance(prior::FORETELLS) - by_luck).max(0.0)
    } else {
        0.0
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    fn tally(hits: usize, of: usize) -> Tally {
        Tally { hits, of }
    }

    fn assert_near(actual: f64, expected: f64) {
        assert!((actual - expected).abs() < 0.01, "{actual} is not {expected}");
    }

    #[test]
    fn the_worked_tally_of_the_module() {
        assert_near(tally(4, 4).chance(prior::COMMON), -1.05);
        assert_near(tally(0, 10).chance(prior::RARE), -0.82);
        assert_near(tally(4, 14).chance(prior::IGNORANT), -9.94);
        let groups = Groups { decisive: tally(4, 4), absent: tally(0, 10), ..Groups::default() };
        assert_near(groups.separation().1, 8.07);
        assert_near(foretelling(tally(4, 4), prior::LUCK_OF_ONE), 8.12);
    }

    #[test]
    fn long_products_do_not_overflow() {
        assert_near(ln_rising(1.0, 5000), (1..=5000).map(|n| f64::from(n).ln()).sum());
    }

    #[test]
    fn a_suspect_is_broad_only_if_being_present_is_enough_to_fail() {
        let groups = |present| Groups {
            decisive: tally(8, 8),
            absent: tally(0, 30),
            present,
            ..Groups::default()
        };
        assert!(groups(tally(9, 10)).separation().0);
        assert!(!groups(tally(0, 10)).separation().0);
    }

    #[test]
    fn failing_less_with_a_suspect_or_matching_it_by_luck_counts_for_nothing() {
        let groups = Groups { decisive: tally(0, 20), absent: tally(20, 20), ..Groups::default() };
        assert!(groups.separation().1 <= 0.0);
        assert_near(foretelling(tally(2, 20), prior::LUCK_OF_ONE), 0.0);
    }
}
