//! The puzzle's own words for its rules and clues.

use puzzle_words::{Constant, Language, say};

use super::Teller;
use crate::carry_over::CARRY_OVER;
use crate::{Rule, constants};

/// A rule's id, with its Korean name.
pub(super) fn rule_name(rule: &Rule) -> String {
    say!("check-rule-name", id = rule.id, korean = rule.korean)
}

impl Teller<'_> {
    /// A rule as a sentence mentions it in passing. In English, its id is name enough.
    pub(super) fn mention(&self, id: &str) -> String {
        let rule = self.report.coverage.iter().map(|&(rule, _)| rule).find(|rule| rule.id == id);
        rule.filter(|_| Language::current() == Language::Korean).map_or(id.into(), rule_name)
    }

    pub(super) fn statement(&self, rule: &Rule) -> String {
        self.of_rule(rule, constants::statement(rule), rule.statement)
    }

    pub(super) fn causes(&self, rule: &Rule) -> String {
        self.of_rule(rule, constants::causes(rule), rule.causes)
    }

    /// The rule that every puzzle has is translated by the harness.
    fn of_rule(&self, rule: &Rule, puzzles: Constant, english: &'static str) -> String {
        if rule.id == CARRY_OVER.id {
            Constant::phrase(english).said(Some(&crate::WORDS))
        } else {
            puzzles.said(self.dossier.catalogue)
        }
    }

    pub(super) fn clue(&self, what: &'static str) -> String {
        constants::clue(what).said(self.dossier.catalogue)
    }

    pub(super) fn phrase(&self, english: &'static str) -> String {
        Constant::phrase(english).said(self.dossier.catalogue)
    }
}
