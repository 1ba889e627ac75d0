//! The input on which a program fails, and what it did with it.

use puzzle_words::say;
use solution_runner::{End, OUTPUT_CAP};

use super::Part::{self, Answers, Heading, Input, Output, Sentence};
use super::ReportWriter;
use crate::findings::{Fault, Trouble};
use crate::protocol::numbers;
use crate::verdict::{Outcome, Verdict};

/// The run of a fault, in pieces. Any may be empty.
pub(crate) struct RunText {
    pub(crate) input: Vec<Part>,
    /// Both answers, and why a puzzle's own judge refuses the program's.
    pub(crate) answers: Vec<Part>,
    /// What it said as it crashed.
    pub(crate) last_words: Vec<Part>,
    /// Whether `stderr` has those too. A long stack may follow them.
    pub(crate) are_words_in_stderr: bool,
    pub(crate) stdout: Vec<Part>,
    pub(crate) stderr: Vec<Part>,
    /// What else it did with the same input.
    pub(crate) variation: Vec<Part>,
}

impl ReportWriter<'_> {
    pub(super) fn run(&self, fault: &Fault) -> RunText {
        let outcome = &fault.outcome;
        let answers = Answers([
            (say!("check-expected"), fault.expected.to_string()),
            (say!("check-actual"), self.actual(outcome)),
        ]);
        let printed = |label, lines: &[String]| match lines {
            [] => Vec::new(),
            _ => vec![Sentence(label), Output(lines.into())],
        };
        let variation = |other| {
            [
                Heading(say!("check-varies")),
                Sentence(say!("check-other-run", actual = self.actual(other))),
                Sentence(say!("check-varies-advice")),
            ]
        };
        RunText {
            input: vec![Sentence(say!("check-input")), Input(fault.input.clone())],
            answers: [answers].into_iter().chain(outcome.refusal.clone().map(Sentence)).collect(),
            last_words: printed(say!("check-last-words"), &outcome.last_words),
            are_words_in_stderr: outcome
                .last_words
                .iter()
                .all(|line| outcome.stderr.contains(line)),
            stdout: match outcome.verdict {
                Verdict::WrongAnswer => Vec::new(),
                _ => printed(say!("check-stdout"), &outcome.stdout),
            },
            stderr: printed(say!("check-stderr"), &outcome.stderr),
            variation: fault.other_outcome.iter().flat_map(variation).collect(),
        }
    }

    /// The program's answer, or what came in its place.
    fn actual(&self, outcome: &Outcome) -> String {
        let time = outcome.time;
        let is_right = outcome.printed_right;
        match outcome.end {
            End::TimedOut if is_right => say!("actual-right-then-timeout", time),
            End::TimedOut => say!("actual-timeout", time),
            End::Crashed(crash) if is_right => {
                say!("actual-right-then-crash", crash)
            }
            End::Crashed(crash) => say!("actual-crash", crash),
            End::Flooded => say!("actual-flood", mebibytes = OUTPUT_CAP >> 20),
            End::OutOfMemory => {
                let allowed = self.program_info.allowance.map(|allowance| allowance.megabytes);
                match (outcome.memory.map(|bytes| bytes >> 20), allowed) {
                    (Some(used), Some(allowed)) => say!("actual-memory-used", used, allowed),
                    (None, Some(allowed)) => say!("actual-memory-over", allowed),
                    (_, None) => say!("actual-memory"),
                }
            }
            End::Finished if outcome.stdout.is_empty() => say!("actual-nothing"),
            End::Finished if outcome.verdict != Verdict::BadOutput || outcome.has_fraction() => {
                outcome.stdout.join("\n")
            }
            End::Finished => match &outcome.answer {
                Some(_) if self.report.trouble == Some(Trouble::FailsEverything) => {
                    say!("actual-no-answer")
                }
                Some(answer) => say!("actual-with-text", answer),
                None if outcome.stdout.iter().any(|line| numbers(line).next().is_some()) => {
                    say!("actual-too-few-numbers")
                }
                None => say!("actual-only-text"),
            },
        }
    }
}
