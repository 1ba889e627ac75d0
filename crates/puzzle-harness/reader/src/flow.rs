//! Pours numbers into cases, across line breaks.

use std::mem::{replace, take};

use super::case::{CaseReader, Written, characters};
use super::error::{Doubt, Fault, InputError};
use super::line::Line;
use super::lines::Lines;

/// Cases with nothing between them.
pub(super) struct Stream<'a> {
    pub(super) count: Option<i32>,
    pub(super) cases: Vec<Written>,
    /// Whether each case is a line of its own, or a lone header over rows or over one line.
    pub(super) is_tidy: bool,
    /// How many lines it has taken, and what follows them.
    pub(super) lines: usize,
    pub(super) after: Lines<'a>,
    /// Why the numbers are not cases after all.
    pub(super) misfit: Option<InputError>,
    /// Whether that is only for their layout: they add up, so they are not to be skipped either.
    pub(super) adds_up: bool,
}

/// The case that is being read.
#[derive(Default)]
struct Draft<'a> {
    line: usize,
    header: Vec<i32>,
    cells: Vec<i32>,
    packed: bool,
    /// What follows the header, if that is alone on its line.
    board: Option<Lines<'a>>,
    /// How many cells it had at the end of each of its earlier lines, except such a header's.
    breaks: Vec<usize>,
}

impl Draft<'_> {
    fn numbers(&self) -> usize {
        self.header.len() + self.cells.len()
    }
}

impl<'a> Stream<'a> {
    pub(super) fn new(count: Option<i32>, after: &Lines<'a>) -> Self {
        let (cases, after) = (Vec::new(), after.clone());
        Self { count, cases, is_tidy: true, lines: 1, after, misfit: None, adds_up: false }
    }

    pub(super) fn fits(&self) -> bool {
        self.misfit.is_none()
    }

    /// How many numbers its cases have.
    pub(super) fn numbers(&self) -> usize {
        self.cases.iter().map(Written::numbers).sum()
    }

    /// Whether it has more than boards of one cell, for which almost any numbers would do.
    pub(super) fn has_board(&self) -> bool {
        self.fits() && self.cases.iter().any(|it| it.case.cells.cells().len() > 1)
    }
}

impl CaseReader<'_> {
    /// Reads on from `line`, whose first number is the `count` if there is one, through at `least` so
    /// many lines. Answers may follow one line or a tidy stream; any other must use up the numbers.
    pub(super) fn flow<'a>(
        &self,
        line: &Line<'a>,
        after: &Lines<'a>,
        count: Option<i32>,
        least: usize,
    ) -> Stream<'a> {
        let mut stream = Stream::new(count, after);
        stream.misfit = self.fill(&mut stream, line.clone(), least).err();
        stream
    }

    fn fill<'a>(
        &self,
        stream: &mut Stream<'a>,
        mut line: Line<'a>,
        least: usize,
    ) -> Result<(), InputError> {
        if let Some(word) = line.bad_word() {
            return Err(Fault::NotANumber(word).at(line.number));
        }
        let (start, promised) = (line.number, stream.count.unwrap_or(1));
        let (mut draft, mut skipped) = (Draft::default(), Vec::new());
        loop {
            self.take_line(stream, &mut draft, &line)?;
            let has_all = draft.header.is_empty() && stream.cases.len() >= promised as usize;
            if has_all && stream.lines >= least && (stream.is_tidy || stream.lines == 1) {
                break;
            }
            let (mut ahead, is_first) = (stream.after.clone(), stream.lines == 1);
            let Some(next) = self.next_numbers(&line, is_first, &draft, &mut ahead) else { break };
            skipped.extend(self.hidden_case(&next));
            (line, stream.after, stream.lines) = (next, ahead, stream.lines + 1);
        }
        let found = stream.cases.len();
        match stream.cases.first_mut() {
            _ if !draft.header.is_empty() => Err(self.wrong_length(stream, &draft, 0)),
            Some(first) if stream.count.is_none() || found == promised as usize => {
                first.skipped = skipped;
                Ok(())
            }
            _ => Err(Fault::WrongCount { promised, found }.at(start)),
        }
    }

    /// Takes the line on which the numbers of `line` go on. They stay in or out of a comment. Brackets
    /// and quotes end them, except around a header, or where the `is_first` line opens a string.
    fn next_numbers<'a>(
        &self,
        line: &Line,
        is_first: bool,
        draft: &Draft,
        lines: &mut Lines<'a>,
    ) -> Option<Line<'a>> {
        let next = if draft.board.is_some() && draft.cells.is_empty() {
            self.first_row(line.number, lines)?
        } else {
            let goes_on = |next: &Line| !line.is_fragment() || (is_first && !next.is_fragment());
            lines.next_unwrapped().filter(goes_on)?
        };
        (next.is_numbers() && next.is_comment() == line.is_comment()).then_some(next)
    }

    /// Adds the numbers of `line` to `draft`, and each case that they complete to `stream`.
    fn take_line<'a>(
        &self,
        stream: &mut Stream<'a>,
        draft: &mut Draft<'a>,
        line: &Line,
    ) -> Result<(), InputError> {
        let (fields, words) = (self.format.header.len(), line.words().count());
        let count = usize::from(stream.count.is_some() && stream.lines == 1);
        for (word, place) in line.words().zip(1..).skip(count) {
            if draft.header.is_empty() {
                draft.line = line.number;
                draft.board = (place == 1 && words == fields).then(|| stream.after.clone());
                stream.is_tidy &= place == 1;
            }
            match self.push(draft, line, word) {
                Err(_) if draft.header.len() < fields && !stream.cases.is_empty() => {
                    return Err(self.wrong_length(stream, draft, words + 1 - place));
                }
                result => result?,
            }
            if self.whole(draft) == Some(draft.numbers()) {
                let is_tidy = self.check_lines(draft, line, place == words);
                stream.adds_up = is_tidy.is_err();
                stream.is_tidy &= is_tidy?;
                let Draft { line, header, cells, packed, .. } = take(draft);
                stream.cases.push(self.written(line, header, cells, packed));
            }
        }
        if !draft.header.is_empty() && (draft.board.is_none() || !draft.cells.is_empty()) {
            draft.breaks.push(draft.cells.len());
        }
        Ok(())
    }

    /// Adds `word` to `draft`: a number of the header, a cell, or a row without spaces.
    fn push(&self, draft: &mut Draft, line: &Line, word: &str) -> Result<(), InputError> {
        if let Some(field) = self.format.header.get(draft.header.len()) {
            draft.header.push(self.value(line, word, field, None)?);
            return Ok(());
        }
        let (cols, done) = (self.size(&draft.header).1, draft.cells.len());
        if self.format.can_pack() && cols > 1 && word.len() == cols && done.is_multiple_of(cols) {
            draft.packed = true;
            return self.cells(line, characters(word), &mut draft.cells);
        }
        let on_line = done + 1 - draft.breaks.last().unwrap_or(&0);
        draft.cells.push(self.value(line, word, &self.format.cell, Some(on_line))?);
        Ok(())
    }

    /// How many numbers `draft` is to have, once its header tells.
    fn whole(&self, draft: &Draft) -> Option<usize> {
        let fields = self.format.header.len();
        let (rows, cols) = (draft.header.len() == fields).then(|| self.size(&draft.header))?;
        Some(fields + rows * cols)
    }

    /// Whether a case that has just ended on `last`, perhaps as its `ends_line`, is tidy. It is refused
    /// if its lines are damaged rows: as many as the rows, as many as the columns, or rows of which
    /// one is a cell short and borrows from the answer or header below.
    fn check_lines(&self, draft: &Draft, last: &Line, ends_line: bool) -> Result<bool, InputError> {
        let Some(board) = &draft.board else { return Ok(draft.breaks.is_empty()) };
        let (rows, cols) = self.size(&draft.header);
        let ends = draft.breaks.iter().copied().chain([draft.cells.len()]);
        let widths: Vec<_> = ends.scan(0, |done, end| Some(end - replace(done, end))).collect();
        let lines_of = |width| widths.iter().take(rows).filter(|&&it| it == width).count();
        if lines_of(cols) == rows {
            return Ok(true);
        }
        let is_rows = ends_line && (widths.len() == rows || widths.iter().all(|&it| it == rows));
        let borrows = widths.len() == rows + 1
            && (lines_of(cols), lines_of(cols - 1)) == (rows - 1, 1)
            && [1, draft.header.len()].contains(&last.words().count());
        let in_rows = || self.rows(draft.line, draft.header.clone(), &mut board.clone());
        if is_rows {
            in_rows()?;
        } else if borrows {
            let doubts = vec![Doubt::RowGoesOn(last.number)];
            in_rows().map_err(|error| InputError { doubts, ..error })?;
        }
        Ok(widths.len() == 1)
    }

    /// The error for a `draft` that cannot be completed, though there are `more` numbers on its line.
    /// If it has not even a header, its numbers are too many for the case before.
    fn wrong_length(&self, stream: &Stream, draft: &Draft, more: usize) -> InputError {
        let (fields, names) = (self.format.header.len(), self.format.names());
        let found = draft.numbers() + more;
        let (line, found, whole) = match (self.whole(draft), stream.cases.last()) {
            (None, Some(last)) => (last.line, last.numbers() + found, last.numbers()),
            (whole, _) => (draft.line, found, whole.unwrap_or(fields)),
        };
        Fault::Length { found, header: fields, whole, names }.at(line)
    }
}
