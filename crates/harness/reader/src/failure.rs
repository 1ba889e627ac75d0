//! Why rows are no case. Most rows of a page fail, so a failure is put into words only on demand.

use puzzle_rules::{CellPlace, Field, Reason, Refusal};
use puzzle_text::quoted;
use puzzle_words::say;

use crate::attempt::{Attempt, OddRow, Shortfall};
use crate::error::ReadError;
use crate::format::{Format, describe, reason};
use crate::rows::{Cursor, Row};
use crate::words::value;

impl Attempt<'_> {
    /// Why it found no case.
    pub(crate) fn explain(&self) -> ReadError {
        let Cursor { row, unread, .. } = self.start;
        if let Some(odd_row) = self.shape.odd_row.filter(|odd_row| self.is_to_blame(odd_row)) {
            ReadError::at(odd_row.row.line, wrong_length(&odd_row, self.format))
        } else if self.is_mid_line && self.shape.numbers <= self.format.header.len() {
            ReadError::at(row.line, say!("input-surplus", text = quoted(unread)))
        } else if let Some(refusal) = &self.refusal {
            self.refused(refusal)
        } else {
            ReadError::at(row.line, say!("input-first-line", text = quoted(row.text)))
        }
    }

    /// Whether the case was meant to be in the judge's lines, as this row is nearly one.
    fn is_to_blame(&self, odd_row: &OddRow) -> bool {
        const NEARLY: usize = 2;
        let is_near = odd_row.found.abs_diff(odd_row.expected) <= NEARLY;
        let is_column = !self.shape.has_wide_row && self.shape.rows > 1 + NEARLY;
        let is_misread = matches!(self.stop, Shortfall::NotWhole | Shortfall::ThousandsComma);
        let has_judges_lines = self.refusal.is_none() && !odd_row.is_header;
        has_judges_lines || (self.refusal.is_some() && is_near && !is_column && !is_misread)
    }

    /// Where the last number was on its board, if the rows are those of the board.
    fn last_cell(&self) -> Option<CellPlace> {
        self.last?.1.cell.filter(|_| self.shape.odd_row.is_none())
    }

    fn refused(&self, refusal: &Refusal) -> ReadError {
        let Self { format, cursor: Cursor { row, .. }, .. } = self;
        let word = self.last.map_or("", |(word, _)| word);
        let place = match self.last_cell() {
            Some(CellPlace { col, .. }) => say!("input-cell", word = quoted(word), cell = col + 1),
            None => quoted(word),
        };
        let fault = match (&refusal.reason, self.stop) {
            (Reason::Objection(objection), _) => reason(*objection).said(format.catalogue),
            (Reason::OutOfRange(field, range), _) => {
                let number = value(word).unwrap_or_default();
                let (name, range) = (format.name(field), describe(range));
                let is_only_wider = field.limit.contains(&number) && !field.judge.contains(&number);
                if number < 0 && *field.limit.start() >= 0 {
                    say!("input-negative", place, name, range)
                } else if is_only_wider && format.is_strict {
                    say!("input-past-the-judge", place, name, range)
                } else {
                    say!("input-out-of-range", place, name, range)
                }
            }
            (_, Shortfall::NotWhole) => say!("input-not-whole", place),
            (_, Shortfall::ThousandsComma) => say!("input-thousands", text = quoted(row.text)),
            (Reason::Missing(field), Shortfall::End(None)) => {
                return self.short(field).unfinished();
            }
            (Reason::Missing(field), Shortfall::End(Some(Row { title, lead, line, .. }))) => {
                let (text, line) = title.map_or((lead, line), |title| (title.text, title.line));
                let doubt = say!("doubt-ended-by-text", line, text = quoted(text));
                return self.short(field).unless(doubt);
            }
        };
        ReadError::at(row.line, fault)
    }

    /// That the case ends before this `field`.
    fn short(&self, field: &Field) -> ReadError {
        if let Some(CellPlace { row: found, col: 0, sides: [(_, promised), _] }) = self.last_cell()
        {
            return ReadError::at(self.start.row.line, say!("input-missing-rows", promised, found));
        }
        let fault =
            say!("input-missing", found = self.shape.numbers, field = self.format.name(field));
        ReadError::at(self.cursor.row.line, fault)
    }
}

fn wrong_length(odd_row: &OddRow, format: &Format) -> String {
    let OddRow { row, found, expected, lacks, sides, .. } = *odd_row;
    let text = quoted(row.text);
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
