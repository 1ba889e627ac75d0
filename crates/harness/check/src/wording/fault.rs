//! One fault: what is behind it, the run that shows it, the evidence and a picture.

use puzzle_words::say;

use super::Part::{self, Input, Output, Sentence};
use super::{ReportWriter, turn};
use crate::findings::{Blame, Evidence, Fault, Need, Trouble};
use crate::rulebook::statement;
use crate::verdict::Verdict;

/// A fault in pieces, which a terminal and a page each put in an order of their own. Any may be empty.
pub(crate) struct FaultText {
    pub(crate) lead: String,
    pub(crate) headline: String,
    /// The rule that is broken, or else some advice; and where the program crashed or was stopped.
    pub(crate) cause: Vec<Part>,
    /// The first wrong turn, and what is wrong in it.
    pub(crate) wrong_turn: Vec<Part>,
    pub(crate) input: Vec<Part>,
    pub(crate) answers: Vec<Part>,
    /// What it said as it crashed.
    pub(crate) last_words: Vec<Part>,
    pub(crate) stdout: Vec<Part>,
    pub(crate) stderr: Vec<Part>,
    /// What else it did with the same input.
    pub(crate) variation: Vec<Part>,
    pub(crate) evidence: Vec<Part>,
    /// The paragraphs that draw the game in text.
    pub(crate) picture: Vec<Vec<Part>>,
}

/// A headline, and the sentences that go on from it.
type Opening = (String, Vec<String>);

impl ReportWriter<'_> {
    /// `number` counts from 1.
    pub(crate) fn fault(&self, fault: &Fault, number: usize) -> FaultText {
        let outcome = &fault.outcome;
        let id = outcome.verdict.id();
        let (headline, sentences) = self.opening(fault);
        let mut cause: Vec<_> = sentences.into_iter().map(Sentence).collect();
        if outcome.verdict == Verdict::Crash {
            cause.extend(self.stack(say!("check-crashed-at"), &fault.stack));
        } else if outcome.verdict.is_overload() {
            cause.extend(self.stack(say!("check-stopped-at"), &fault.stack));
        }
        let printed = |label, lines: &[String]| match lines {
            [] => Vec::new(),
            _ => vec![Sentence(label), Output(lines.into())],
        };
        // The right game is long, and one is enough to read.
        let right_game = || {
            let recording = fault.recording.as_ref().filter(|_| number == 1)?;
            Some(vec![turn::right_game(recording, fault.turn)])
        };
        FaultText {
            lead: match number {
                1 => say!("check-verdict", id),
                _ => say!("check-later-verdict", number, faults = self.report.faults.len(), id),
            },
            headline,
            cause,
            wrong_turn: self.wrong_turn(fault),
            input: vec![Sentence(say!("check-input")), Input(fault.input.clone())],
            answers: self.answers(fault),
            last_words: printed(say!("check-last-words"), &outcome.last_words),
            stdout: match outcome.verdict {
                Verdict::WrongAnswer => Vec::new(),
                _ => printed(say!("check-stdout"), &outcome.stdout),
            },
            stderr: printed(say!("check-stderr"), &outcome.stderr),
            variation: fault.other_outcome.iter().flat_map(|other| self.variation(other)).collect(),
            evidence: match &fault.blame {
                Some(blame) => self.evidence(fault, blame),
                None => self.hints(fault),
            },
            picture: turn::parting(fault).or_else(right_game).unwrap_or_default(),
        }
    }

    fn opening(&self, fault: &Fault) -> Opening {
        match (&fault.blame, self.report.trouble) {
            (_, Some(trouble)) => self.trouble(trouble, fault),
            (Some(blame), _) => self.blame(blame),
            (None, _) if fault.outcome.has_fraction() => {
                (say!("check-fraction"), vec![say!("check-fraction-advice")])
            }
            (None, _) if fault.outcome.is_right => {
                // Where other answers are wrong, this one may be a debug print that is right by luck.
                let is_sure = self.report.faults.len() == 1;
                let headline =
                    if is_sure { say!("check-noisy") } else { say!("check-prints-more") };
                (headline, vec![say!("check-noisy-advice")])
            }
            (None, _) if self.is_plain() => (say!("check-differs"), Vec::new()),
            (None, _) if !fault.differences.is_empty() => {
                (say!("check-wrong-state", turn = fault.turn.unwrap_or(0)), Vec::new())
            }
            (None, _) => (say!("check-no-rule"), Vec::new()),
        }
    }

    fn trouble(&self, trouble: Trouble, fault: &Fault) -> Opening {
        let (headline, advice) = match trouble {
            Trouble::OtherPuzzle(name) => return (say!("check-other-puzzle", name), Vec::new()),
            Trouble::IgnoresInput if self.listing.is_none() => {
                (say!("check-ignores-input"), say!("check-ignores-input-command-advice"))
            }
            Trouble::IgnoresInput => {
                (say!("check-ignores-input"), say!("check-ignores-input-advice"))
            }
            Trouble::ReadsTooMuch => {
                (say!("check-reads-too-much"), say!("check-reads-too-much-advice"))
            }
            Trouble::Hangs | Trouble::FailsEverything if fault.outcome.printed_right => {
                (say!("check-never-ends"), say!("check-never-ends-advice"))
            }
            Trouble::Hangs => {
                (say!("check-hangs"), say!("check-hangs-advice", inputs = self.report.inputs))
            }
            Trouble::FailsEverything if fault.outcome.verdict == Verdict::BadOutput => {
                (say!("check-unreadable"), say!("check-unreadable-advice"))
            }
            Trouble::FailsEverything => (
                say!("check-fails-all", inputs = self.report.inputs),
                say!("check-fails-all-advice"),
            ),
        };
        (headline, vec![advice])
    }

    fn blame(&self, Blame { rule, evidence }: &Blame) -> Opening {
        let book = self.book;
        let headline = match *evidence {
            Evidence::ActsAsIf { mistake, matches } => {
                let what = book.say(&book.mistakes[mistake].words);
                say!("check-acts-as-if", others = matches.of - matches.hits, what)
            }
            Evidence::OnlyWhen(Need { situation, without, .. }) => {
                let what = book.say(&book.situations[situation].words);
                let faults = self.report.faults.len();
                say!("check-only-when", strays = without.hits, faults, what)
            }
            Evidence::Chooses { .. } => say!("check-chooses"),
            Evidence::RightStates { .. } => say!("check-right-states"),
            Evidence::RightAlone => say!("check-right-alone"),
        };
        let name = say!("check-rule", rule = self.rule_name(*rule));
        (headline, vec![name, book.say(&statement(*rule))])
    }
}
