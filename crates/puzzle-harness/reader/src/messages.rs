//! Which message goes with each of the reader's findings. Nothing is decided here.

use std::fmt::{Display, Formatter, Result};

use puzzle_words::say;

use super::error::{
    BadWord, Departure, Doubt, Fault, Flaw, InputError, LineLength, Note, Promise, Quote,
};
use super::puzzle::{Names, describe};

impl Display for InputError {
    fn fmt(&self, f: &mut Formatter) -> Result {
        let fault = self.doubts.iter().fold(fault(&self.fault), |fault, other_reading| {
            say!("input-with-doubt", fault, doubt = doubt(other_reading))
        });
        match self.line {
            Some(line) => f.write_str(&say!("input-at-line", line, fault)),
            None => f.write_str(&fault),
        }
    }
}

fn fault(fault: &Fault) -> String {
    match fault {
        Fault::TooLarge => puzzle_words::system_error(&std::io::ErrorKind::FileTooLarge.into()),
        Fault::MixedEncodings => say!("input-mixed-encodings"),
        Fault::Binary => say!("input-binary"),
        Fault::NoCase { text, names: Names { header, rows, cols } } => match text {
            None => say!("input-empty", header, rows, cols),
            Some((line, Quote(text))) => say!("input-only-text", text, line, header, rows, cols),
        },
        Fault::WrongCount { promised, found } => say!("input-wrong-count", promised, found),
        Fault::TwoCounts { first } => say!("input-two-counts", first),
        Fault::CountOrHeader(count) => say!("input-count-or-header", count),
        Fault::Value { word, cell, flaw, name, range } => {
            let flaw = bad_value(word, *cell, *flaw);
            say!("input-bad-value", flaw, name, range = describe(range))
        }
        Fault::NotANumber(word) => say!("input-not-a-number", flaw = bad_word(word)),
        Fault::NotARow { word, cols } => say!("input-not-a-row", flaw = bad_word(word), cols),
        Fault::RowLength { row: Quote(row), found, cols, swapped } => match swapped {
            None => say!("input-row-length", row, found, cols),
            Some(Names { rows: rows_name, cols: cols_name, .. }) => {
                say!("input-row-length-swapped", row, found, cols, rows_name, cols_name)
            }
        },
        Fault::MissingRows { promised, found } => say!("input-missing-rows", promised, found),
        Fault::Length { found, header: short, whole, names: Names { header, .. } } => {
            say!("input-length", found, short, header, whole)
        }
        Fault::Missing(field) => say!("input-missing-number", field),
        Fault::LineLength(LineLength { found, expected }) => {
            say!("input-line-length", found, expected)
        }
        Fault::LoneCommentMarker => say!("input-lone-comment-marker"),
        Fault::Objection(why) => why.clone(),

        Fault::NotAHeader { text: Quote(text), word, names: Names { header, .. } } => {
            match word.as_ref().map(bad_word) {
                None => say!("input-not-a-header", text, header),
                Some(flaw) => say!("input-not-a-header-flawed", text, flaw, header),
            }
        }
        Fault::ExtraRow { row: Quote(row), case: Promise { line, rows } } => {
            say!("input-extra-row", row, line, rows)
        }
        Fault::RowOrHeader { text: Quote(text), word, names: Names { header, .. }, case } => {
            let Promise { line, rows } = case;
            match word.as_ref().map(bad_word) {
                None => say!("input-row-or-header", text, header, line, rows),
                Some(flaw) => say!("input-row-or-header-flawed", text, header, flaw, line, rows),
            }
        }
        Fault::RowOrCase(Quote(text)) => say!("input-row-or-case", text),
        Fault::RowOrAnswer(Quote(text)) => say!("input-row-or-answer", text),
        Fault::HeaderOrAnswers(Quote(text)) => say!("input-header-or-answers", text),
        Fault::CellOrAnswer => say!("input-cell-or-answer"),
        Fault::TooManyAnswers { first } => say!("input-too-many-answers", first),

        Fault::NotPlain { found, numbers } => match found {
            Departure::ByteOrderMark => say!("strict-byte-order-mark", numbers),
            Departure::BlankLine => say!("strict-blank-line", numbers),
            Departure::Spacing(Quote(line)) => say!("strict-spacing", line, numbers),
            Departure::Other(Quote(line)) => say!("strict-other", line, numbers),
        },
    }
}

fn bad_value(Quote(word): &Quote, cell: Option<usize>, flaw: Flaw) -> String {
    match (cell, flaw) {
        (None, Flaw::NotWhole) => say!("flaw-not-whole", word),
        (None, Flaw::Negative) => say!("flaw-negative", word),
        (None, Flaw::OutOfRange) => say!("flaw-out-of-range", word),
        (None, Flaw::PastTheJudge) => say!("flaw-past-the-judge", word),
        (Some(cell), Flaw::NotWhole) => say!("flaw-not-whole-in-cell", word, cell),
        (Some(cell), Flaw::Negative) => say!("flaw-negative-in-cell", word, cell),
        (Some(cell), Flaw::OutOfRange) => say!("flaw-out-of-range-in-cell", word, cell),
        (Some(cell), Flaw::PastTheJudge) => say!("flaw-past-the-judge-in-cell", word, cell),
    }
}

fn bad_word(word: &BadWord) -> String {
    match word {
        BadWord::NotWhole(Quote(word)) => say!("flaw-not-whole", word),
        BadWord::ThousandsComma(Quote(word)) => say!("flaw-thousands-comma", word),
    }
}

fn doubt(doubt: &Doubt) -> String {
    match doubt {
        Doubt::NoRow { promised, found } => say!("doubt-no-row", promised, found),
        Doubt::AsStream(error) => say!("doubt-as-stream", error = error.to_string()),
        Doubt::Surplus(line) => say!("doubt-surplus", line),
        Doubt::RowGoesOn(line) => say!("doubt-row-goes-on", line),
        Doubt::NoHeader(line) => say!("doubt-no-header", line),
    }
}

impl Display for Note {
    fn fmt(&self, f: &mut Formatter) -> Result {
        f.write_str(&match *self {
            Self::Miscopied { line, expected, ours } => {
                say!("note-miscopied", line, expected, ours)
            }
            Self::CasesLeft { line, answered, left } => {
                say!("note-cases-left", line, answered, left)
            }
            Self::CasesMissing { line, promised, found } => {
                say!("note-cases-missing", line, promised, found)
            }
            Self::Skipped { line, others: 0 } => say!("note-skipped-line", line),
            Self::Skipped { line, others } => say!("note-skipped-lines", line, others),
        })
    }
}
