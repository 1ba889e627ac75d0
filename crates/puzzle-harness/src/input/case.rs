//! Reads one case: its header, then its rows. Nothing inside a case is skipped as a label.

use std::ops::RangeInclusive;

use gridwalk::Grid;

use super::InputError;
use super::label::can_pack;
use super::line::{Line, Lines};
use crate::puzzle::describe;
use crate::words::{counted, quoted};
use crate::{Case, Field, Format};

pub(super) struct CaseReader<'a> {
    pub(super) format: &'a Format,
    pub(super) strict: bool,
}

/// A case, and how it was written.
pub(super) struct Written {
    pub(super) case: Case,
    /// Whether a row had no spaces.
    pub(super) packed: bool,
}

impl CaseReader<'_> {
    fn range<'f>(&self, field: &'f Field) -> &'f RangeInclusive<i32> {
        if self.strict { &field.judge } else { &field.limit }
    }

    /// The fast path for a header: its line number and its values, if the next line is plainly one.
    pub(super) fn plain_header(&self, lines: &mut Lines) -> Option<(usize, Vec<i32>)> {
        let (fields, mut ahead, mut header) = (self.format.header, lines.clone(), Vec::new());
        let number = ahead.take_plain(fields.len(), &(0..=i32::MAX), &mut header)?;
        fields.iter().zip(&header).all(|(field, n)| self.range(field).contains(n)).then(|| {
            *lines = ahead;
            (number, header)
        })
    }

    /// The values with which `line` begins, as a header.
    pub(super) fn header(&self, line: &Line) -> Result<Vec<i32>, InputError> {
        let fields = self.format.header.iter().zip(line.words());
        fields.map(|(field, word)| self.value(line, word, field, String::new)).collect()
    }

    /// Reads the rest of a case whose header line goes on, so that all of it must be there.
    pub(super) fn one_line(&self, header: Vec<i32>, line: &Line) -> Result<Written, InputError> {
        let (rows, cols) = self.size(&header);
        let words = line.words().skip(header.len());
        let mut cells = Vec::new();
        let mut packed = false;
        if words.clone().next() == Some("/") {
            let parts = line.body().split('/').skip(1).take(rows + 1);
            let found = parts.clone().count();
            if found != rows {
                let found = if found > rows { "more".into() } else { found.to_string() };
                return Err(InputError::at(
                    line.number,
                    format!("{} promised, {found} found", counted(rows, "row")),
                ));
            }
            for part in parts {
                packed |= self.row(&Line::new(line.number, part), &header, &mut cells)?;
            }
        } else {
            let found = words.clone().count();
            if found == rows * cols {
                self.cells(line, words, &mut cells)?;
            } else if found == rows
                && can_pack(self.format)
                && words.clone().all(|w| w.len() == cols)
            {
                packed = true;
                self.cells(line, words.flat_map(characters), &mut cells)?;
            } else {
                let numbers = || format!("found {}", counted(header.len() + found, "number"));
                let message = format!(
                    "{}; expected {} for the header `{}`, or {} for a whole case on one line",
                    line.non_number().unwrap_or_else(numbers),
                    header.len(),
                    self.format.header_names(),
                    header.len() + rows * cols,
                );
                return Err(InputError::at(line.number, message));
            }
        }
        Ok(Written { case: Case { header, cells: Grid::from_vec(rows, cols, cells) }, packed })
    }

    /// Reads the rows that the header on line `start` promises.
    pub(super) fn rows(
        &self,
        start: usize,
        header: Vec<i32>,
        lines: &mut Lines,
    ) -> Result<Written, InputError> {
        let ((rows, cols), range) = (self.size(&header), self.range(&self.format.cell));
        let mut cells = Vec::with_capacity((rows * cols).min(1 << 10));
        let (mut packed, mut commented) = (false, Vec::new());
        while cells.len() < rows * cols {
            if lines.take_plain(cols, range, &mut cells).is_some() {
                continue;
            }
            let done = cells.len() / cols;
            let shortfall = || format!("{} promised, {done} found", counted(rows, "row"));
            let Some(line) = lines.next() else {
                return Err(InputError::at(start, shortfall()).unfinished(true));
            };
            if done == 0 && line.words().count() == rows * cols {
                self.cells(&line, line.words(), &mut cells)?;
                break;
            }
            packed |= self.row(&line, &header, &mut cells).map_err(|mut error| {
                let words = line.words().count();
                if words <= header.len() || (words != cols && line.non_number().is_some()) {
                    error.message += &format!(" (if it is not meant as a row: {})", shortfall());
                }
                error
            })?;
            commented.extend(line.marker().starts_with(['/', '#']).then_some(line.number));
        }
        if let Some(&number) = commented.first().filter(|_| commented.len() < rows) {
            let message = "found a comment marker that other rows lack; the line could be a row, or commented out";
            return Err(InputError::at(number, message));
        }
        Ok(Written { case: Case { header, cells: Grid::from_vec(rows, cols, cells) }, packed })
    }

    /// Appends the cells of one row, and tells whether it had no spaces.
    fn row(&self, line: &Line, header: &[i32], cells: &mut Vec<i32>) -> Result<bool, InputError> {
        let ((rows, cols), is_first) = (self.size(header), cells.is_empty());
        let words = line.words().count();
        let packed = words == 1
            && can_pack(self.format)
            && line.body().contains(|c: char| c.is_ascii_digit());
        let found = if packed { line.body().chars().count() } else { words };
        if found == cols {
            match packed {
                true => self.cells(line, characters(line.body()), cells)?,
                false => self.cells(line, line.words(), cells)?,
            }
            return Ok(packed);
        }
        if let Some(fault) = line.non_number() {
            return Err(InputError::at(line.number, format!("{fault}; expected a row of {cols}")));
        }
        let mut message =
            format!("{} has {}, not {cols}", quoted(line.raw), counted(found, "cell"));
        if is_first && found == rows {
            let name = |field: usize| self.format.header[field].name;
            message += &format!(
                "; {} and {} may be swapped",
                name(self.format.rows),
                name(self.format.cols)
            );
        }
        Err(InputError::at(line.number, message))
    }

    fn cells<'w>(
        &self,
        line: &Line,
        words: impl Iterator<Item = &'w str>,
        cells: &mut Vec<i32>,
    ) -> Result<(), InputError> {
        for (index, word) in words.enumerate() {
            cells.push(
                self.value(line, word, &self.format.cell, || format!(" in cell {}", index + 1))?,
            );
        }
        Ok(())
    }

    fn value(
        &self,
        line: &Line,
        word: &str,
        field: &Field,
        place: impl Fn() -> String,
    ) -> Result<i32, InputError> {
        let (name, range) = (field.name, self.range(field));
        let fault = match line.value(word) {
            Some(value) if range.contains(&value) => return Ok(value),
            Some(value) if value < 0 && *range.start() >= 0 => "is negative",
            Some(_) if self.strict => "is outside the judge's limits",
            Some(_) => "is out of range",
            None if line.body().contains(',') => {
                return Err(InputError::at(line.number, line.non_number().unwrap_or_default()));
            }
            None => "is not a whole number",
        };
        let message =
            format!("{}{} {fault}; {name} must be {}", quoted(word), place(), describe(range));
        Err(InputError::at(line.number, message))
    }

    fn size(&self, header: &[i32]) -> (usize, usize) {
        (header[self.format.rows] as usize, header[self.format.cols] as usize)
    }
}

fn characters(word: &str) -> impl Iterator<Item = &str> {
    word.split_inclusive(|_| true)
}
