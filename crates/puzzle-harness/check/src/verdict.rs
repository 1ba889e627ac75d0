//! What one run of a program amounts to.

use std::time::Duration;

use puzzle_golden::output::{compare, printed, tail, without_case_numbers};
use solution_runner::{End, Run};

use super::protocol::Protocol;
use super::subject::Answer;

/// How many lines of each of a program's outputs are kept.
const KEPT_LINES: usize = 8;

/// What a judge would say.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Verdict {
    /// All is right.
    NoDifference,
    /// It gave another answer.
    WrongAnswer,
    /// It ended badly.
    Crash,
    /// It took too long.
    Timeout,
    /// It took too much memory.
    MemoryLimit,
    /// It printed something other than an answer.
    BadOutput,
    /// Of a whole check, and never of one run: nothing failed, but too little was tested.
    Inconclusive,
}

impl Verdict {
    pub(super) fn id(self) -> &'static str {
        match self {
            Self::NoDifference => "no-difference",
            Self::WrongAnswer => "wrong-answer",
            Self::Crash => "crash",
            Self::Timeout => "timeout",
            Self::MemoryLimit => "memory-limit",
            Self::BadOutput => "bad-output",
            Self::Inconclusive => "inconclusive",
        }
    }

    /// Whether the program was stopped for doing too much work.
    pub(super) fn is_overload(self) -> bool {
        matches!(self, Self::Timeout | Self::MemoryLimit)
    }
}

/// A run, held to the right answer.
#[derive(Clone, Debug)]
pub(super) struct Outcome {
    pub(super) verdict: Verdict,
    pub(super) end: End,
    /// The number that it gave as its answer, if it finished and there is one.
    pub(super) answer: Option<i64>,
    /// Whether it finished with the right answer, whatever else it printed.
    pub(super) is_right: bool,
    /// Whether it had printed the right answer, however it ended.
    pub(super) printed_right: bool,
    /// The ends of what it printed.
    pub(super) stdout: Vec<String>,
    pub(super) stderr: Vec<String>,
    pub(super) time: Duration,
    pub(super) memory: Option<u64>,
}

impl Outcome {
    pub(super) fn new(run: &Run, expected: &Answer, protocol: Protocol) -> Self {
        let shown = printed(run);
        let bare = if protocol.counted { without_case_numbers(&shown) } else { shown.clone() };
        let (answer, printed_right, is_well_formed) = match expected {
            Answer::Number(expected) => {
                let answer = protocol.answer(&bare);
                let is_alone = answer.is_some_and(|n| compare(&n.to_string(), &bare).is_ok());
                (answer, answer == Some(*expected), is_alone)
            }
            Answer::Text(expected) => {
                let expected =
                    if protocol.counted { &without_case_numbers(expected) } else { expected };
                (None, compare(expected, &bare).is_ok(), true)
            }
        };
        let verdict = match run.end {
            End::TimedOut => Verdict::Timeout,
            End::OutOfMemory => Verdict::MemoryLimit,
            End::Crashed(_) => Verdict::Crash,
            End::Finished if is_well_formed && printed_right => Verdict::NoDifference,
            End::Finished if is_well_formed => Verdict::WrongAnswer,
            End::Finished | End::Flooded => Verdict::BadOutput,
        };
        let finished = run.end == End::Finished;
        Self {
            verdict,
            end: run.end,
            answer: answer.filter(|_| finished),
            is_right: finished && printed_right,
            printed_right,
            stdout: tail(shown.as_bytes(), KEPT_LINES),
            stderr: tail(&run.stderr, KEPT_LINES),
            time: run.time,
            memory: run.memory,
        }
    }

    pub(super) fn passed(&self) -> bool {
        self.verdict == Verdict::NoDifference
    }

    /// Whether two runs failed in the same kind of way.
    pub(super) fn is_like(&self, other: &Self) -> bool {
        let both_overload = self.verdict.is_overload() && other.verdict.is_overload();
        both_overload || (self.verdict, self.is_right) == (other.verdict, other.is_right)
    }

    /// Whether two runs on one input came to the same.
    pub(super) fn repeats(&self, other: &Self) -> bool {
        let same_text = self.verdict != Verdict::WrongAnswer || self.stdout == other.stdout;
        self.is_like(other) && self.answer == other.answer && same_text
    }

    /// Whether the answer is right, but not all that it printed.
    pub(super) fn is_noisy(&self) -> bool {
        self.is_right && self.verdict == Verdict::BadOutput
    }
}
