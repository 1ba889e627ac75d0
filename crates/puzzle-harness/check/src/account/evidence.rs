//! Why a rule is blamed, how it is usually broken, and which others fit.

use puzzle_words::say;

use super::Part::{self, Sentence};
use super::Teller;
use crate::evidence::Tally;
use crate::findings::{Blame, Evidence, Fault, Inputs};
use crate::subject::Kind;

impl Teller<'_> {
    pub(super) fn evidence(&self, fault: &Fault, blame: &Blame) -> Vec<Part> {
        let mut sentences = self.grounds(&blame.evidence);
        // A what-if or a line has already said more than a list of habits could.
        if !matches!(blame.evidence, Evidence::ActsAsIf { .. }) && fault.line.is_none() {
            sentences.push(say!("check-causes", causes = self.causes(blame.rule)));
        }
        let rules: Vec<_> = blame.rivals.iter().map(|id| self.mention(id)).collect();
        match fault.board {
            _ if rules.is_empty() => {}
            Some(_) => sentences.push(say!("check-other-signs", rules)),
            None => sentences.push(say!("check-rivals", rules)),
        }
        sentences.into_iter().map(Sentence).collect()
    }

    fn grounds(&self, evidence: &Evidence) -> Vec<String> {
        match *evidence {
            Evidence::ActsAsIf { matches: Tally { hits, of }, .. } => {
                vec![say!("evidence-acts-as-if", hits, of)]
            }
            Evidence::Boards { wrong, read, setting: None } => {
                vec![say!("evidence-boards", wrong, read)]
            }
            Evidence::Boards { wrong, read, setting: Some(setting) } => {
                vec![say!("evidence-boards-in-setting", wrong, read, setting = self.clue(setting))]
            }
            Evidence::RightAlone => vec![say!("evidence-right-alone")],
            Evidence::Separation { ref inputs, setting, with, without } => {
                let setting =
                    setting.map(|what| say!("evidence-setting", setting = self.clue(what)));
                [self.separation(inputs, with, without)].into_iter().chain(setting).collect()
            }
        }
    }

    fn separation(&self, inputs: &Inputs, with: Tally, without: Tally) -> String {
        let Tally { hits, of } = with;
        let Tally { hits: other_hits, of: others } = without;
        match *inputs {
            Inputs::Exercising(id) => {
                say!("evidence-rule", hits, of, rule = self.mention(id), other_hits, others)
            }
            Inputs::Clued { clue, broad } => {
                let what = self.clue(clue.what);
                match clue.kind {
                    Kind::WhatIf if broad => {
                        say!("evidence-game", hits, of, what, other_hits, others)
                    }
                    Kind::WhatIf => say!("evidence-answer", hits, of, what, other_hits, others),
                    _ => say!("evidence-event", hits, of, what, other_hits, others),
                }
            }
        }
    }
}
