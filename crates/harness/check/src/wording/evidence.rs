//! Why a rule is named; or, if none is, what happens where the program goes wrong.

use puzzle_words::say;

use super::Part::{self, Input, List, Sentence};
use super::{ReportWriter, short_rule_name};
use crate::findings::{Blame, Evidence, Fault, Tally};

impl ReportWriter<'_> {
    pub(super) fn evidence(&self, fault: &Fault, Blame { rule, evidence }: &Blame) -> Vec<Part> {
        let [_, causes] = rule.words();
        let causes = Sentence(say!("check-causes", causes = self.book.say(&causes)));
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
                [counts].into_iter().chain(measure).chain(twin).chain([causes]).collect()
            }
            &Evidence::Chooses { agreement: Tally { hits, of } } => {
                vec![Sentence(say!("evidence-chooses", hits, of)), causes]
            }
            Evidence::RightBoards { inputs } => {
                vec![Sentence(say!("evidence-right-boards", inputs)), causes]
            }
            Evidence::RightAlone => vec![Sentence(say!("evidence-right-alone")), causes],
        }
    }

    /// The likeliest situations of the first wrong turn, for a fault that has no rule.
    pub(super) fn hints(&self, fault: &Fault) -> Vec<Part> {
        if fault.hints.is_empty() {
            return Vec::new();
        }
        let situations = fault.hints.iter().map(|&situation| {
            let situation = &self.book.situations[situation];
            let rule =
                self.book.rule(situation.rule).map_or(situation.rule.into(), short_rule_name);
            say!("check-situation", what = self.book.say(&situation.words), rule)
        });
        let heading = match fault.turn {
            Some(turn) => say!("check-in-play", turn),
            None => say!("check-in-play-anywhere"),
        };
        vec![Sentence(heading), List(situations.collect())]
    }
}
