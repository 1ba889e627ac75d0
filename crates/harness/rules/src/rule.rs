//! A part of the statement, by which a report names a fault.

use crate::label::Label;

/// A rule of a puzzle. It is declared once, as a constant, and given to each call of a
/// [`Context`](crate::Context) that concerns it.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Rule {
    /// Its name in flags and JSON.
    pub id: &'static str,
    /// The rule in a sentence.
    pub statement: &'static str,
    /// How programs usually break it.
    pub causes: &'static str,
}

impl Rule {
    /// A rule whose `label` is `"id: The statement."`.
    pub const fn new(label: &'static str, causes: &'static str) -> Self {
        let Label { id, english: statement } = Label::of(label);
        Self { id, statement, causes }
    }
}

/// A rule that has no usual causes, or the bare id of one that is declared elsewhere.
impl From<&'static str> for Rule {
    fn from(label: &'static str) -> Self {
        Self::new(label, "")
    }
}

/// What is printed when the game was played right. A puzzle states it as its message `rule-answer`.
pub const ANSWER: Rule = Rule::new(
    "answer",
    "the wrong value, or the wrong pieces, at the very end; a maximum of rows and not of cells",
);

/// The largest and the slowest inputs.
pub const SIZE: Rule = Rule::new(
    "size: A program must cope with the judge's largest inputs, within its time and memory.",
    "an array that is too small; a search that does not mark what it has visited",
);
