//! All that a check knows of a puzzle before it plays a case: its rules, situations and mistakes.

pub(crate) use puzzle_rules::{ANSWER, Rule, SIZE};
use puzzle_words::{Catalogue, Constant, Language};

use crate::lookalike::Lookalike;

/// A puzzle's rules, situations and mistakes. A plain puzzle has none. Elsewhere, a situation or a
/// mistake is known by its place here.
#[derive(Default)]
pub struct Rulebook {
    /// Its rules, with `size` and `answer` last.
    pub rules: Vec<Rule>,
    pub(crate) situations: Vec<Situation>,
    /// Its mistakes.
    pub mistakes: Vec<Mistake>,
    /// The puzzles that a program may have been written for instead.
    pub lookalikes: Vec<Lookalike>,
    /// The puzzle's own words.
    pub catalogue: Option<&'static Catalogue>,
}

impl Rulebook {
    /// A book with these, and with what every puzzle has unless it words that itself.
    pub fn new(
        mut rules: Vec<Rule>,
        mut situations: Vec<Situation>,
        mistakes: Vec<Mistake>,
    ) -> Self {
        for common in [SIZE, ANSWER] {
            let own = rules.extract_if(.., |rule| rule.id == common.id).next();
            rules.push(own.filter(|rule| !rule.statement.is_empty()).unwrap_or(common));
        }
        situations.push(Situation::large());
        Self { rules, situations, mistakes, ..Self::default() }
    }

    /// The puzzle's own situations.
    pub fn situations(&self) -> &[Situation] {
        &self.situations[..self.large().unwrap_or(0)]
    }

    /// The situations that are measures.
    pub(crate) fn measures(&self) -> impl Iterator<Item = usize> {
        (0..self.situations.len()).filter(|&at| self.situations[at].threshold.is_some())
    }

    /// The situation of every case that is not light.
    pub(crate) fn large(&self) -> Option<usize> {
        self.situations.len().checked_sub(1)
    }

    /// The rule with this id.
    pub(crate) fn rule(&self, id: &str) -> Option<Rule> {
        self.rules.iter().copied().find(|rule| rule.id == id)
    }

    /// The words that the puzzle's catalogue must have.
    pub fn constants(&self) -> Vec<Constant> {
        let of_rules = self.rules.iter().flat_map(|&rule| match rule {
            SIZE => Vec::new(),
            ANSWER => vec![statement(rule)],
            _ => rule_words(rule),
        });
        let situations = self.situations().iter().map(|known| known.words.clone());
        let mistakes = self.mistakes.iter().map(|known| known.words.clone());
        of_rules.chain(situations).chain(mistakes).collect()
    }

    /// The puzzle's words for `constant`, or else the harness's.
    pub(crate) fn say(&self, constant: &Constant) -> String {
        constant.said_in(self.catalogue.into_iter().chain([&crate::WORDS]))
    }

    /// What Korean calls `rule`: its id, if the puzzle has no Korean.
    pub fn korean_name(&self, rule: Rule) -> String {
        Language::Korean.during(|| self.say(&name(rule)))
    }
}

fn name(rule: Rule) -> Constant {
    Constant::new(&["rule", rule.id, "name"], rule.id)
}

pub(crate) fn statement(rule: Rule) -> Constant {
    Constant::new(&["rule", rule.id], rule.statement)
}

pub(crate) fn causes(rule: Rule) -> Option<Constant> {
    (!rule.causes.is_empty()).then(|| Constant::new(&["rule", rule.id, "causes"], rule.causes))
}

pub(crate) fn rule_words(rule: Rule) -> Vec<Constant> {
    [name(rule), statement(rule)].into_iter().chain(causes(rule)).collect()
}

pub(crate) const CARRY_OVER: Rule = Rule::new(
    "carry-over: Each case starts afresh: nothing that one case leaves behind may reach the next.",
    "a global array, list, queue or best score that is not reset; clearing only the new N by M \
     cells; leaving the loop early",
);

/// Something that comes up in some cases.
#[derive(Clone, Debug)]
pub struct Situation {
    /// The id of the rule that it puts to the test.
    pub rule: &'static str,
    /// Its name in JSON.
    pub id: &'static str,
    /// What completes "it fails only when ...".
    pub words: Constant,
    /// Whether it belongs to the whole case, as its shape does, and not to a turn.
    pub is_of_whole_case: bool,
    /// If it is a measure, the value from which it counts as having come up.
    pub threshold: Option<usize>,
}

impl Situation {
    /// Whether it is one of the ways in which a case is large.
    pub(crate) fn is_size(&self) -> bool {
        self.rule == SIZE.id
    }

    pub(crate) fn large() -> Self {
        let words = Constant::new(&["situation", "large"], "the input is not small");
        Self { rule: SIZE.id, id: "large", words, is_of_whole_case: true, threshold: None }
    }
}

/// A known way to break a rule.
#[derive(Clone, Debug)]
pub struct Mistake {
    /// The id of that rule.
    pub rule: &'static str,
    /// Its name in JSON.
    pub id: &'static str,
    /// What completes "it acts as if ...".
    pub words: Constant,
}
