//! All that a check knows of a puzzle before it plays a case: its rules, situations and mistakes.

use puzzle_words::{Catalogue, Constant};

use crate::lookalike::Lookalike;

/// A puzzle's rules, situations and mistakes. A plain puzzle has none. Elsewhere, a situation or a
/// mistake is known by its place here.
#[derive(Default)]
pub struct Rulebook {
    pub(crate) rules: Vec<&'static Rule>,
    pub(crate) situations: Vec<Situation>,
    pub(crate) mistakes: Vec<Mistake>,
    /// The puzzles that a program may have been written for instead.
    pub lookalikes: Vec<Lookalike>,
    /// The puzzle's own words.
    pub catalogue: Option<&'static Catalogue>,
}

impl Rulebook {
    /// A book with these, and with what every puzzle has.
    pub fn new(
        rules: &'static [Rule],
        mut situations: Vec<Situation>,
        mistakes: Vec<Mistake>,
    ) -> Self {
        situations.push(Situation::large());
        Self { rules: Rule::with_common(rules).collect(), situations, mistakes, ..Self::default() }
    }

    /// The puzzle's own situations.
    pub fn situations(&self) -> &[Situation] {
        &self.situations[..self.large().unwrap_or(0)]
    }

    /// Its mistakes.
    pub fn mistakes(&self) -> &[Mistake] {
        &self.mistakes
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
    pub fn rule(&self, id: &str) -> Option<&'static Rule> {
        self.rules.iter().copied().find(|rule| rule.id == id)
    }

    /// The words that the puzzle's catalogue must have, given its `own` rules.
    pub fn constants(&self, own: &[Rule]) -> Vec<Constant> {
        let situations = self.situations().iter().map(|known| known.words.clone());
        let mistakes = self.mistakes.iter().map(|known| known.words.clone());
        let [answer, _] = ANSWER.words();
        let answer = own.iter().all(|rule| rule.id != ANSWER.id).then_some(answer);
        own.iter().flat_map(Rule::words).chain(answer).chain(situations).chain(mistakes).collect()
    }

    /// The puzzle's words for `constant`, or else the harness's.
    pub(crate) fn say(&self, constant: &Constant) -> String {
        constant.said_in(self.catalogue.into_iter().chain([&crate::WORDS]))
    }
}

/// A rule, as a report names it.
#[derive(Clone, Copy, Debug)]
pub struct Rule {
    /// Its name in flags and JSON.
    pub id: &'static str,
    /// Its name in Korean.
    pub korean: &'static str,
    /// The rule in a sentence.
    pub statement: &'static str,
    /// How programs usually break it.
    pub causes: &'static str,
}

impl Rule {
    /// A rule with these fields.
    pub const fn new(
        id: &'static str,
        korean: &'static str,
        statement: &'static str,
        causes: &'static str,
    ) -> Self {
        Self { id, korean, statement, causes }
    }

    /// Its statement and its causes: `rule-ID` and `rule-ID-causes` in a catalogue.
    pub(crate) fn words(&self) -> [Constant; 2] {
        [
            Constant::new(&["rule", self.id], self.statement),
            Constant::new(&["rule", self.id, "causes"], self.causes),
        ]
    }

    /// A puzzle's `own` rules, and then those of every puzzle that it has not worded itself.
    #[doc(hidden)]
    pub fn with_common(own: &'static [Self]) -> impl Iterator<Item = &'static Self> {
        let is_lacking = |common: &&Self| own.iter().all(|rule| rule.id != common.id);
        own.iter().chain([&SIZE, &ANSWER].into_iter().filter(is_lacking))
    }
}

/// What the answer is differs from puzzle to puzzle, so each states it as its message `rule-answer`.
pub(crate) const ANSWER: Rule = Rule::new(
    "answer",
    "답 구하기",
    "",
    "the wrong value, or the wrong pieces, at the very end; a maximum of rows and not of cells",
);

pub(crate) const SIZE: Rule = Rule::new(
    "size",
    "입력 크기",
    "A program must cope with the judge's largest inputs, within its time and memory.",
    "an array that is too small; a search that does not mark what it has visited",
);

pub(crate) const CARRY_OVER: Rule = Rule::new(
    "carry-over",
    "테스트 케이스마다 초기화",
    "Each case starts afresh: nothing that one case leaves behind may reach the next.",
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
