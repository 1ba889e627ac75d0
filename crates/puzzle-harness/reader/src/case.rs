//! Reads a case that has a line for its header and for each row. Nothing between the rows is skipped.

use std::ops::RangeInclusive;

use gridwalk::Grid;
use puzzle_words::Catalogue;

use super::constants;
use super::error::{Doubt, Fault, Flaw, InputError, Quote};
use super::label::could_be_row;
use super::line::Line;
use super::lines::Lines;
use super::puzzle::{Case, Field, Format};
use super::runs::could_hold_case;

pub(super) struct CaseReader<'a> {
    pub(super) format: &'a Format,
    pub(super) catalogue: Option<&'a Catalogue>,
    pub(super) strict: bool,
}

/// A case, and how it was written.
pub(super) struct Written {
    pub(super) case: Case,
    /// Where its header begins.
    pub(super) line: usize,
    /// Whether a row had no spaces.
    pub(super) packed: bool,
    /// The rows whose remarks could hold another case, by line.
    pub(super) skipped: Vec<usize>,
}

impl Written {
    /// How many numbers it has.
    pub(super) fn numbers(&self) -> usize {
        self.case.header.len() + self.case.cells.cells().len()
    }
}

impl CaseReader<'_> {
    fn range<'f>(&self, field: &'f Field) -> &'f RangeInclusive<i32> {
        if self.strict { &field.judge } else { &field.limit }
    }

    /// The rows and columns that `header` promises.
    pub(super) fn size(&self, header: &[i32]) -> (usize, usize) {
        (header[self.format.rows] as usize, header[self.format.cols] as usize)
    }

    /// The fast path: takes the next case if all its lines are plain numbers.
    pub(super) fn plain_case(&self, lines: &mut Lines) -> Option<Written> {
        if !lines.is_at_digit() {
            return None;
        }
        let (fields, mut ahead, mut header) = (self.format.header, lines.clone(), Vec::new());
        let line = ahead.take_plain(fields.len(), &(0..=i32::MAX), &mut header)?;
        // A header of `1` and its cell could also be a count or an answer, and another header.
        let is_valid = fields.iter().zip(&header).all(|(field, n)| self.range(field).contains(n));
        if !is_valid || matches!(header[..], [0 | 1]) {
            return None;
        }
        let ((rows, cols), range) = (self.size(&header), self.range(&self.format.cell));
        let mut cells = Vec::with_capacity((rows * cols).min(1 << 10));
        for _ in 0..rows {
            ahead.take_plain(cols, range, &mut cells)?;
        }
        *lines = ahead;
        Some(self.written(line, header, cells, false))
    }

    /// The header with which `line` begins, if it has a whole and valid one.
    pub(super) fn valid_header(&self, line: &Line) -> Option<Vec<i32>> {
        let mut words = line.words();
        let value = |field| line.value(words.next()?).filter(|n| self.range(field).contains(n));
        self.format.header.iter().map(value).collect()
    }

    /// Reads the header that is all of `line`, and its rows.
    pub(super) fn case_in_rows(
        &self,
        line: &Line,
        lines: &mut Lines,
    ) -> Result<Written, InputError> {
        let mut words = line.words();
        let value = |field| self.value(line, words.next().unwrap_or_default(), field, None);
        let header = self.format.header.iter().map(value).collect::<Result<_, _>>()?;
        self.rows(line.number, header, lines)
    }

    /// Reads the rows that the header on line `start` promises.
    pub(super) fn rows(
        &self,
        start: usize,
        header: Vec<i32>,
        lines: &mut Lines,
    ) -> Result<Written, InputError> {
        let ((rows, cols), range) = (self.size(&header), self.range(&self.format.cell));
        let mut cells = Vec::new();
        let (mut packed, mut commented, mut skipped) = (false, Vec::new(), Vec::new());
        while cells.len() < rows * cols {
            if lines.take_plain(cols, range, &mut cells).is_some() {
                continue;
            }
            let found = cells.len() / cols;
            let line =
                if found == 0 { self.first_row(start, lines) } else { lines.next_unwrapped() };
            let line =
                line.ok_or_else(|| Fault::MissingRows { promised: rows, found }.at(start))?;
            skipped.extend(self.hidden_case(&line));
            packed |= self.row(&line, &header, &mut cells).map_err(|error| {
                let words = line.words().count();
                let is_unlike = words <= header.len() || (words != cols && !line.is_numbers());
                error.unless(is_unlike.then_some(Doubt::NoRow { promised: rows, found }))
            })?;
            commented.extend(line.is_comment().then_some(line.number));
        }
        if let Some(&number) = commented.first().filter(|_| commented.len() < rows) {
            return Err(Fault::LoneCommentMarker.at(number));
        }
        Ok(Written { skipped, ..self.written(start, header, cells, packed) })
    }

    /// The number of `line`, if its remark could hold a case.
    pub(super) fn hidden_case(&self, line: &Line) -> Option<usize> {
        could_hold_case(line.remark(), self.format).then_some(line.number)
    }

    /// Takes the line that should be the first row of the header on line `start`. Before it may
    /// stand a remark on the header, a comment, or a declaration such as `int[][] map =`.
    pub(super) fn first_row<'a>(&self, start: usize, lines: &mut Lines<'a>) -> Option<Line<'a>> {
        let is_preamble = |line: &Line| {
            let body = line.body();
            let has_cell = || body.split([' ', ',']).any(|word| line.value(word).is_some());
            let is_code = line.is_part() || line.is_comment() || body.ends_with(['=', ':']);
            let is_declaration = || is_code && !has_cell();
            ((line.number == start && !line.is_numbers()) || is_declaration())
                && !could_be_row(body, self.format)
                && !could_hold_case(body, self.format)
                && !could_hold_case(line.remark(), self.format)
        };
        std::iter::from_fn(|| lines.next_unwrapped()).find(|line| {
            (line.number != start && line.body().starts_with(|c: char| c.is_ascii_digit()))
                || !is_preamble(line)
        })
    }

    /// Appends the cells of one row, and tells whether it had no spaces.
    fn row(&self, line: &Line, header: &[i32], cells: &mut Vec<i32>) -> Result<bool, InputError> {
        let ((rows, cols), is_first) = (self.size(header), cells.is_empty());
        let words = line.words().count();
        let packed = words == 1
            && self.format.can_pack()
            && line.body().contains(|c: char| c.is_ascii_digit());
        let found = if packed { line.body().chars().count() } else { words };
        if found == cols {
            match packed {
                true => self.cells(line, characters(line.body()), cells)?,
                false => self.cells(line, line.words(), cells)?,
            }
            return Ok(packed);
        }
        let swapped = (is_first && found == rows).then(|| self.format.names());
        let fault = match line.bad_word() {
            Some(word) => Fault::NotARow { word, cols },
            None => Fault::RowLength { row: line.quote(), found, cols, swapped },
        };
        Err(fault.at(line.number))
    }

    pub(super) fn cells<'w>(
        &self,
        line: &Line,
        words: impl Iterator<Item = &'w str>,
        cells: &mut Vec<i32>,
    ) -> Result<(), InputError> {
        for (word, cell) in words.zip(1..) {
            cells.push(self.value(line, word, &self.format.cell, Some(cell))?);
        }
        Ok(())
    }

    pub(super) fn value(
        &self,
        line: &Line,
        word: &str,
        field: &Field,
        cell: Option<usize>,
    ) -> Result<i32, InputError> {
        let range = self.range(field);
        let flaw = match line.value(word) {
            Some(value) if range.contains(&value) => return Ok(value),
            Some(value) if value < 0 && *range.start() >= 0 => Flaw::Negative,
            Some(_) if self.strict => Flaw::PastTheJudge,
            Some(_) => Flaw::OutOfRange,
            None => match line.bad_word().filter(|_| line.body().contains(',')) {
                Some(word) => return Err(Fault::NotANumber(word).at(line.number)),
                None => Flaw::NotWhole,
            },
        };
        let name = match cell {
            Some(_) => constants::cell(field).said(self.catalogue),
            None => field.name.into(),
        };
        let (word, range) = (Quote::of(word), range.clone());
        Err(Fault::Value { word, cell, flaw, name, range }.at(line.number))
    }

    pub(super) fn written(
        &self,
        line: usize,
        header: Vec<i32>,
        cells: Vec<i32>,
        packed: bool,
    ) -> Written {
        let (rows, cols) = self.size(&header);
        let case = Case { header, cells: Grid::from_vec(rows, cols, cells) };
        Written { case, line, packed, skipped: Vec::new() }
    }
}

pub(super) fn characters(word: &str) -> impl Iterator<Item = &str> {
    word.split_inclusive(|_| true)
}
