//! Golden tests: finding pairs of inputs and answers, comparing a solver's answers with them, and
//! saying how they differ. It knows an input only as text.

#[cfg(feature = "tests")]
mod child;
mod comparison;
pub mod fixtures;
mod hold;
mod layout;
pub mod output;
mod panics;
pub mod plain;
#[cfg(feature = "tests")]
mod suite;

pub use comparison::{Comparison, Expected};
pub use hold::{TestResult, hold};
pub use panics::{guarded, unless_it_panics};
#[cfg(feature = "tests")]
pub use suite::{fixture_tests, golden_solve};

static WORDS: puzzle_words::Catalogue = puzzle_words::catalogue!["golden"];

#[test]
fn every_message_is_in_every_language() {
    puzzle_words::translations::assert_whole(&WORDS, "src", &[]);
}
