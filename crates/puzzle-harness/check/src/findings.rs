//! What a check found, as records. Every judgement is made by now; [`super::account`] and
//! [`super::json`] only put it into words.

use std::time::Duration;

use gridwalk::{Grid, Pos};
use puzzle_replay::Scene;
use solution_runner::Write;

use super::evidence::Tally;
use super::subject::{About, Answer};
use super::verdict::{Outcome, Verdict};
use super::{Rule, Sign};

/// All that a check found.
pub struct Report {
    /// The first is the one to mend first. Empty if nothing failed.
    pub(super) faults: Vec<Fault>,
    /// Why no rule was looked for.
    pub(super) trouble: Option<Trouble>,
    /// What keeps a check without faults from being a pass.
    pub(super) gaps: Gaps,
    /// How many inputs put each rule to the test.
    pub(super) coverage: Vec<(&'static Rule, usize)>,
    pub(super) inputs: usize,
    pub(super) runs: usize,
    pub(super) seed: u64,
    pub(super) out_of_budget: bool,
    pub(super) reads_count: bool,
    /// Whether a failure went away when the program ran alone in a fresh process.
    pub(super) needed_care: bool,
    pub(super) slowest: Duration,
    pub(super) most_memory: Option<u64>,
}

impl Report {
    /// The verdict of the whole check.
    pub fn verdict(&self) -> Verdict {
        match self.faults.first() {
            Some(fault) => fault.outcome.verdict,
            None if self.gaps.is_empty() => Verdict::NoDifference,
            None => Verdict::Inconclusive,
        }
    }

    /// Whether `fault` lies in the game, and not in reading or printing.
    pub(super) fn is_about_the_game(&self, fault: &Fault) -> bool {
        self.trouble.is_none() && !fault.outcome.is_right
    }

    /// For each fault: a name, the input and the right answer.
    pub fn counter_examples(&self) -> impl Iterator<Item = (&str, &str, &Answer)> {
        self.faults.iter().map(|fault| {
            let name =
                fault.blame.as_ref().map_or(fault.outcome.verdict.id(), |blame| blame.rule.id);
            (name, &*fault.input, &fault.expected)
        })
    }
}

/// What is wrong with a program that fails for some other reason than a rule.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) enum Trouble {
    IgnoresInput,
    ReadsTooMuch,
    /// It solves the puzzle of this name.
    OtherPuzzle(&'static str),
    FailsEverything,
}

#[derive(Default)]
pub(super) struct Gaps {
    /// The rules that were not tested, or not in every way.
    pub(super) rules: Vec<&'static Rule>,
    /// Whether some sizes of input had too few runs. The largest come last.
    pub(super) large_inputs: bool,
    pub(super) too_few_inputs: bool,
    /// An input on which the program was still running, after so long, when the budget ended.
    pub(super) unfinished: Option<(String, Duration)>,
}

impl Gaps {
    pub(super) fn is_empty(&self) -> bool {
        self.rules.is_empty()
            && !self.large_inputs
            && !self.too_few_inputs
            && self.unfinished.is_none()
    }
}

/// One fault, with an input that shows it.
pub(super) struct Fault {
    pub(super) input: String,
    pub(super) expected: Answer,
    pub(super) outcome: Outcome,
    /// A different outcome of the same input.
    pub(super) other_outcome: Option<Outcome>,
    pub(super) blame: Option<Blame>,
    /// The source line of the crash, the hang or the first wrong write.
    pub(super) line: Option<u32>,
    pub(super) board: Option<WrongBoard>,
    pub(super) picture: Option<Picture>,
}

/// The first turn after which the program's own board is wrong.
pub(super) struct WrongBoard {
    pub(super) turn: usize,
    pub(super) expected: Grid<i64>,
    pub(super) actual: Grid<i64>,
    /// The program's board after each turn of the whole game.
    pub(super) history: Vec<Grid<i64>>,
    /// The wrong cell that shows this fault, its part in the turn, and what it held before.
    pub(super) cell: Pos,
    pub(super) role: &'static str,
    pub(super) was: i64,
    pub(super) sign: Option<Sign>,
    /// The write that made it wrong, if one did and it is known.
    pub(super) write: Option<Write>,
}

impl WrongBoard {
    /// The last turn that the program played. Once it has stopped, more turns leave its board as it is.
    pub(super) fn last_turn(&self) -> usize {
        let unplayed = self.history.windows(2).rev().take_while(|pair| pair[0] == pair[1]).count();
        self.turn.max(self.history.len() - unplayed)
    }
}

impl Fault {
    pub(super) fn new(input: String, expected: Answer, outcome: Outcome) -> Self {
        Self {
            input,
            expected,
            outcome,
            other_outcome: None,
            blame: None,
            line: None,
            board: None,
            picture: None,
        }
    }

    pub(super) fn is_weak(&self) -> bool {
        let is_weak = self.blame.as_ref().is_none_or(|blame| blame.is_weak);
        !self.outcome.is_right && (is_weak || self.other_outcome.is_some())
    }
}

pub(super) struct Blame {
    pub(super) rule: &'static Rule,
    pub(super) is_weak: bool,
    pub(super) evidence: Evidence,
    /// The ids of the rules that fit nearly as well; with boards, of those that show behind this one.
    pub(super) rivals: Vec<&'static str>,
}

pub(super) enum Evidence {
    /// The program printed the answer of this what-if on so many of the inputs where that differs.
    ActsAsIf { what: &'static str, matches: Tally },
    /// It fails more often on some inputs than on the others.
    Separation { inputs: Inputs, setting: Option<&'static str>, with: Tally, without: Tally },
    /// Of the inputs on which its board was `read`, so many showed this fault.
    Boards { wrong: usize, read: usize, setting: Option<&'static str> },
    /// Each of the cases passes when it is sent alone.
    RightAlone,
}

/// A kind of input.
pub(super) enum Inputs {
    /// Those that put the rule with this id to the test.
    Exercising(&'static str),
    /// Those on which a clue bears: at all if `broad`, and otherwise decisively.
    Clued { clue: About, broad: bool },
}

/// The turns that matter, as lines of text.
pub enum Picture {
    /// The turn at which a what-if leaves the right game.
    Parting {
        turn: usize,
        key: String,
        right: Vec<String>,
        wrong: Vec<String>,
        /// What `right` and `wrong` were drawn from.
        scenes: Box<[Scene; 2]>,
    },
    /// The right game, from this turn to its end.
    Ending { first_turn: usize, text: String },
}
