//! [`Clue`]: one way in which an input can put a rule to the test.

use puzzle_check::{Mistake, Situation};
use puzzle_words::Constant;

use super::stage::{Parting, Stage};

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
}

impl<P> Clue<P> {
    /// A way for the game to go differently. `what` completes "it acts as if ...".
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

    /// Something that happens in the game. `what` completes "it fails only when ...".
    pub const fn event(rule: &'static str, what: &'static str, test: fn(&P) -> bool) -> Self {
        Self { rule, what, test: Test::Event(test) }
    }

    /// A property of the whole input, such as its shape. It is also blamed when another rule goes
    /// wrong only in this setting.
    pub const fn setting(rule: &'static str, what: &'static str, test: fn(&P) -> bool) -> Self {
        Self { rule, what, test: Test::Setting(test) }
    }

    /// An event that is hard work.
    pub const fn load(rule: &'static str, what: &'static str, test: fn(&P) -> bool) -> Self {
        Self { rule, what, test: Test::Event(test) }
    }

    /// It as a mistake, if it is a what-if.
    pub(super) fn mistake(&self) -> Option<Mistake> {
        let is_what_if = matches!(self.test, Test::WhatIf(_) | Test::Staged(_));
        is_what_if.then(|| Mistake { rule: self.rule, id: self.id(), words: self.words() })
    }

    /// It as a situation, if it is not.
    pub(super) fn situation(&self) -> Option<Situation> {
        let is_of_whole_case = matches!(self.test, Test::Setting(_));
        let situation =
            || Situation { rule: self.rule, id: self.id(), words: self.words(), is_of_whole_case };
        matches!(self.test, Test::Event(_) | Test::Setting(_)).then(situation)
    }

    /// It has no name but its words.
    fn id(&self) -> String {
        Constant::id(&[self.what])
    }

    fn words(&self) -> Constant {
        Constant::new(&["clue", self.what], self.what)
    }

    pub(super) fn bearing(&self, puzzle: &P) -> Bearing {
        match self.test {
            Test::WhatIf(test) => test(puzzle),
            Test::Staged(test) => test(&Stage::new(puzzle)),
            Test::Event(test) | Test::Setting(test) if test(puzzle) => Bearing::Present,
            Test::Event(_) | Test::Setting(_) => Bearing::Absent,
        }
    }

    pub(super) fn parting(&self, puzzle: &P) -> Option<Parting> {
        let Test::Staged(test) = self.test else { return None };
        Stage::watch(puzzle, |stage| _ = test(stage))
    }
}
