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
mod label;
mod named;
mod outline;
mod runs;
mod start;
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

use puzzle_text::{MAX_BYTES, NotText, decode};

use self::answers::Answers;
use self::error::Fault;
pub use self::error::{InputError, Note};
pub use self::puzzle::{Case, Field, Format, Names, Puzzle, describe, legal};

/// Everything in one input.
#[derive(Clone, Debug)]
#[non_exhaustive]
pub struct Input<P> {
    /// At least one case, and no more than a leading count asks for.
    pub cases: Vec<P>,
    /// Whether a count came first, so that answers are expected as `#1 9`.
    pub numbered: bool,
    /// The notes that do not depend on our answers.
    remarks: Vec<Note>,
    /// The answers that the input itself gives.
    expected: Answers,
}

impl<P> Input<P> {
    /// What the user should hear of, given the `answers` of the cases in order. Without answers,
    /// it still tells of anything that was left out.
    pub fn notes(&self, answers: &[i64]) -> impl Iterator<Item = Note> {
        self.remarks.iter().copied().chain(self.expected.disagreements(answers))
    }
}

/// Reads cases in any accepted form, within the puzzle's wider limits.
///
/// # Errors
///
/// If the input is damaged, ambiguous or past a limit.
pub fn read<P: Puzzle>(bytes: &[u8]) -> Result<Input<P>, InputError> {
    outline::read(&text(bytes)?, false)
}

/// Reads cases in the judge's plain format, within the judge's limits.
///
/// # Errors
///
/// If the input is anything else.
pub fn read_strict<P: Puzzle>(bytes: &[u8]) -> Result<Input<P>, InputError> {
    let input = outline::read(&text(bytes)?, true)?;
    strict::check_layout(bytes, &P::FORMAT)?;
    Ok(input)
}

fn text(bytes: &[u8]) -> Result<std::borrow::Cow<'_, str>, InputError> {
    if bytes.len() > MAX_BYTES {
        return Err(InputError::too_large());
    }
    decode(bytes).map_err(|why| match why {
        NotText::Garbled => Fault::MixedEncodings.anywhere(),
        NotText::Binary => Fault::Binary.anywhere(),
    })
}

static WORDS: puzzle_words::Catalogue = puzzle_words::catalogue!["input"];

#[test]
fn every_message_is_in_every_language() {
    puzzle_words::translations::assert_whole(&WORDS, "src", &[]);
}
