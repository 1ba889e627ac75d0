//! The words that a puzzle gives as constants. Their English stays where it is, and the puzzle's
//! catalogue has the other languages, under ids that are made from their names.

use crate::{Catalogue, Language};

/// One such constant.
#[derive(Clone, Debug)]
pub struct Constant {
    pub(crate) id: String,
    pub(crate) english: &'static str,
}

impl Constant {
    /// The constant whose id is the words in `name`, joined by dashes.
    pub fn new(name: &[&str], english: &'static str) -> Self {
        let words = name.iter().flat_map(|part| part.split(|c: char| !c.is_ascii_alphanumeric()));
        let words: Vec<_> = words.filter(|word| !word.is_empty()).collect();
        Self { id: words.join("-"), english }
    }

    /// One that has no English in the source, as every language's is in the catalogue.
    pub fn message(name: &[&str]) -> Self {
        Self::new(name, "")
    }

    /// Gives it this English, unless it has some.
    pub fn fill_in(&mut self, english: &'static str) {
        if !self.has_english() {
            self.english = english;
        }
    }

    /// Whether its English is in the source.
    pub fn has_english(&self) -> bool {
        !self.english.is_empty()
    }

    /// In the current language if the puzzle's `catalogue` has it, and else in English.
    pub fn said(&self, catalogue: &Catalogue) -> String {
        self.said_in([catalogue].into_iter())
    }

    /// As [`said`](Self::said), by the first of `catalogues` that has it. One that is nowhere is its id.
    pub fn said_in<'a>(&self, catalogues: impl Iterator<Item = &'a Catalogue> + Clone) -> String {
        let find = |language| match language {
            Language::English if self.has_english() => Some(self.english.into()),
            _ => catalogues.clone().find_map(|catalogue| catalogue.find(language, &self.id, &[])),
        };
        find(Language::current())
            .or_else(|| find(Language::English))
            .unwrap_or_else(|| self.id.clone())
    }
}
