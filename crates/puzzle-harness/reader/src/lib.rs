//! The one reader: from bytes, as people save and paste them, to validated cases.
//!
//! It skips what is plainly decoration and refuses whatever could be a damaged case, so that an
//! answer is never silently wrong.

// What a puzzle says of its input.
pub mod constants;
mod puzzle;

// Bytes become lines.
mod line;
mod lines;
mod plain;
mod wrapping;

// The outline sorts the lines into cases and what stands around them.
mod case;
mod embedded;
mod flow;
mod label;
mod named;
mod outline;
mod runs;
mod start;
mod stream;
mod strict;

// What stands around the cases gives a count and expected answers.
mod answers;
mod claims;
mod count;
mod margins;
mod vocabulary;

// The outcome is typed, and only then put into words.
mod error;
mod messages;

// A case of any other shape is read by its puzzle's own `read`, from the same lines.
pub mod shaped;

// Only here do cases become a puzzle's own type, and meet its solver.
mod input;

pub use self::error::{InputError, Note};
pub use self::input::{Input, read, read_as_written, read_strict};
pub use self::puzzle::{Case, Field, Format, Names, Puzzle, describe};

static WORDS: puzzle_words::Catalogue = puzzle_words::catalogue!["input"];

#[test]
fn every_message_is_in_every_language() {
    puzzle_words::translations::assert_whole(&WORDS, "src", &[]);
}
