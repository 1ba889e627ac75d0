//! Why an input is refused, and what is remarked on one that is read. The words are in
//! [`messages`](super::messages).

use std::ops::RangeInclusive;

use puzzle_text::{MAX_BYTES, NotText, decode, quoted};

use super::puzzle::Names;

/// Why an input was refused. It is displayed as the line, what was found and what was expected.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct InputError {
    pub(super) line: Option<usize>,
    pub(super) fault: Box<Fault>,
    pub(super) doubts: Vec<Doubt>,
}

impl InputError {
    /// Whether more lines could mend the input.
    #[doc(hidden)]
    pub fn is_unfinished(&self) -> bool {
        match *self.fault {
            Fault::NoCase { .. } | Fault::MissingRows { .. } | Fault::Missing(_) => true,
            Fault::WrongCount { promised, .. } => promised > 0,
            Fault::Length { found, whole, .. } => found < whole,
            _ => false,
        }
    }

    pub(super) fn unless(mut self, doubt: Option<Doubt>) -> Self {
        self.doubts.extend(doubt);
        self
    }
}

impl std::error::Error for InputError {}

/// `bytes` as text, or why they are none.
pub(super) fn text(bytes: &[u8]) -> Result<std::borrow::Cow<'_, str>, InputError> {
    if bytes.len() > MAX_BYTES {
        return Err(Fault::TooLarge.anywhere());
    }
    decode(bytes).map_err(|why| match why {
        NotText::Garbled => Fault::MixedEncodings.anywhere(),
        NotText::Binary => Fault::Binary.anywhere(),
    })
}

/// A piece of the input, cut short and safe to print.
#[derive(Clone, Debug, PartialEq, Eq)]
pub(super) struct Quote(pub(super) String);

impl Quote {
    pub(super) fn of(text: &str) -> Self {
        Self(quoted(text))
    }
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub(super) enum Fault {
    // In the input as a whole.
    TooLarge,
    MixedEncodings,
    Binary,
    /// `text` is the first line that has any.
    NoCase {
        text: Option<(usize, Quote)>,
        names: Names,
    },
    WrongCount {
        promised: i32,
        found: usize,
    },
    TwoCounts {
        first: usize,
    },
    /// The numbers fit both with this count and without one.
    CountOrHeader(i32),

    // Inside a case.
    /// `cell` counts from 1, and is `None` in a header.
    Value {
        word: Quote,
        cell: Option<usize>,
        flaw: Flaw,
        name: String,
        range: RangeInclusive<i32>,
    },
    NotANumber(BadWord),
    NotARow {
        word: BadWord,
        cols: usize,
    },
    /// `swapped` is there if the row is as long as a column should be.
    RowLength {
        row: Quote,
        found: usize,
        cols: usize,
        swapped: Option<Names>,
    },
    MissingRows {
        promised: usize,
        found: usize,
    },
    /// A case that is not in rows has the wrong amount of numbers.
    Length {
        found: usize,
        header: usize,
        whole: usize,
        names: Names,
    },
    LoneCommentMarker,
    /// The puzzle's own words.
    Objection(String),

    // Inside a case of any shape. A field is given by its name and its meaning.
    Missing(String),
    LineLength(LineLength),

    // Outside the cases.
    NotAHeader {
        text: Quote,
        word: Option<BadWord>,
        names: Names,
    },
    ExtraRow {
        row: Quote,
        case: Promise,
    },
    RowOrHeader {
        text: Quote,
        word: Option<BadWord>,
        names: Names,
        case: Promise,
    },
    RowOrCase(Quote),
    RowOrAnswer(Quote),
    HeaderOrAnswers(Quote),
    /// `1`, `1`, `7` in a format whose header is one number.
    CellOrAnswer,
    TooManyAnswers {
        first: usize,
    },

    /// With `--strict`, on a line that should have `numbers` numbers.
    NotPlain {
        found: Departure,
        numbers: usize,
    },
}

impl Fault {
    pub(super) fn at(self, line: usize) -> InputError {
        InputError { line: Some(line), ..self.anywhere() }
    }

    pub(super) fn anywhere(self) -> InputError {
        InputError { line: None, fault: Box::new(self), doubts: Vec::new() }
    }
}

/// What is wrong with one number.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) enum Flaw {
    NotWhole,
    Negative,
    OutOfRange,
    PastTheJudge,
}

/// A word that stands where a number should.
#[derive(Clone, Debug, PartialEq, Eq)]
pub(super) enum BadWord {
    NotWhole(Quote),
    ThousandsComma(Quote),
}

/// How a line differs from the judge's plain format.
#[derive(Clone, Debug, PartialEq, Eq)]
pub(super) enum Departure {
    ByteOrderMark,
    BlankLine,
    Spacing(Quote),
    Other(Quote),
}

/// Another reading, under which the fault would be another.
#[derive(Clone, Debug, PartialEq, Eq)]
pub(super) enum Doubt {
    /// The line is no row, and rows are missing.
    NoRow { promised: usize, found: usize },
    /// This line is no header, but a row too many of the case before.
    NoHeader(usize),
    /// No row is short: the board ends on this line.
    RowGoesOn(usize),
    /// Its lines are broken elsewhere on purpose, and then this is wrong.
    AsStream(Box<InputError>),
    /// It begins no case, but is a line too many of the case before.
    Surplus(usize),
}

/// A line has `found` numbers, where the judge's format has `expected`.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) struct LineLength {
    pub(super) found: usize,
    pub(super) expected: usize,
}

/// The line of a header, and the rows that it promises.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) struct Promise {
    pub(super) line: usize,
    pub(super) rows: usize,
}

/// A remark on an input that was read. It is displayed as a sentence. Lines count from 1.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum Note {
    /// The input expects an answer other than ours.
    Miscopied {
        /// Where it says so.
        line: usize,
        /// Its answer.
        expected: i64,
        /// Our answer.
        ours: i64,
    },
    /// The count is below the number of cases, so the last ones were not answered.
    CasesLeft {
        /// Where the count is.
        line: usize,
        /// The count.
        answered: usize,
        /// How many more cases there are.
        left: usize,
    },
    /// A comment speaks of more cases than there are.
    CasesMissing {
        /// Where the comment is.
        line: usize,
        /// Its number.
        promised: usize,
        /// How many cases there are.
        found: usize,
    },
    /// Numbers that could be meant as a case were skipped, in a remark or in code.
    Skipped {
        /// The first line with such numbers.
        line: usize,
        /// How many more lines have them.
        others: usize,
    },
}
