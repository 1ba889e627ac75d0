//! Why a rule is named; or, if none is, what happens where the program goes wrong.

use puzzle_words::say;

use super::Part::{self, Input, List, Sentence};
use super::ReportWriter;
use crate::findings::{Blame, Evidence, Fault, Tally};
use crate::rulebook::causes;

impl ReportWriter<'_> {
    pub(super) fn evidence(&self, fault: &Fault, Blame { rule, evidence }: &Blame) -> Vec<Part> {
        let causes = causes(*rule).map(|causes| self.book.say(&causes));
        let causes = causes.map(|causes| Sentence(say!("check-causes", causes)));
        match evidence {
            &Evidence::ActsAsIf { matches: Tally { hits, of }, .. } => {
                vec![Sentence(say!("evidence-acts-as-if", hits, of, others = of - hits))]
            }
            &Evidence::OnlyWhen { need, ref twin } => {
                let Tally { hits, of } = need.with;
                let Tally { hits: strays, of: without } = need.without;
                let measure = self.book.situations[need.situation].threshold.zip(need.least);
                let measure = measure
                    .map(|(threshold, least)| Sentence(say!("evidence-measure", threshold, least)));
                let counts = Sentence(if fault.outcome.verdict.is_overload() {
                    say!("evidence-stopped-when", hits, of, strays, without)
                } else {
                    say!("evidence-only-when", hits, of, strays, without)
                });
                let twin = twin
                    .iter()
                    .flat_map(|twin| [Sentence(say!("evidence-twin")), Input(twin.clone())]);
                [counts].into_iter().chain(measure).chain(twin).chain(causes).collect()
            }
            &Evidence::Chooses { agreement: Tally { hits, of } } => {
                [Sentence(say!("evidence-chooses", hits, of))].into_iter().chain(causes).collect()
            }
            Evidence::RightBoards { inputs } => [Sentence(say!("evidence-right-boards", inputs))]
                .into_iter()
                .chain(causes)
                .collect(),
            Evidence::RightAlone => {
                [Sentence(say!("evidence-right-alone"))].into_iter().chain(causes).collect()
            }
        }
    }

    /// The likeliest situations of the first wrong turn, for a fault that has no rule.
    pub(super) fn hints(&self, fault: &Fault) -> Vec<Part> {
        if fault.hints.is_empty() {
            return Vec::new();
        }
        let situations = fault.hints.iter().map(|&situation| {
            let situation = &self.book.situations[situation];
            let rule = self.book.rule(situation.rule).unwrap_or(situation.rule.into());
            let rule = self.book.short_rule_name(rule);
            say!("check-situation", what = self.book.say(&situation.words), rule)
        });
        let heading = match fault.turn {
            Some(turn) => say!("check-in-play", turn),
            None => say!("check-in-play-anywhere"),
        };
        vec![Sentence(heading), List(situations.collect())]
    }
}
