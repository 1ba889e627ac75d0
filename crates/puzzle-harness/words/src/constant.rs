//! The words that a puzzle gives as constants. Their English stays where it is, and the puzzle's
//! catalogue has the other languages, under ids that are made from their names.

use crate::{Catalogue, Language};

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
#[derive(Clone, Debug)]
pub struct Constant {
    pub(crate) id: String,
    english: &'static str,
}

impl Constant {
    /// The constant whose id is made of the words in `name`.
    pub fn new(name: &[&str], english: &'static str) -> Self {
        Self { id: Self::id(name), english }
    }

    /// The words of `name` in lower case, joined by dashes.
    pub(crate) fn id(name: &[&str]) -> String {
        let words = name.iter().flat_map(|part| part.split(|c: char| !c.is_ascii_alphanumeric()));
        let words: Vec<_> = words.filter(|word| !word.is_empty()).collect();
        words.join("-").to_ascii_lowercase()
    }

    /// `phrase-the-attacker`, for what is marked with [`phrase!`](crate::phrase).
    pub fn phrase(english: &'static str) -> Self {
        Self::new(&["phrase", english], english)
    }

    /// In the current language if the puzzle's `catalogue` has it, and else in English.
    pub fn said(&self, catalogue: Option<&Catalogue>) -> String {
        let translated = match Language::current() {
            Language::English => None,
            language => catalogue.and_then(|catalogue| catalogue.find(language, &self.id, &[])),
        };
        translated.unwrap_or_else(|| self.english.into())
    }
}
