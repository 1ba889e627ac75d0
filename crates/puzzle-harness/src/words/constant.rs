//! The words that a puzzle gives as constants. Their English stays where it is, and the puzzle's
//! catalogue has the other languages, under ids that are made from their names.

use super::{Catalogue, Language};
use crate::check::{Diagnose, Rule};
use crate::trace::{Flag, Mark, Trace};
use crate::{Field, Puzzle};

/// Marks English that a trait asks for as a `&'static str` with no name: a judge's objection, a
/// cell's role or a sign. It is the text itself. Its translation has the id `phrase-` and the
/// text's words, as in `phrase-the-attacker`, and `testing::translations` then asks for one.
#[macro_export]
macro_rules! phrase {
    ($english:literal) => {
        $english
    };
}

/// One such constant.
pub(crate) struct Constant {
    pub(crate) id: String,
    english: &'static str,
}

impl Constant {
    fn new(name: &[&str], english: &'static str) -> Self {
        Self { id: Self::id(name), english }
    }

    /// The words of `name` in lower case, joined by dashes.
    pub(crate) fn id(name: &[&str]) -> String {
        let words = name.iter().flat_map(|part| part.split(|c: char| !c.is_ascii_alphanumeric()));
        let words: Vec<_> = words.filter(|word| !word.is_empty()).collect();
        words.join("-").to_ascii_lowercase()
    }

    /// `title`
    pub(crate) fn title<P: Puzzle>() -> Self {
        Self::new(&["title"], P::TITLE)
    }

    /// `field-n`
    pub(crate) fn meaning(field: &Field) -> Self {
        Self::new(&["field", field.name], field.meaning)
    }

    /// `cell`. The header's names are letters, which need no translation.
    pub(crate) fn cell(field: &Field) -> Self {
        Self::new(&["cell"], field.name)
    }

    /// `rule-laser-route`
    pub(crate) fn statement(rule: &Rule) -> Self {
        Self::new(&["rule", rule.id], rule.statement)
    }

    /// `rule-laser-route-causes`
    pub(crate) fn causes(rule: &Rule) -> Self {
        Self::new(&["rule", rule.id, "causes"], rule.causes)
    }

    /// `clue-the-boost-wore-off`. It has no name but its words.
    pub(crate) fn clue(what: &'static str) -> Self {
        Self::new(&["clue", what], what)
    }

    /// `phrase-the-attacker`, for what is marked with [`phrase!`](crate::phrase).
    pub(crate) fn phrase(english: &'static str) -> Self {
        Self::new(&["phrase", english], english)
    }

    /// `mark-half-damage`
    pub(crate) fn mark(mark: &Mark) -> Self {
        Self::new(&["mark", mark.meaning], mark.meaning)
    }

    /// `shade`
    pub(crate) fn shade<P: Trace>() -> Self {
        Self::new(&["shade"], P::SHADE)
    }

    /// `flag-archers`
    pub(crate) fn flag(flag: &Flag) -> Self {
        Self::new(&["flag", flag.name], flag.help)
    }

    /// All that [`Puzzle`] asks for.
    pub(crate) fn of_puzzle<P: Puzzle>() -> Vec<Self> {
        let format = P::FORMAT;
        let meanings = format.header.iter().chain([&format.cell]).map(Self::meaning);
        meanings.chain([Self::title::<P>(), Self::cell(&format.cell)]).collect()
    }

    /// All that [`Trace`] adds.
    pub(crate) fn of_trace<P: Trace>() -> Vec<Self> {
        let marks = P::LEGEND.iter().map(Self::mark);
        marks.chain([Self::shade::<P>()]).chain(P::FLAG.as_ref().map(Self::flag)).collect()
    }

    /// All that [`Diagnose`] adds.
    pub(crate) fn of_diagnose<P: Diagnose>() -> Vec<Self> {
        let rules = P::RULES.iter().flat_map(|rule| [Self::statement(rule), Self::causes(rule)]);
        rules.chain(P::CLUES.iter().map(|clue| Self::clue(clue.what()))).collect()
    }

    /// In the current language if the puzzle's `catalogue` has it, and else in English.
    pub(crate) fn said(&self, catalogue: Option<&Catalogue>) -> String {
        let translated = match Language::current() {
            Language::English => None,
            language => catalogue.and_then(|catalogue| catalogue.find(language, &self.id, &[])),
        };
        translated.unwrap_or_else(|| self.english.into())
    }
}
