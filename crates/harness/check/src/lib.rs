//! Finding an input on which a program fails, making it small, and saying no more about the cause
//! than was seen.
//!
//! The engine meets a puzzle only as a [`Subject`]. Its words are these:
//!
//! | Word | Is |
//! |---|---|
//! | [`Rule`](puzzle_rules::Rule) | A part of the statement, by which a report names a fault |
//! | [`Situation`] | Something that comes up in some cases, and puts a rule to the test |
//! | Measure | A number that a game reaches, such as the length of a path. A high one is a situation |
//! | [`Mistake`] | A known way to break a rule, with which the game can be played |
//! | [`Case`] | A legal input, with its answer and its situations |
//! | Draft | A random case. The [`Pool`] holds thousands, sifted for their situations |
//! | Bulk | How much there is to read in a case, by which the smaller of two is known |
//! | Overload | A run that was stopped for its time or its memory |
//! | Trial | A case, and what the program did with it |
//! | Witness | A trial in which all of the program's variables were read, to find those of its state |
//! | [`Detour`] | A turn with one choice made otherwise |
//! | Fault | A confirmed failure, and what is known of its cause |
//!
//! Each group of modules below uses only those before it.

// An answer, and what one run of a program says of it.
mod answer;
mod count;
mod last_words;
mod lookalike;
mod protocol;
mod thresholds;
mod verdict;

// What a puzzle gives, and the cases that are made of it.
mod case;
mod climb;
mod edits;
mod judge;
mod mutate;
mod pool;
mod rulebook;
mod subject;

// Running the program, and the records of what it did.
mod findings;
mod settings;
mod tester;
mod trials;

// The steps of a check.
mod carry_over;
mod choices;
mod confirm;
mod example;
mod mistakes;
mod sanity;
mod search;
mod shrink;
mod situations;
mod state;

// Their order.
mod diagnose;
mod investigate;

// Findings as words.
mod json;
mod page;
mod text;
mod wording;

#[cfg(test)]
mod tests;

pub use answer::{Answer, Form};
pub use case::{Case, Ending};
pub use choices::{Detour, choice_words};
pub use count::{Sample, reads_count};
pub use fastrand::Rng;
pub use findings::Report;
pub use investigate::investigate;
pub use judge::{Allowance, Judge};
pub use lookalike::{Lookalike, Recognised, recognise};
pub use page::PageHeading;
pub use pool::{Pool, generate};
pub use rulebook::{Mistake, Rulebook, Situation};
pub use sanity::{NotStarted, WINDOWS_NOT_FOUND};
pub use settings::{Environment, Settings};
pub use subject::{Recordings, Scale, Step, Subject};
pub use thresholds::time::GLANCE;
pub use verdict::Verdict;
pub use wording::ReportWriter;

static WORDS: puzzle_words::Catalogue = puzzle_words::catalogue!["check"];

#[test]
fn every_message_is_in_every_language() {
    let rules = [rulebook::ANSWER, rulebook::SIZE, rulebook::CARRY_OVER];
    let mut constants: Vec<_> = rules.into_iter().flat_map(rulebook::rule_words).collect();
    constants.push(Situation::large().words);
    puzzle_words::translations::assert_whole(&WORDS, "src", &constants);
}
