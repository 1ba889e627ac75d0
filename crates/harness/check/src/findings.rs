//! What a check found, as records. Every judgement is made by now; the wording and the
//! JSON only put it into words.

use std::time::Duration;

use gridwalk::Pos;
use puzzle_replay::Recording;

use crate::answer::Answer;
use crate::choices::Detour;
use crate::rulebook::Rule;
use crate::state::{Write, WrongPart};
use crate::verdict::{Outcome, Verdict};

/// All that a check found.
pub struct Report {
    /// The first is the one to mend first. Empty if nothing failed.
    pub(crate) faults: Vec<Fault>,
    /// Why no rule was looked for.
    pub(crate) trouble: Option<Trouble>,
    /// What keeps a check without faults from being a pass.
    pub(crate) gaps: Gaps,
    /// How many inputs put each rule to the test.
    pub(crate) coverage: Vec<(Rule, usize)>,
    pub(crate) inputs: usize,
    pub(crate) runs: usize,
    pub(crate) seed: u64,
    pub(crate) out_of_budget: bool,
    pub(crate) reads_count: bool,
    /// Whether a failure went away when the program ran alone in a fresh process.
    pub(crate) needed_care: bool,
    pub(crate) slowest: Duration,
    pub(crate) most_memory: Option<u64>,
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

    /// For each fault: a name, the input and the right answer.
    pub fn counter_examples(&self) -> impl Iterator<Item = (&str, &str, &Answer)> {
        self.faults.iter().map(|fault| {
            (fault.rule().unwrap_or(fault.outcome.verdict.id()), &*fault.input, &fault.expected)
        })
    }
}

/// What is wrong with a program that fails for some other reason than a rule.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Trouble {
    /// None of its first runs ended.
    Hangs,
    IgnoresInput,
    ReadsTooMuch,
    /// It solves the puzzle of this name.
    OtherPuzzle(&'static str),
    FailsEverything,
}

#[derive(Default, PartialEq)]
pub(crate) struct Gaps {
    /// The rules that were not tested, or not in every way.
    pub(crate) rules: Vec<Rule>,
    /// Whether some sizes of input had too few runs. The largest come last.
    pub(crate) large_inputs: bool,
    pub(crate) too_few_inputs: bool,
    /// An input on which the program was still running, after so long, when the budget ended.
    pub(crate) unfinished: Option<(String, Duration)>,
}

impl Gaps {
    pub(crate) fn is_empty(&self) -> bool {
        *self == Self::default()
    }
}

/// One fault, with an input that shows it.
pub(crate) struct Fault {
    pub(crate) input: String,
    pub(crate) expected: Answer,
    pub(crate) outcome: Outcome,
    /// A different outcome of the same input.
    pub(crate) other_outcome: Option<Outcome>,
    pub(crate) blame: Option<Blame>,
    /// The first turn that is known to be wrong, which every form of the report gives.
    pub(crate) turn: Option<usize>,
    /// The situations of that turn; or of the whole game, if the turn is not known.
    pub(crate) in_play: Vec<usize>,
    /// The few of those situations that failures go with the most.
    pub(crate) hints: Vec<usize>,
    /// A cell in which the program's board is below 0, and its number, which was taken for 0.
    pub(crate) negative_cell: Option<(Pos, i64)>,
    /// The source line of the crash or the hang, and then those of the calls that led there.
    pub(crate) stack: Vec<u32>,
    /// The variables from which the program's state was read after that turn.
    pub(crate) variables: Vec<String>,
    /// The parts of it that are wrong, the main one first.
    pub(crate) differences: Vec<WrongPart>,
    /// The write that made that one wrong.
    pub(crate) write: Option<Write>,
    /// The other candidate of one choice that gives that state.
    pub(crate) choice: Option<Detour>,
    /// The right game.
    pub(crate) recording: Option<Recording>,
    /// The program's game, as far as it was read; or else that of a model, if that differs.
    pub(crate) other_game: Option<OtherGame>,
}

impl Fault {
    pub(crate) fn new(input: String, expected: Answer, outcome: Outcome) -> Self {
        Self {
            input,
            expected,
            outcome,
            other_outcome: None,
            blame: None,
            turn: None,
            in_play: Vec::new(),
            stack: Vec::new(),
            hints: Vec::new(),
            negative_cell: None,
            variables: Vec::new(),
            differences: Vec::new(),
            write: None,
            choice: None,
            recording: None,
            other_game: None,
        }
    }

    /// The id of the rule that it breaks, if that is known.
    pub(crate) fn rule(&self) -> Option<&'static str> {
        self.blame.as_ref().map(|blame| blame.rule.id)
    }

    pub(crate) fn evidence(&self) -> Option<&Evidence> {
        self.blame.as_ref().map(|blame| &blame.evidence)
    }

    /// The other game and the right one, and the turn in which they part.
    pub(crate) fn parting(&self) -> Option<(&OtherGame, &Recording, usize)> {
        Some((self.other_game.as_ref()?, self.recording.as_ref()?, self.turn?))
    }

    pub(crate) fn is_weak(&self) -> bool {
        !self.outcome.is_right && (self.blame.is_none() || self.other_outcome.is_some())
    }
}

/// The rule that a fault breaks, and how that is known.
pub(crate) struct Blame {
    pub(crate) rule: Rule,
    pub(crate) evidence: Evidence,
}

pub(crate) enum Evidence {
    /// The program did what `mistake` does, on so many of the inputs where that matters.
    ActsAsIf { mistake: usize, matches: Tally },
    /// It failed on next to no input without a situation.
    OnlyWhen(Need),
    /// It went wrong by a choice against the rule, on so many of the other failures that were asked.
    Chooses { agreement: Tally },
    /// On each of so many inputs with a wrong answer, all of its state was read, and was right.
    RightStates { inputs: usize },
    /// Each of the cases passes when it is sent alone.
    RightAlone,
}

/// A situation without which the program does not fail.
#[derive(Clone, Copy)]
pub(crate) struct Need {
    pub(crate) situation: usize,
    /// The failures among the trials that have it, and among those that lack it.
    pub(crate) with: Tally,
    pub(crate) without: Tally,
    /// If it is a measure, the least that the former measured.
    pub(crate) least: Option<usize>,
}

/// So many `hits` out of so many trials.
#[derive(Clone, Copy)]
pub(crate) struct Tally {
    pub(crate) hits: usize,
    pub(crate) of: usize,
}

/// A game that parts from the right one in the first wrong turn.
pub(crate) struct OtherGame {
    pub(crate) recording: Recording,
    /// Whether it is that of the mistakes which the program acts like, and was not read from it.
    pub(crate) is_model: bool,
    /// The step of the right game's turn in which the two first differ.
    pub(crate) step: usize,
}
