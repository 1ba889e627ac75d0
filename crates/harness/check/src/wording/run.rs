//! What a program did with the input on which it fails.

use puzzle_words::say;
use solution_runner::{End, OUTPUT_CAP};

use super::Part::{self, Answers, Heading, Sentence};
use super::ReportWriter;
use crate::findings::{Fault, Trouble};
use crate::protocol::numbers;
use crate::verdict::{Outcome, Verdict};

impl ReportWriter<'_> {
    /// Both answers, and why a puzzle's own judge refuses the program's.
    pub(super) fn answers(&self, Fault { expected, outcome, .. }: &Fault) -> Vec<Part> {
        let answers = Answers([
            (say!("check-expected"), expected.to_string()),
            (say!("check-actual"), self.actual(outcome)),
        ]);
        [answers].into_iter().chain(outcome.refusal.clone().map(Sentence)).collect()
    }

    pub(super) fn variation(&self, other: &Outcome) -> [Part; 3] {
        [
            Heading(say!("check-varies")),
            Sentence(say!("check-other-run", actual = self.actual(other))),
            Sentence(say!("check-varies-advice")),
        ]
    }

    /// The program's answer, or what came in its place.
    fn actual(&self, outcome: &Outcome) -> String {
        let time = outcome.time;
        let is_right = outcome.printed_right;
        match outcome.end {
            End::TimedOut if is_right => say!("actual-right-then-timeout", time),
            End::TimedOut => say!("actual-timeout", time),
            End::Crashed(crash) if is_right => say!("actual-right-then-crash", crash),
            End::Crashed(crash) => say!("actual-crash", crash),
            End::Flooded => say!("actual-flood", mebibytes = OUTPUT_CAP >> 20),
            End::OutOfMemory => {
                let allowed = self.allowance.map(|allowance| allowance.megabytes);
                match (outcome.memory.map(|bytes| bytes >> 20), allowed) {
                    (Some(used), Some(allowed)) => say!("actual-memory-used", used, allowed),
                    (None, Some(allowed)) => say!("actual-memory-over", allowed),
                    (_, None) => say!("actual-memory"),
                }
            }
            End::Finished if outcome.stdout.is_empty() => say!("actual-nothing"),
            End::Finished if outcome.verdict != Verdict::BadOutput || outcome.has_fraction() => {
                let kept = outcome.stdout.join("\n");
                match outcome.lines_cut {
                    0 => kept,
                    lines => format!("{}\n{kept}", say!("actual-lines-cut", lines)),
                }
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
