//! Everything in one input.

use std::cmp::Ordering;

use puzzle_rules::Input;
use puzzle_text::{has_byte_order_mark, quoted};
use puzzle_words::say;

use crate::answers::{self, Claim, LastLines};
use crate::cases::Cases;
use crate::error::ReadError;
use crate::format::Format;
use crate::outline;
use crate::rows::Rows;
use crate::text::Text;
use crate::words::words;

/// The cases of an input, and what stood around them.
#[derive(Debug)]
pub struct Pasted<'a> {
    pub(crate) format: &'a Format,
    pub(crate) text: &'a str,
    pub(crate) cases: Cases,
    /// How many of them a count asks for.
    pub(crate) count: Option<usize>,
    pub(crate) claims: Vec<Claim<'a>>,
    pub(crate) last_lines: Vec<LastLines>,
    /// The notes that do not depend on our answers.
    pub(crate) notes: Vec<String>,
    /// The lines on which numbers were skipped.
    pub(crate) skipped: Vec<u32>,
}

#[expect(clippy::len_without_is_empty, reason = "there is always a case")]
impl<'a> Pasted<'a> {
    /// Reads the cases of `text`. They are not sure until [`confirm`](Self::confirm) has passed.
    ///
    /// # Errors
    ///
    /// If the input is damaged, ambiguous or past a limit.
    pub fn read(text: &'a Text, format: &'a Format) -> Result<Self, ReadError> {
        let mut pasted = Self {
            format,
            text: &text.text,
            cases: Cases::default(),
            count: None,
            claims: Vec::new(),
            last_lines: Vec::new(),
            notes: Vec::new(),
            skipped: Vec::new(),
        };
        outline::read(&mut pasted)?;
        if format.is_strict {
            pasted.require_plain(text.bytes)?;
        }
        Ok(pasted)
    }

    /// How many cases are to be answered.
    pub fn len(&self) -> usize {
        self.count.unwrap_or(self.cases.len())
    }

    /// Whether a count came first, so that answers are expected as `#1 9`.
    pub fn is_counted(&self) -> bool {
        self.count.is_some()
    }

    /// The numbers of a case, which the puzzle's `read` accepts.
    pub fn numbers(&self, case: usize) -> Vec<i32> {
        self.cases.get(case)
    }

    /// A case in the judge's plain format.
    pub fn plain(&self, case: usize) -> String {
        let numbers = self.numbers(case);
        let mut input = Input::new(&numbers, false);
        _ = (self.format.read)(&mut input);
        input.into_layout().to_string()
    }

    /// Holds the answers that the input gives to ours, and gives all that the user should hear of.
    /// `answer` is asked only if there are any, and perhaps for cases that a count leaves out.
    ///
    /// # Errors
    ///
    /// If numbers that could have been an answer are none.
    pub fn confirm(&self, answer: impl Fn(usize) -> String) -> Result<Vec<String>, ReadError> {
        let skipped = self.skipped.split_first();
        let skipped = skipped.map(|(line, later)| say!("note-skipped", line, others = later.len()));
        let differences = answers::compare(self, &answer)?;
        Ok(self.notes.iter().cloned().chain(skipped).chain(differences).collect())
    }

    /// Where `row` begins in the text, of which it is a slice.
    pub(crate) fn offset(&self, row: &str) -> usize {
        row.as_ptr().addr().saturating_sub(self.text.as_ptr().addr())
    }

    /// Why no case begins in `row`. It is sought again, as only one is ever asked about.
    pub(crate) fn failure_at(&self, row: &str) -> ReadError {
        let start = Rows::new(self.text, 1).find(|start| start.row.text.as_ptr() == row.as_ptr());
        let start = start.expect("it is a row of this text");
        match Cases::default().read(self.format, start) {
            Err(attempt) => attempt.explain(),
            Ok(_) => {
                ReadError::at(start.row.line, say!("input-line-or-answer", text = quoted(row)))
            }
        }
    }

    /// The error for `rows` that are neither a case nor answers.
    pub(crate) fn refuse(&self, rows: &[Claim]) -> ReadError {
        let header = self.format.header.len();
        let is_case = |row: &&Claim| match words(row.text).count().cmp(&header) {
            Ordering::Less => false,
            Ordering::Equal => rows.len() > 1 || row.begins_case,
            Ordering::Greater => row.begins_case && !row.is_doubtful,
        };
        if let Some(&Claim { text, line, .. }) = rows.iter().find(is_case) {
            return self.failure_at(text).unless(say!("doubt-surplus", line));
        }
        ReadError::at(rows[0].line, say!("input-extra-line", text = quoted(rows[0].text)))
    }

    /// Names the first line of `bytes` that is not as the judge would write it. Line ends, spaces at
    /// the end of a line and blank lines at the end are free, as no program notices them.
    fn require_plain(&self, bytes: &[u8]) -> Result<(), ReadError> {
        if has_byte_order_mark(bytes) {
            return Err(ReadError::at(1, say!("strict-byte-order-mark")));
        }
        let plain: String = (0..self.cases.len()).map(|case| self.plain(case)).collect();
        let mut plain = plain.lines();
        for (number, line) in (1..).zip(String::from_utf8_lossy(bytes).trim_ascii_end().lines()) {
            let fault = match plain.next() {
                Some(expected) if expected == line.trim_end_matches(' ') => continue,
                Some(expected) => {
                    say!("strict-other", text = quoted(line), expected = quoted(expected))
                }
                None => say!("strict-past-the-end", text = quoted(line)),
            };
            return Err(ReadError::at(number, fault));
        }
        Ok(())
    }
}
