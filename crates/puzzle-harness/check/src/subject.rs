//! What a check needs of a puzzle: inputs with their answers, and the rules that they bear on.

use std::collections::BTreeSet;
use std::fmt;

use anyhow::Result;
use puzzle_reader::Case;
use puzzle_replay::{Film, Scene};
use puzzle_words::Catalogue;

use super::findings::Picture;
use super::{Bearing, Boards, Lookalike, Rule, Scale};

/// A puzzle, as a check sees it.
#[allow(clippy::missing_errors_doc, reason = "a method fails only if the puzzle's own code does")]
pub trait Subject: Send + Sync {
    /// Its rules and clues.
    fn rulebook(&self) -> &Rulebook;

    /// The inputs to try in round `round` of the search, from 0. The first are the simplest.
    fn plan(&self, round: usize) -> Vec<Aim>;

    /// An input of this kind, if one can be found. It depends on nothing but `seed`.
    fn probe(&self, aim: Aim, seed: u64) -> Result<Option<Probe>>;

    /// Inputs that are smaller than `probe` and may fail as it does, the smallest first.
    fn simpler<'a>(&'a self, probe: &Probe) -> Box<dyn Iterator<Item = Result<Probe>> + 'a>;

    /// The puzzles that a program may have been written for instead.
    fn lookalikes(&self) -> &'static [Lookalike] {
        &[]
    }

    /// The translations of its rules and clues.
    fn catalogue(&self) -> Option<&'static Catalogue> {
        None
    }

    /// How to read a program's own board.
    fn boards(&self) -> Option<&'static dyn Boards> {
        None
    }

    /// The last turns of the right game.
    fn ending(&self, _probe: &Probe) -> Result<Option<Picture>> {
        Ok(None)
    }

    /// The turn at which the what-if `clue` leaves the right game, if the puzzle can show that.
    fn parting(&self, _probe: &Probe, _clue: usize) -> Option<Picture> {
        None
    }

    /// The right game on `input`, if that is one case. Of several games, the one that has `scene`.
    fn film(&self, _input: &str, _scene: Option<&Scene>) -> Option<Film> {
        None
    }
}

/// A puzzle's rules and clues. A plain puzzle has none.
#[derive(Default)]
pub struct Rulebook {
    pub(super) rules: &'static [Rule],
    pub(super) clues: Vec<About>,
}

impl Rulebook {
    pub(super) fn rule(&self, id: &str) -> Option<&'static Rule> {
        self.rules.iter().find(|rule| rule.id == id)
    }

    /// How commonly the rule is broken.
    pub(super) fn weight(&self, id: &str) -> f64 {
        self.rule(id).map_or(1, |rule| rule.weight).into()
    }

    pub(super) fn clues_of(&self, kind: Kind) -> impl Iterator<Item = usize> {
        (0..self.clues.len()).filter(move |&clue| self.clues[clue].kind == kind)
    }

    /// The rules that an input with these bearings puts to the test.
    pub(super) fn tested(&self, bearings: &[Bearing]) -> BTreeSet<&'static str> {
        let clues = self.clues.iter().zip(bearings);
        clues
            .filter(|&(clue, &bearing)| clue.is_tested(bearing))
            .map(|(clue, _)| clue.rule)
            .collect()
    }
}

/// A [`Clue`](super::Clue), apart from its test.
#[derive(Clone, Copy)]
pub(super) struct About {
    pub(super) rule: &'static str,
    pub(super) what: &'static str,
    pub(super) kind: Kind,
}

/// Which of [`Clue`](super::Clue)'s constructors made it.
#[derive(Clone, Copy, PartialEq, Eq)]
pub(super) enum Kind {
    WhatIf,
    Event,
    Setting,
    Load,
}

impl About {
    /// Whether `bearing` is as strong as this clue's can be.
    pub(super) fn is_tested(self, bearing: Bearing) -> bool {
        match self.kind {
            Kind::WhatIf => matches!(bearing, Bearing::Decisive(_)),
            _ => bearing == Bearing::Present,
        }
    }
}

/// What kind of input to make. A clue is given by its place in the [`Rulebook`].
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum Aim {
    /// One that tests `clue`: of `best_of` that do, the one that tests the fewest other rules.
    Clue { clue: usize, best_of: usize },
    /// One that tests `clue`, and on which `without` has no bearing.
    Contrast { clue: usize, without: usize },
    /// A small one, to see whether the program works at all.
    Easy,
    /// Any draft.
    Any(Scale),
    /// Whatever a plain puzzle's generator makes for this size.
    Size(usize),
}

/// A legal input, with its answer and how each clue bears on it.
#[derive(Clone)]
pub struct Probe {
    pub(super) input: String,
    /// The numbers of `input`, unless the puzzle is a plain one.
    pub(super) case: Option<Case>,
    pub(super) answer: Answer,
    pub(super) bearings: Vec<Bearing>,
    pub(super) bulk: Bulk,
    /// Whether any program that is not stuck answers it in an instant.
    pub(super) is_small: bool,
}

/// How much there is to read in an input.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub(super) struct Bulk {
    /// How many things and steps it has.
    pub(super) things: i64,
    /// How large its numbers are.
    pub(super) amount: i64,
}

/// What a program should print.
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Answer {
    Number(i64),
    Text(String),
}

impl fmt::Display for Answer {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        match self {
            Self::Number(number) => number.fmt(f),
            Self::Text(text) => f.write_str(text.trim_end()),
        }
    }
}
