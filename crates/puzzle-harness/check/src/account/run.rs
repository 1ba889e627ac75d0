//! The input on which a program fails, and what it did with it.

use puzzle_words::say;
use solution_runner::{End, OUTPUT_CAP};

use super::Part::{self, Answers, Heading, Input, Output, Sentence};
use super::Teller;
use crate::findings::Fault;
use crate::protocol::numbers;
use crate::verdict::{Outcome, Verdict};

impl Teller<'_> {
    pub(super) fn run(&self, fault: &Fault) -> Vec<Vec<Part>> {
        let outcome = &fault.outcome;
        let answers = Answers([
            (say!("check-expected"), fault.expected.to_string()),
            (say!("check-actual"), self.actual(outcome)),
        ]);
        let mut parts = vec![Sentence(say!("check-input")), Input(fault.input.clone()), answers];
        parts.extend(outcome.refusal.clone().map(Sentence));
        if outcome.verdict != Verdict::WrongAnswer && !outcome.stdout.is_empty() {
            parts.extend([Sentence(say!("check-stdout")), Output(outcome.stdout.clone())]);
        }
        if !outcome.stderr.is_empty() {
            parts.extend([Sentence(say!("check-stderr")), Output(outcome.stderr.clone())]);
        }
        let variation = fault.other_outcome.as_ref().map(|other| {
            vec![
                Heading(say!("check-varies")),
                Sentence(say!("check-other-run", actual = self.actual(other))),
                Sentence(say!("check-varies-advice")),
            ]
        });
        [parts].into_iter().chain(variation).collect()
    }

    /// The program's answer, or what came in its place.
    fn actual(&self, outcome: &Outcome) -> String {
        let (time, is_right) = (outcome.time, outcome.printed_right);
        match outcome.end {
            End::TimedOut if is_right => say!("actual-right-then-timeout", time),
            End::TimedOut => say!("actual-timeout", time),
            End::Crashed(crash) if is_right => {
                say!("actual-right-then-crash", crash)
            }
            End::Crashed(crash) => say!("actual-crash", crash),
            End::Flooded => say!("actual-flood", mebibytes = OUTPUT_CAP >> 20),
            End::OutOfMemory => {
                let allowed = self.particulars.allowance.map(|allowance| allowance.megabytes);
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
                Some(_) if is_right => say!("actual-right-with-text"),
                Some(answer) => say!("actual-with-text", answer),
                None if outcome.stdout.iter().any(|line| numbers(line).next().is_some()) => {
                    say!("actual-too-few-numbers")
                }
                None => say!("actual-only-text"),
            },
        }
    }
}
