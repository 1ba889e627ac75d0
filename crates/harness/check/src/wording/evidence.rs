//! Why a rule is named; or, if none is, what happens where the program goes wrong.

use puzzle_words::say;

use super::Part::{self, List, Sentence};
use super::ReportWriter;
use crate::findings::{Blame, Evidence, Fault, Need, Tally};
use crate::rulebook::causes;

impl ReportWriter<'_> {
    pub(super) fn evidence(&self, fault: &Fault, Blame { rule, evidence }: &Blame) -> Vec<Part> {
        let mut sentences = vec![match *evidence {
            Evidence::ActsAsIf { matches: Tally { hits, of }, .. } => {
                return vec![Sentence(say!("evidence-acts-as-if", hits, of, others = of - hits))];
            }
            Evidence::OnlyWhen(Need { with: Tally { hits, of }, without, .. }) => {
                let Tally { hits: strays, of: without } = without;
                if fault.outcome.verdict.is_overload() {
                    say!("evidence-stopped-when", hits, of, strays, without)
                } else {
                    say!("evidence-only-when", hits, of, strays, without)
                }
            }
            Evidence::Chooses { agreement: Tally { hits, of } } => {
                say!("evidence-chooses", hits, of)
            }
            Evidence::RightStates { inputs } => say!("evidence-right-states", inputs),
            Evidence::RightAlone => say!("evidence-right-alone"),
        }];
        if let Evidence::OnlyWhen(Need { situation, least: Some(least), .. }) = *evidence
            && let Some(threshold) = self.book.situations[situation].threshold
        {
            sentences.push(say!("evidence-measure", threshold, least));
        }
        sentences.extend(
            causes(*rule).map(|causes| say!("check-causes", causes = self.book.say(&causes))),
        );
        sentences.into_iter().map(Sentence).collect()
    }

    /// The likeliest situations of the first wrong turn, for a fault that has no rule.
    pub(super) fn hints(&self, fault: &Fault) -> Vec<Part> {
        if fault.hints.is_empty() {
            return Vec::new();
        }
        let situations = fault.hints.iter().map(|&situation| {
            let situation = &self.book.situations[situation];
            let rule = self.book.rule(situation.rule).unwrap_or(situation.rule.into());
            let rule = self.short_rule_name(rule);
            say!("check-situation", what = self.book.say(&situation.words), rule)
        });
        let heading = match fault.turn {
            Some(turn) => say!("check-in-play", turn),
            None => say!("check-in-play-anywhere"),
        };
        vec![Sentence(heading), List(situations.collect())]
    }
}
