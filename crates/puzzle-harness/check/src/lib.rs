//! Finding the rule that a program breaks.
//!
//! A puzzle lists its [`Rule`]s, and [`Clue`]s that tell whether an input puts a rule to the test.
//! The harness sifts random drafts for small inputs on which one clue bears and few others do, runs
//! the program on those, and blames the clue that best separates its failures from its passes.
//!
//! A plain puzzle, which has only a generator, goes through the same steps with no rules to name.

mod account;
mod boards;
mod carry_over;
mod confirm;
pub mod constants;
mod drafted;
mod evidence;
mod findings;
mod generated;
mod investigate;
mod json;
mod judge;
mod lab;
mod page;
mod protocol;
mod rank;
mod sanity;
mod search;
mod shrink;
mod simpler;
mod stage;
mod subject;
mod suspects;
mod text;
mod thresholds;
mod verdict;

pub use account::{Dossier, account};
pub use boards::{Boards, Cause, Sign, Symptom};
pub use drafted::Drafted;
pub use fastrand::Rng;
pub use findings::Report;
pub use generated::{Generate, Generated};
pub use investigate::investigate;
pub use json::json;
pub use judge::{Allowance, Judge};
pub use lab::{Settings, World};
pub use page::page;
use puzzle_reader::Case;
use puzzle_replay::older::Trace;
pub use sanity::{NotStarted, WINDOWS_NOT_FOUND};
use stage::Parting;
pub use stage::Stage;
pub use subject::Subject;
use subject::{About, Kind};
pub use text::text;
pub use thresholds::time::GLANCE;
pub use verdict::Verdict;

/// A puzzle whose programs can be checked.
pub trait Diagnose: Trace {
    /// Every rule that a clue names.
    const RULES: &'static [Rule];
    /// The clues, from basic rules to special ones.
    const CLUES: &'static [Clue<Self>];
    /// The judge's limits.
    const JUDGE: Judge = Judge::baekjoon(1, 512);
    /// Puzzles whose programs people may check as this one's by mistake.
    const LOOKALIKES: &'static [Lookalike] = &[];
    /// How to make sense of a program's own board, if programs keep one that can be read.
    const BOARDS: Option<&'static dyn Boards> = None;

    /// A random case. Vary the style so that every clue bears on at least one draft in a thousand.
    /// Drafts that the judge could not have set are thrown away, but some must be legal.
    fn draft(rng: &mut Rng, scale: Scale) -> Case;

    /// Simpler cases that may fail as this one does, beyond those made by taking things away.
    fn shortcuts(&self) -> Vec<Case> {
        Vec::new()
    }
}

/// Another puzzle, by which a program that was written for it can be known.
#[derive(Clone, Copy, Debug)]
pub struct Lookalike {
    name: &'static str,
    samples: &'static [(&'static str, i64)],
}

impl Lookalike {
    /// The puzzle whose binary is `name`, with a few easy inputs whose answers differ.
    pub const fn new(name: &'static str, samples: &'static [(&'static str, i64)]) -> Self {
        Self { name, samples }
    }
}

/// How large a draft should be.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum Scale {
    /// Small enough to play on paper.
    Tiny,
    /// Large enough for rules to meet.
    Medium,
    /// Up to the judge's limits, extremes included.
    Large,
}

/// A rule, as a report names it.
#[derive(Clone, Copy, Debug)]
pub struct Rule {
    /// Its name in flags and JSON.
    pub id: &'static str,
    /// How commonly it is broken, relative to the other rules; at least 1. It tips close calls.
    pub weight: u32,
    /// Its name in Korean.
    pub korean: &'static str,
    /// The rule in a sentence.
    pub statement: &'static str,
    /// How programs usually break it.
    pub causes: &'static str,
}

/// How a clue bears on one input.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum Bearing {
    /// The input is too large to tell.
    Unknown,
    /// It never comes up.
    Absent,
    /// It comes up, but the answer need not depend on it.
    Present,
    /// Getting it wrong would give this other answer.
    Decisive(i64),
}

impl Bearing {
    /// The bearing of a what-if that changed the course of the game, or did not, and led to
    /// `answer` where the rules lead to `right`.
    pub fn of(changed: bool, answer: i64, right: i64) -> Self {
        match changed {
            _ if answer != right => Self::Decisive(answer),
            true => Self::Present,
            false => Self::Absent,
        }
    }
}

/// One way in which an input can put a rule to the test.
#[derive(Debug)]
pub struct Clue<P> {
    rule: &'static str,
    what: &'static str,
    test: Test<P>,
}

#[derive(Debug)]
enum Test<P> {
    WhatIf(fn(&P) -> Bearing),
    Staged(fn(&Stage<P>) -> Bearing),
    Event(fn(&P) -> bool),
    Setting(fn(&P) -> bool),
    Load(fn(&P) -> bool),
}

impl<P> Clue<P> {
    /// A way for the game to go differently. `what` completes "the answer would change if ...".
    pub const fn what_if(rule: &'static str, what: &'static str, test: fn(&P) -> Bearing) -> Self {
        Self { rule, what, test: Test::WhatIf(test) }
    }

    /// A [`what_if`](Self::what_if) that can also show its game beside the right one.
    pub const fn staged(
        rule: &'static str,
        what: &'static str,
        test: fn(&Stage<P>) -> Bearing,
    ) -> Self {
        Self { rule, what, test: Test::Staged(test) }
    }

    /// Something that happens in the game. `what` completes "inputs where ...".
    pub const fn event(rule: &'static str, what: &'static str, test: fn(&P) -> bool) -> Self {
        Self { rule, what, test: Test::Event(test) }
    }

    /// A property of the whole input, such as its shape. It is also blamed when another rule goes
    /// wrong only in this setting.
    pub const fn setting(rule: &'static str, what: &'static str, test: fn(&P) -> bool) -> Self {
        Self { rule, what, test: Test::Setting(test) }
    }

    /// An event that is hard work, and so explains only crashes and timeouts.
    pub const fn load(rule: &'static str, what: &'static str, test: fn(&P) -> bool) -> Self {
        Self { rule, what, test: Test::Load(test) }
    }

    pub(crate) fn what(&self) -> &'static str {
        self.what
    }

    fn bearing(&self, puzzle: &P) -> Bearing {
        match self.test {
            Test::WhatIf(test) => test(puzzle),
            Test::Staged(test) => test(&Stage::new(puzzle)),
            Test::Event(test) | Test::Setting(test) | Test::Load(test) => {
                if test(puzzle) {
                    Bearing::Present
                } else {
                    Bearing::Absent
                }
            }
        }
    }

    fn parting(&self, puzzle: &P) -> Option<Parting> {
        let Test::Staged(test) = self.test else { return None };
        Stage::watch(puzzle, |stage| _ = test(stage))
    }

    fn tests(&self, puzzle: &P) -> bool {
        self.about().is_tested(self.bearing(puzzle))
    }

    fn about(&self) -> About {
        let kind = match self.test {
            Test::WhatIf(_) | Test::Staged(_) => Kind::WhatIf,
            Test::Event(_) => Kind::Event,
            Test::Setting(_) => Kind::Setting,
            Test::Load(_) => Kind::Load,
        };
        About { rule: self.rule, what: self.what, kind }
    }
}

static WORDS: puzzle_words::Catalogue = puzzle_words::catalogue!["check"];

#[test]
fn every_message_is_in_every_language() {
    puzzle_words::translations::assert_whole(&WORDS, "src", &[]);
}
