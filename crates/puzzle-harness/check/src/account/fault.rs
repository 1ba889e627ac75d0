//! One fault: what is behind it, then the run that shows it, the evidence and a picture.

use puzzle_words::say;

use super::Part::{self, Boards, Game, Heading, Sentence, Turn};
use super::names::rule_name;
use super::{Section, Teller};
use crate::findings::{Blame, Evidence, Fault, Picture, Trouble};
use crate::verdict::Verdict;

/// A headline, and the sentences that go on from it.
type Opening = (String, Vec<String>);

impl Teller<'_> {
    /// `number` counts from 1.
    pub(super) fn fault(&self, fault: &Fault, number: usize) -> Section {
        let (id, faults) = (fault.outcome.verdict.id(), self.report.faults.len());
        let lead = match number {
            1 => say!("check-verdict", id),
            _ => say!("check-later-verdict", number, faults, id),
        };
        let (headline, mut paragraphs) = match (&fault.board, &fault.blame) {
            (Some(board), Some(Blame { rule, .. })) => {
                (say!("check-breaks-rule", rule = rule_name(rule)), self.wrong_board(board, rule))
            }
            _ => {
                let (headline, sentences) = self.opening(fault);
                let parts = sentences.into_iter().map(Sentence).chain(self.last_line(fault));
                (headline, vec![parts.collect()])
            }
        };
        paragraphs.extend(self.run(fault));
        paragraphs.extend(fault.blame.as_ref().map(|blame| self.evidence(fault, blame)));
        match &fault.picture {
            // The right game is long, and one is enough to read.
            Some(Picture::Ending { .. }) if faults > 1 => {}
            Some(shown) => paragraphs.extend(picture(shown)),
            None => {}
        }
        Section { lead, headline, paragraphs }
    }

    fn opening(&self, fault: &Fault) -> Opening {
        match (&fault.blame, self.report.trouble) {
            (_, Some(trouble)) => self.trouble(trouble, fault),
            (Some(blame), _) => self.blame(blame, fault.is_weak()),
            (None, _) if fault.outcome.is_right => {
                (say!("check-noisy"), vec![say!("check-noisy-advice")])
            }
            (None, _) if self.is_plain() => (say!("check-differs"), Vec::new()),
            (None, _) => (say!("check-no-rule"), Vec::new()),
        }
    }

    fn trouble(&self, trouble: Trouble, fault: &Fault) -> Opening {
        let (headline, advice) = match trouble {
            Trouble::OtherPuzzle(name) => return (say!("check-other-puzzle", name), Vec::new()),
            Trouble::IgnoresInput if self.is_command() => {
                (say!("check-ignores-input"), say!("check-ignores-input-command-advice"))
            }
            Trouble::IgnoresInput => {
                (say!("check-ignores-input"), say!("check-ignores-input-advice"))
            }
            Trouble::ReadsTooMuch => {
                (say!("check-reads-too-much"), say!("check-reads-too-much-advice"))
            }
            Trouble::FailsEverything if fault.outcome.printed_right => {
                (say!("check-never-ends"), say!("check-never-ends-advice"))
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

    fn blame(&self, blame: &Blame, is_weak: bool) -> Opening {
        let (rule, statement) = (rule_name(blame.rule), self.statement(blame.rule));
        match blame.evidence {
            Evidence::ActsAsIf { what, .. } => (
                say!("check-acts-as-if", what = self.clue(what)),
                vec![say!("check-rule", rule), statement],
            ),
            _ if is_weak => (say!("check-weakly-blames", rule), vec![statement]),
            _ => (say!("check-blames", rule), vec![statement]),
        }
    }

    /// Where the program was when it crashed or was stopped.
    fn last_line(&self, fault: &Fault) -> Vec<Part> {
        let sentence = match fault.outcome.verdict {
            Verdict::Crash => say!("check-crashed-at"),
            Verdict::Timeout | Verdict::MemoryLimit => say!("check-stopped-at"),
            _ => return Vec::new(),
        };
        fault.line.map_or(Vec::new(), |line| vec![Sentence(sentence), self.code(line)])
    }
}

fn picture(picture: &Picture) -> Vec<Vec<Part>> {
    match picture {
        Picture::Ending { first_turn, text } => {
            let heading =
                if *first_turn == 1 { say!("check-game") } else { say!("check-game-end") };
            vec![vec![Heading(heading), Game(text.clone())]]
        }
        Picture::Parting { turn, key, right, wrong, scenes } => {
            let [by_the_rules, _] = &**scenes;
            let boards = [
                (say!("check-as-it-acts"), wrong.clone()),
                (say!("check-by-rules"), right.clone()),
            ];
            vec![
                vec![Heading(say!("check-games-part", turn)), Turn(by_the_rules.sentences.clone())],
                vec![Boards(boards), Sentence(key.clone())],
            ]
        }
    }
}
