//! Why rows are no case. Most rows of a page fail, so a failure is put into words only on demand.

use puzzle_rules::{CellPlace, Reason, Refusal, Wanted};
use puzzle_text::quoted;
use puzzle_words::say;

use crate::attempt::{Attempt, NumberCursor, OddRow, Shape, Shortfall};
use crate::error::ReadError;
use crate::format::{Format, describe};
use crate::words::value;

/// An [`Attempt`] that came to nothing.
pub(crate) struct Failure<'a> {
    /// `None` if the puzzle took the numbers, and their line breaks speak against it.
    pub(crate) refusal: Option<Refusal>,
    pub(crate) shape: Shape<'a>,
    /// Whether another case ends on the line on which it begins.
    pub(crate) is_mid_line: bool,
    start: NumberCursor<'a>,
    end: NumberCursor<'a>,
    last: Option<(&'a str, Wanted)>,
    stop: Shortfall<'a>,
}

impl<'a> Failure<'a> {
    pub(crate) fn new(
        start: NumberCursor<'a>,
        attempt: &Attempt<'a, '_>,
        refusal: Option<Refusal>,
    ) -> Self {
        let &Attempt { shape, cursor: end, last, stop, .. } = attempt;
        Self { refusal, shape, is_mid_line: false, start, end, last, stop }
    }

    pub(crate) fn explain(&self, format: &Format) -> ReadError {
        let NumberCursor { row, unread, .. } = self.start;
        let odd_row = self.shape.odd_row.filter(|odd_row| self.is_to_blame(odd_row));
        match (odd_row, &self.refusal) {
            (Some(odd_row), _) => ReadError::at(odd_row.row.line, wrong_length(&odd_row, format)),
            _ if self.is_mid_line && self.shape.numbers <= format.header.len() => {
                ReadError::at(row.line, say!("input-surplus", text = quoted(unread)))
            }
            (None, Some(Refusal { reason, .. })) => self.refused(reason, format),
            (None, None) => {
                ReadError::at(row.line, say!("input-first-line", text = quoted(row.text)))
            }
        }
    }

    /// Whether the case was meant to be in the judge's lines, as this row is nearly one.
    fn is_to_blame(&self, odd_row: &OddRow) -> bool {
        const NEARLY: usize = 2;
        let is_near = odd_row.found.abs_diff(odd_row.expected()) <= NEARLY;
        let is_column = !self.shape.has_wide_row && self.shape.rows > 1 + NEARLY;
        let is_misread = matches!(self.stop, Shortfall::NotWhole | Shortfall::ThousandsComma);
        let has_judges_lines = self.refusal.is_none() && !odd_row.is_header;
        has_judges_lines || (self.refusal.is_some() && is_near && !is_column && !is_misread)
    }

    fn refused(&self, reason: &Reason, format: &Format) -> ReadError {
        let (word, wanted) = self.last.unzip();
        let word = word.unwrap_or_default();
        let cell = wanted.and_then(|wanted| wanted.cell).filter(|_| self.shape.odd_row.is_none());
        let place = match cell {
            Some(CellPlace { col, .. }) => say!("input-cell", word = quoted(word), cell = col + 1),
            None => quoted(word),
        };
        let fault = match (reason, self.stop) {
            (Reason::Objection(objection), _) => format.objection(*objection),
            (Reason::OutOfRange(field, range), _) => {
                let number = value(word).unwrap_or_default();
                let name = format.name(field);
                let range = describe(range);
                if number < 0 && *field.limit.start() >= 0 {
                    say!("input-negative", place, name, range)
                } else if field.limit.contains(&number)
                    && !field.judge.contains(&number)
                    && format.is_strict
                {
                    say!("input-past-the-judge", place, name, range)
                } else {
                    say!("input-out-of-range", place, name, range)
                }
            }
            (_, Shortfall::NotWhole) => say!("input-not-whole", place),
            (_, Shortfall::ThousandsComma) => {
                say!("input-thousands", text = quoted(self.end.row.text))
            }
            (Reason::Missing(field), Shortfall::End(next)) => {
                let error = match cell {
                    Some(CellPlace { row: found, col: 0, sides: [(_, promised), _] }) => {
                        ReadError::at(
                            self.start.row.line,
                            say!("input-missing-rows", promised, found),
                        )
                    }
                    _ => ReadError::at(
                        self.end.row.line,
                        say!(
                            "input-missing",
                            found = self.shape.numbers,
                            field = format.name(field)
                        ),
                    ),
                };
                let Some(next) = next else { return error.unfinished() };
                let (text, line) =
                    next.title.map_or((next.lead, next.line), |title| (title.text, title.line));
                return error.unless(say!("doubt-ended-by-text", line, text = quoted(text)));
            }
        };
        ReadError::at(self.end.row.line, fault)
    }
}

fn wrong_length(odd_row: &OddRow, format: &Format) -> String {
    let OddRow { row, found, lacks, sides, .. } = *odd_row;
    let text = quoted(row.text);
    let expected = odd_row.expected();
    let next_word = row.trail.split([' ', '\t', ',', ';']).find(|word| !word.is_empty());
    let bad_word =
        next_word.filter(|word| lacks.is_some() && word.starts_with(char::is_alphabetic));
    match (bad_word, sides, lacks) {
        (Some(word), ..) => say!("input-not-whole", place = quoted(word)),
        (_, Some([(Some(rows_name), rows), (Some(cols_name), _)]), _) if found == rows => {
            say!("input-row-swapped", text, found, expected, rows_name, cols_name)
        }
        (_, Some(_), _) => say!("input-row-length", text, found, expected),
        (_, _, Some(field)) => say!("input-lacks", text, field = format.name(field)),
        (_, _, None) => say!("input-line-length", text, found, expected),
    }
}
