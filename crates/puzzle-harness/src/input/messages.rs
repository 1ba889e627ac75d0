//! All the reader's words, in English. Nothing is decided here.

use std::fmt::{Display, Formatter, Result};

use super::MAX_BYTES;
use super::error::{BadWord, Departure, Doubt, Fault, Flaw, InputError, Names, Note, Quote};
use crate::puzzle::describe;
use crate::words::counted;

impl Display for InputError {
    fn fmt(&self, f: &mut Formatter) -> Result {
        if let Some(line) = self.line {
            write!(f, "line {line}: ")?;
        }
        f.write_str(&fault(&self.fault))?;
        self.doubts.iter().try_for_each(|doubt| write!(f, " ({doubt})"))
    }
}

fn fault(fault: &Fault) -> String {
    match fault {
        Fault::TooLarge => format!("the input is larger than the limit of {} MiB", MAX_BYTES >> 20),
        Fault::MixedEncodings => {
            "found UTF-16 text with plain text added to it; expected one encoding throughout".into()
        }
        Fault::Binary => {
            "found binary data; expected text in UTF-8, CP949, or UTF-16 with a byte order mark"
                .into()
        }
        Fault::NoCase { text: None, names: Names { header, rows, cols } } => format!(
            "found no input; expected a line `{header}`, then {rows} rows of {cols} numbers"
        ),
        Fault::NoCase { text: Some((line, text)), names: Names { header, rows, cols } } => format!(
            "found no case, only text such as {text} on line {line}; \
             expected a line `{header}`, then {rows} rows of {cols} numbers"
        ),
        Fault::WrongCount { promised, found } => format!(
            "{promised} cases promised, {found} found \
             (if this number is a title and not a count, remove it)"
        ),
        Fault::TwoCounts { first } => format!(
            "found a second lone number; either it or line {first} could be the count of cases"
        ),

        Fault::Value { word, cell, flaw, name, range } => {
            format!("{}; {name} must be {}", value(word, *cell, *flaw), describe(range))
        }
        Fault::NotANumber(word) => word.to_string(),
        Fault::NotARow { word, cols } => format!("{word}; expected a row of {cols}"),
        Fault::RowLength { row, found, cols, swapped: None } => {
            format!("{row} has {}, not {cols}", counted(*found, "cell"))
        }
        Fault::RowLength { row, found, cols, swapped: Some(names) } => format!(
            "{row} has {}, not {cols}; {} and {} may be swapped",
            counted(*found, "cell"),
            names.rows,
            names.cols
        ),
        Fault::MissingRows { promised, found } => {
            format!("{} promised, {found} found", counted(*promised, "row"))
        }
        Fault::OneLineLength { found, word: None, header, whole, names } => format!(
            "found {found} numbers; expected {header} for the header `{}`, \
             or {whole} for a whole case on one line",
            names.header
        ),
        Fault::OneLineLength { word: Some(word), header, whole, names, .. } => format!(
            "{word}; expected {header} for the header `{}`, or {whole} for a whole case on one line",
            names.header
        ),
        Fault::LoneCommentMarker => {
            "found a comment marker that other rows lack; the line could be a row, or commented out"
                .into()
        }
        Fault::Objection(why) => why.clone(),

        Fault::NotAHeader { text, word: None, names } => {
            format!("found {text}; expected the header `{}`", names.header)
        }
        Fault::NotAHeader { text, word: Some(word), names } => {
            format!("found {text}, and {word}; expected the header `{}`", names.header)
        }
        Fault::ExtraRow { row, case } => format!(
            "{row} is a row too many; line {} promised {}",
            case.line,
            counted(case.rows, "row")
        ),
        Fault::RowOrHeader { text, word: None, names, case } => format!(
            "{text} could be a row too many or a damaged header `{}`; line {} promised {}",
            names.header,
            case.line,
            counted(case.rows, "row")
        ),
        Fault::RowOrHeader { text, word: Some(word), names, case } => format!(
            "{text} could be a row too many or a damaged header `{}`, and {word}; line {} promised {}",
            names.header,
            case.line,
            counted(case.rows, "row")
        ),
        Fault::RowOrCase(text) => {
            format!("{text} could be a row too many, or a whole case on one line")
        }
        Fault::RowOrAnswer(text) => format!(
            "{text} could be a row too many, or the expected answer; \
             remove it, or write `answer:` before it"
        ),
        Fault::CellOrAnswer => "this number could be the expected answer, or the only cell of a \
             case; write `answer:` before an answer, and `T =` before a count"
            .into(),
        Fault::TooManyAnswers { first } => format!(
            "found more lone numbers since line {first} than there could be answers; \
             expected each row on a line of its own"
        ),

        Fault::NotPlain { found, numbers } => format!(
            "{found}; the judge's plain format has {numbers} numbers here, \
             with single spaces between them"
        ),
    }
}

fn value(word: &Quote, cell: Option<usize>, flaw: Flaw) -> String {
    match (cell, flaw) {
        (None, Flaw::NotWhole) => format!("{word} is not a whole number"),
        (None, Flaw::Negative) => format!("{word} is negative"),
        (None, Flaw::OutOfRange) => format!("{word} is out of range"),
        (None, Flaw::PastTheJudge) => format!("{word} is outside the judge's limits"),
        (Some(cell), Flaw::NotWhole) => format!("{word} in cell {cell} is not a whole number"),
        (Some(cell), Flaw::Negative) => format!("{word} in cell {cell} is negative"),
        (Some(cell), Flaw::OutOfRange) => format!("{word} in cell {cell} is out of range"),
        (Some(cell), Flaw::PastTheJudge) => {
            format!("{word} in cell {cell} is outside the judge's limits")
        }
    }
}

impl Display for Quote {
    fn fmt(&self, f: &mut Formatter) -> Result {
        f.write_str(&self.0)
    }
}

impl Display for BadWord {
    fn fmt(&self, f: &mut Formatter) -> Result {
        match self {
            Self::NotWhole(word) => write!(f, "{word} is not a whole number"),
            Self::ThousandsComma(word) => write!(f, "{word} seems to have a thousands comma"),
        }
    }
}

impl Display for Departure {
    fn fmt(&self, f: &mut Formatter) -> Result {
        match self {
            Self::ByteOrderMark => write!(f, "found a byte order mark"),
            Self::BlankLine => write!(f, "found a blank line"),
            Self::Spacing(line) => write!(f, "found spacing other than single spaces in {line}"),
            Self::Other(line) => write!(f, "found {line}"),
        }
    }
}

impl Display for Doubt {
    fn fmt(&self, f: &mut Formatter) -> Result {
        match *self {
            Self::NoRow { promised, found } => write!(
                f,
                "if it is not meant as a row: {} promised, {found} found",
                counted(promised, "row")
            ),
            Self::NoHeader(line) => {
                write!(f, "if line {line} begins a case; otherwise it is a row too many")
            }
        }
    }
}

impl Display for Note {
    fn fmt(&self, f: &mut Formatter) -> Result {
        match *self {
            Self::Miscopied { line, expected, ours } => write!(
                f,
                "line {line} expects {expected}, but the answer is {ours}; it may be miscopied"
            ),
            Self::CasesLeft { line, answered, left } => write!(
                f,
                "line {line} asks for {}, which leaves {} unanswered",
                counted(answered, "case"),
                counted(left, "more case")
            ),
            Self::CasesMissing { line, promised, found } => {
                write!(f, "line {line} speaks of {promised} cases, but the input has {found}")
            }
            Self::Skipped { line, others: 0 } => {
                write!(f, "line {line} has numbers that could be a case; they were skipped")
            }
            Self::Skipped { line, others } => write!(
                f,
                "line {line} and {} have numbers that could be cases; they were skipped",
                counted(others, "later line")
            ),
        }
    }
}
