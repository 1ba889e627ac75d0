//! Reads one case: its header, then its rows. Nothing between the rows is skipped.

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
    /// Whether a row had no spaces.
    pub(super) packed: bool,
    /// The rows whose remarks could hold another case, by line.
    pub(super) skipped: Vec<usize>,
}

impl CaseReader<'_> {
    fn range<'f>(&self, field: &'f Field) -> &'f RangeInclusive<i32> {
        if self.strict { &field.judge } else { &field.limit }
    }

    /// The rows and columns that `header` promises.
    pub(super) fn size(&self, header: &[i32]) -> (usize, usize) {
        (header[self.format.rows] as usize, header[self.format.cols] as usize)
    }

    /// The fast path for a header: its line number and its values, if the next line is plainly one.
    pub(super) fn plain_header(&self, lines: &mut Lines) -> Option<(usize, Vec<i32>)> {
        if !lines.is_at_digit() {
            return None;
        }
        let (fields, mut ahead, mut header) = (self.format.header, lines.clone(), Vec::new());
        let number = ahead.take_plain(fields.len(), &(0..=i32::MAX), &mut header)?;
        if !fields.iter().zip(&header).all(|(field, n)| self.range(field).contains(n)) {
            return None;
        }
        // One number could also be a count or an answer, unless a row of several follows.
        if let [side] = header[..] {
            let cols = Some(side as usize).filter(|&cols| cols > 1)?;
            ahead.clone().take_plain(cols, &(0..=i32::MAX), &mut Vec::new())?;
        }
        *lines = ahead;
        Some((number, header))
    }

    /// The values with which `line` begins, as a header. There are too few if it has too few words.
    pub(super) fn header(&self, line: &Line) -> Result<Vec<i32>, InputError> {
        let fields = self.format.header.iter().zip(line.words());
        fields.map(|(field, word)| self.value(line, word, field, None)).collect()
    }

    /// The header with which `line` begins, if it has a whole and valid one.
    pub(super) fn valid_header(&self, line: &Line) -> Option<Vec<i32>> {
        let mut words = line.words();
        let value = |field| line.value(words.next()?).filter(|n| self.range(field).contains(n));
        self.format.header.iter().map(value).collect()
    }

    /// Reads the rest of a case whose header line goes on, so that all of it must be there.
    pub(super) fn one_line(&self, header: Vec<i32>, line: &Line) -> Result<Written, InputError> {
        let (words, mut cells) = (line.words().skip(header.len()), Vec::new());
        let Some(packed) = self.whole_board(line, words, &header, &mut cells)? else {
            let (rows, cols) = self.size(&header);
            let fault = Fault::OneLineLength {
                found: line.words().count(),
                word: line.bad_word(),
                header: header.len(),
                whole: header.len() + rows * cols,
                names: self.format.names(),
            };
            return Err(fault.at(line.number));
        };
        Ok(self.written(header, cells, packed))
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
            skipped.extend(could_hold_case(line.remark(), self.format).then_some(line.number));
            if found == 0
                && let Some(is_packed) =
                    self.whole_board(&line, line.words(), &header, &mut cells)?
            {
                packed = is_packed;
                break;
            }
            packed |= self.row(&line, &header, &mut cells).map_err(|error| {
                let words = line.words().count();
                let is_unlike = words <= header.len() || (words != cols && !line.is_numbers());
                error.unless(is_unlike.then_some(Doubt::NoRow { promised: rows, found }))
            })?;
            commented.extend(line.marker().starts_with(['/', '#']).then_some(line.number));
        }
        if let Some(&number) = commented.first().filter(|_| commented.len() < rows) {
            return Err(Fault::LoneCommentMarker.at(number));
        }
        Ok(Written { skipped, ..self.written(header, cells, packed) })
    }

    /// Takes the line that should be the first row of the header on line `start`. Before it may
    /// stand a remark on the header, a comment, or a declaration such as `int[][] map =`.
    pub(super) fn first_row<'a>(&self, start: usize, lines: &mut Lines<'a>) -> Option<Line<'a>> {
        let is_preamble = |line: &Line| {
            let body = line.body();
            let has_cell = || body.split([' ', ',']).any(|word| line.value(word).is_some());
            let is_comment = line.marker().starts_with(['/', '#']);
            let is_code = line.is_part() || is_comment || body.ends_with(['=', ':']);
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

    /// If `words` are as many as all the cells, or as all the rows without spaces, appends the
    /// cells and tells which it was.
    fn whole_board<'w>(
        &self,
        line: &Line,
        words: impl Iterator<Item = &'w str> + Clone,
        header: &[i32],
        cells: &mut Vec<i32>,
    ) -> Result<Option<bool>, InputError> {
        let ((rows, cols), found) = (self.size(header), words.clone().count());
        if found == rows * cols {
            self.cells(line, words, cells).map(|()| Some(false))
        } else if found == rows && self.format.can_pack() && words.clone().all(|w| w.len() == cols)
        {
            self.cells(line, words.flat_map(characters), cells).map(|()| Some(true))
        } else {
            Ok(None)
        }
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

    fn cells<'w>(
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

    fn value(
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

    fn written(&self, header: Vec<i32>, cells: Vec<i32>, packed: bool) -> Written {
        let (rows, cols) = self.size(&header);
        let case = Case { header, cells: Grid::from_vec(rows, cols, cells) };
        Written { case, packed, skipped: Vec::new() }
    }
}

fn characters(word: &str) -> impl Iterator<Item = &str> {
    word.split_inclusive(|_| true)
}
