//! What one run of a program amounts to.

use std::time::Duration;

use solution_runner::{End, Run};

use super::subject::Answer;
use crate::output::{compare, printed, tail};

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) enum Verdict {
    NoDifference,
    WrongAnswer,
    Crash,
    Timeout,
    BadOutput,
}

impl Verdict {
    pub(super) fn id(self) -> &'static str {
        match self {
            Self::NoDifference => "no-difference",
            Self::WrongAnswer => "wrong-answer",
            Self::Crash => "crash",
            Self::Timeout => "timeout",
            Self::BadOutput => "bad-output",
        }
    }
}

/// A run, held to the right answer.
#[derive(Clone, Debug)]
pub(super) struct Outcome {
    pub(super) verdict: Verdict,
    pub(super) end: End,
    /// The number on the last line, if it exited normally and there is one.
    pub(super) answer: Option<i64>,
    /// Whether that is the right answer, whatever came before it.
    pub(super) is_right: bool,
    /// The ends of what it printed.
    pub(super) stdout: Vec<String>,
    pub(super) stderr: Vec<String>,
    pub(super) time: Duration,
}

impl Outcome {
    pub(super) fn new(run: &Run, expected: &Answer, numbered: bool) -> Self {
        let text = printed(run);
        let (before, last) = text.trim().rsplit_once('\n').unwrap_or(("", text.trim()));
        let last = if numbered { last.strip_prefix("#1 ").unwrap_or("") } else { last };
        let exited = run.end == End::Finished;
        // A print without a line end leaves its text on the answer's line.
        let answer = last
            .split_whitespace()
            .next_back()
            .and_then(|word| word.parse().ok())
            .filter(|_| exited);
        let is_alone =
            before.is_empty() && answer.is_some_and(|n: i64| n.to_string() == last.trim());
        let (is_right, is_alone, answer) = match expected {
            Answer::Number(expected) => (answer == Some(*expected), is_alone, answer),
            Answer::Text(expected) => (exited && compare(expected, &text).is_ok(), exited, None),
        };
        let verdict = match run.end {
            End::TimedOut => Verdict::Timeout,
            End::Crashed(_) | End::OutOfMemory => Verdict::Crash,
            _ if !is_alone => Verdict::BadOutput,
            _ if is_right => Verdict::NoDifference,
            _ => Verdict::WrongAnswer,
        };
        let (stdout, stderr) = (tail(text.as_bytes(), 8), tail(&run.stderr, 8));
        Self { verdict, end: run.end, answer, is_right, stdout, stderr, time: run.time }
    }

    /// Whether two runs failed in the same kind of way.
    pub(super) fn is_like(&self, other: &Self) -> bool {
        (self.verdict, self.is_right) == (other.verdict, other.is_right)
    }

    /// Whether the last line is right, but not all that it printed.
    pub(super) fn is_noisy(&self) -> bool {
        self.is_right && self.verdict == Verdict::BadOutput
    }
}
