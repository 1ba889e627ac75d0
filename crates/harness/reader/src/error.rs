//! Why an input is refused.

use std::fmt;

use puzzle_words::say;

/// Why an input is refused. It is displayed as the line, what was found and what was expected.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct ReadError {
    message: String,
    is_unfinished: bool,
}

impl ReadError {
    pub(crate) fn new(message: String) -> Self {
        Self { message, is_unfinished: false }
    }

    pub(crate) fn at(line: u32, fault: String) -> Self {
        Self::new(say!("input-at-line", line, fault))
    }

    pub(crate) fn unfinished(self) -> Self {
        Self { is_unfinished: true, ..self }
    }

    /// Names another reading, under which the fault would be another.
    pub(crate) fn unless(self, doubt: String) -> Self {
        Self { message: say!("input-with-doubt", fault = self.message, doubt), ..self }
    }

    /// Whether more lines could mend the input.
    pub fn is_unfinished(&self) -> bool {
        self.is_unfinished
    }
}

impl fmt::Display for ReadError {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        f.write_str(&self.message)
    }
}

impl std::error::Error for ReadError {}
