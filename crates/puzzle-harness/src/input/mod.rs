//! The one reader: from bytes, as people save and paste them, to validated cases.
//!
//! It skips what is plainly decoration and refuses whatever could be a damaged case, so that an
//! answer is never silently wrong.

mod case;
mod decode;
mod label;
mod line;
mod outline;
mod plain;
mod strict;

use std::fmt;

use crate::Puzzle;
pub(crate) use decode::decode;

/// The most bytes that an input may have.
pub(crate) const MAX_BYTES: usize = 64 << 20;

/// Everything in one input.
#[derive(Clone, Debug)]
#[non_exhaustive]
pub struct Input<P> {
    /// At least one case.
    pub cases: Vec<P>,
    /// Whether a count came first, so that answers are expected as `#1 9`.
    pub numbered: bool,
    /// The answers that the input itself gives.
    claims: Vec<Claim>,
}

impl<P> Input<P> {
    /// What the user should hear of, given the `answers` of the cases.
    pub(crate) fn notes(&self, answers: &[i64]) -> impl Iterator<Item = Note> {
        let differing = self.claims.iter().filter(|claim| claim.answer != answers[claim.case]);
        differing.map(|&claim| Note::Miscopied { claim, ours: answers[claim.case] })
    }
}

/// A remark on an input that was read.
#[derive(Clone, Copy, Debug)]
pub(crate) enum Note {
    /// The input expects an answer other than ours.
    Miscopied { claim: Claim, ours: i64 },
}

impl fmt::Display for Note {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        let Self::Miscopied { claim: Claim { line, answer, .. }, ours } = self;
        write!(f, "line {line} expects {answer}, but the answer is {ours}; it may be miscopied")
    }
}

/// An expected answer written under a case.
#[derive(Clone, Copy, Debug)]
pub(crate) struct Claim {
    pub(crate) case: usize,
    pub(crate) line: usize,
    pub(crate) answer: i64,
}

/// Why an input was refused. It is displayed as the line, what was found and what was expected.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct InputError {
    line: Option<usize>,
    message: String,
    /// More lines could mend it.
    unfinished: bool,
}

impl InputError {
    fn at(line: usize, message: impl Into<String>) -> Self {
        Self { line: Some(line), ..Self::whole(message) }
    }

    fn whole(message: impl Into<String>) -> Self {
        Self { line: None, message: message.into(), unfinished: false }
    }

    fn unfinished(self, unfinished: bool) -> Self {
        Self { unfinished, ..self }
    }

    /// Whether more lines could mend the input.
    pub(crate) fn is_unfinished(&self) -> bool {
        self.unfinished
    }

    pub(crate) fn too_large() -> Self {
        Self::whole(format!("the input is larger than the limit of {} MiB", MAX_BYTES >> 20))
    }
}

impl fmt::Display for InputError {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        match self.line {
            Some(line) => write!(f, "line {line}: {}", self.message),
            None => f.write_str(&self.message),
        }
    }
}

impl std::error::Error for InputError {}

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
    let text = decode(bytes);
    if decode::is_mixed(bytes) {
        return Err(InputError::whole(
            "found UTF-16 text with plain text added to it; expected one encoding throughout",
        ));
    } else if text.contains('\0') {
        return Err(InputError::whole(
            "found binary data; expected text in UTF-8, CP949, or UTF-16 with a byte order mark",
        ));
    }
    Ok(text)
}
