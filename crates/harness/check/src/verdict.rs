//! What one run of a program amounts to.

use std::time::Duration;

use puzzle_golden::output::{printed, tail, without_case_numbers};
use solution_runner::{End, Run};

use crate::answer::{Answer, Form};
use crate::last_words::last_words;
use crate::protocol::Protocol;

/// How many lines of each of a program's outputs are kept, beside those that a long answer has.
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
    pub(crate) fn id(self) -> &'static str {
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
    pub(crate) fn is_overload(self) -> bool {
        matches!(self, Self::Timeout | Self::MemoryLimit)
    }
}

/// A run, held to the right answer.
#[derive(Clone, Debug)]
pub(crate) struct Outcome {
    pub(crate) verdict: Verdict,
    pub(crate) end: End,
    /// The words that it gave as its answer, if it finished and there are such.
    pub(crate) answer: Option<String>,
    /// Whether it finished with the right answer, whatever else it printed.
    pub(crate) is_right: bool,
    /// Whether it had printed the right answer, however it ended.
    pub(crate) printed_right: bool,
    /// Why the puzzle's own judge refuses what it printed, if it has one.
    pub(crate) refusal: Option<String>,
    /// The ends of what it printed.
    pub(crate) stdout: Vec<String>,
    pub(crate) stderr: Vec<String>,
    /// How many lines of standard output came before those.
    pub(crate) lines_cut: usize,
    /// What it said as it crashed.
    pub(crate) last_words: Vec<String>,
    pub(crate) time: Duration,
    pub(crate) memory: Option<u64>,
}

impl Outcome {
    pub(crate) fn new(run: &Run, right: &Answer, protocol: Protocol) -> Self {
        let Answer { expected, form } = right;
        let shown = printed(run);
        let bare = if protocol.counted { without_case_numbers(&shown) } else { shown.clone() };
        let mut refusal = None;
        let (answer, printed_right, is_well_formed) = match form {
            Form::Numbers | Form::Series { .. } => {
                let answer = protocol.answer(&bare, right);
                let is_right = answer.as_ref().is_some_and(|given| right.is(given));
                let is_alone = answer
                    .as_ref()
                    .is_some_and(|given| bare.split_whitespace().eq(given.split_whitespace()));
                let is_laid_out = || expected.compare(&bare, false).is_ok();
                (answer, is_right, is_alone && (!is_right || is_laid_out()))
            }
            Form::Text => {
                let why_not = expected.compare(&shown, protocol.counted).err();
                let is_right = why_not.is_none();
                refusal = why_not.filter(|_| right.is_judged());
                (Some(if is_right { right.to_string() } else { bare }), is_right, true)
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
        let answer_lines = right.text().lines().count();
        let stdout = tail(shown.as_bytes(), KEPT_LINES + answer_lines.saturating_sub(1));
        Self {
            verdict,
            end: run.end,
            answer: answer.filter(|_| finished),
            is_right: finished && printed_right,
            printed_right,
            refusal: refusal.filter(|_| finished),
            lines_cut: shown.trim_end().lines().count().saturating_sub(stdout.len()),
            stdout,
            stderr: tail(&run.stderr, KEPT_LINES),
            last_words: if verdict == Verdict::Crash {
                last_words(&run.stderr)
            } else {
                Vec::new()
            },
            time: run.time,
            memory: run.memory,
        }
    }

    pub(crate) fn passed(&self) -> bool {
        self.verdict == Verdict::NoDifference
    }

    /// Whether it finished with the `expected` answer on lines of its own, after any debug prints.
    /// One of several numbers on a line may be right by luck.
    pub(crate) fn ends_with(&self, expected: &Answer) -> bool {
        let last_line = self.stdout.last().map(|line| line.trim());
        self.passed() || (self.is_right && last_line == expected.text().lines().last())
    }

    /// Whether two runs failed in the same kind of way.
    pub(crate) fn is_like(&self, other: &Self) -> bool {
        let both_overload = self.verdict.is_overload() && other.verdict.is_overload();
        both_overload || (self.verdict, self.is_right) == (other.verdict, other.is_right)
    }

    /// Whether two runs on one input came to the same.
    pub(crate) fn repeats(&self, other: &Self) -> bool {
        self.is_like(other) && self.answer == other.answer
    }

    /// Whether the answer is right, but not all that it printed.
    pub(crate) fn is_noisy(&self) -> bool {
        self.is_right && self.verdict == Verdict::BadOutput
    }

    /// Whether it printed the right answer and no more, but as `13.0`.
    pub(crate) fn has_fraction(&self) -> bool {
        let words = || self.stdout.iter().flat_map(|line| line.split_whitespace());
        let whole = words().map(|word| word.split_once('.').map_or(word, |(whole, _)| whole));
        self.is_noisy()
            && words().any(|word| word.contains(".0"))
            && self.answer.as_ref().is_some_and(|answer| whole.eq(answer.split(' ')))
    }
}
