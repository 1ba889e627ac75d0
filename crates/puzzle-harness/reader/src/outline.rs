//! Sorts the lines of an input: each is a part of a case, or goes to [`Margins`], or is refused.

use std::ops::Range;

use super::case::{CaseReader, Written};
use super::count::names_count;
use super::error::{Doubt, Fault, InputError, Promise};
use super::flow::Stream;
use super::label::{
    could_be_packed, could_be_row, has_row_shape, is_prose, is_sentence, is_statistic,
};
use super::line::Line;
use super::lines::Lines;
use super::margins::{Around, Margins};
use super::puzzle::Case;
use super::runs::{LONG_RUN, numerals};
use super::vocabulary::names_answer;

/// Takes each case as it is read, or objects to it.
type Keep<'a> = &'a mut dyn FnMut(Case) -> Result<(), String>;

/// Hands the cases of `text` to `keep`, and returns what stands around them.
pub(super) fn parse<'a>(
    text: &'a str,
    reader: CaseReader<'a>,
    keep: Keep<'a>,
) -> Result<Around, InputError> {
    let format = reader.format;
    let (lines, margins) = (Lines::new(text), Margins::new(format));
    let mut outline = Outline {
        reader,
        lines,
        keep,
        last: Last::default(),
        margins,
        misfit: None,
        searched: 0..0,
    };
    loop {
        // A header could be the answers of as many cases as it has numbers.
        let could_be_answers =
            format.header.len() > 1 && format.header.len() == outline.margins.cases;
        if !could_be_answers && let Some(written) = outline.reader.plain_case(&mut outline.lines) {
            outline.add(written, "", true)?;
        } else if let Some(line) = outline.lines.next() {
            outline.sort(line)?;
        } else if outline.margins.cases == 0 {
            let text = Lines::new(text).next().map(|line| (line.number, line.quote()));
            let nothing = Fault::NoCase { text, names: format.names() }.anywhere();
            return Err(outline.misfit.unwrap_or(nothing));
        } else {
            return outline.margins.finish();
        }
    }
}

struct Outline<'a> {
    reader: CaseReader<'a>,
    lines: Lines<'a>,
    keep: Keep<'a>,
    last: Last,
    margins: Margins<'a>,
    /// Why the first long column of lone numbers is no case.
    misfit: Option<InputError>,
    /// The lines that the latest lone number ran through in vain. Trying each again would be quadratic.
    searched: Range<usize>,
}

/// How the latest case was written.
#[derive(Default)]
struct Last {
    line: usize,
    marker: String,
    rows: usize,
    cols: usize,
    packed: bool,
    in_rows: bool,
    /// Whether it is `1` over `1`, and nothing has followed yet.
    is_two_ones: bool,
}

impl<'a> Outline<'a> {
    /// Takes a line that is not inside a case.
    fn sort(&mut self, line: Line<'a>) -> Result<(), InputError> {
        self.margins.skip(&line, line.remark());
        if is_prose(line.body()) {
            self.margins.prose(line);
        } else if is_sentence(line.body()) {
            self.margins.answers(&line);
            self.margins.label(line);
        } else if line.is_numbers() {
            return self.numbers(&line);
        } else {
            self.text(line)?;
        }
        self.last.is_two_ones = false;
        Ok(())
    }

    /// Takes a line that has only numbers.
    fn numbers(&mut self, line: &Line<'a>) -> Result<(), InputError> {
        let (fields, words) = (self.reader.format.header.len(), line.words().count());
        let first = line.words().find_map(|word| line.value(word)).unwrap_or(0);
        // The marker sets a line apart only if the case does not have it too.
        let is_marked = !line.marker().is_empty() && line.marker() != self.last.marker;
        let is_numbered = is_marked
            && line.marker().ends_with('#')
            && (1..=self.margins.cases).contains(&(first as usize));

        if words == 1 {
            return self.lone_number(line, first, is_marked);
        } else if words == 2 && is_numbered {
            self.margins.answers(line);
            return Ok(());
        }
        let stream = self.stream(line);
        if stream.fits() || self.reader.starts_case(line, &self.lines) {
            self.cases(line, stream)
        } else if self.answer_list(line) || self.margins.table_row(line) {
            Ok(())
        } else if words >= fields || (stream.lines > 1 && self.margins.cases == 0) {
            self.cases(line, stream)
        } else {
            Err(self.stray(line))
        }
    }

    /// Takes a number that is alone on its line: the start of a case, a count, a title or an answer.
    fn lone_number(
        &mut self,
        line: &Line<'a>,
        value: i32,
        is_marked: bool,
    ) -> Result<(), InputError> {
        let cases = self.margins.cases;
        // Between two boards of one cell, nothing but its place shows that a number is an answer.
        let is_between_cells = self.last.rows * self.last.cols == 1
            && self.lines.clone().next().is_some_and(|next| next.body() == "1");
        let is_apart = line.is_fragment() || (is_marked && cases > 0) || is_between_cells;
        if let Some(top) = self.margins.top_of_short_column(line)
            && !is_apart
            && (top == self.searched.start || top >= self.searched.end)
        {
            let stream = self.stream(line);
            self.searched = top..if stream.fits() { top } else { stream.after.number };
            let could_be_answers = stream.lines == cases && stream.numbers() == cases;
            match stream.misfit {
                None if !stream.is_tidy && !could_be_answers => return self.cases(line, stream),
                Some(error) if stream.adds_up => return Err(error),
                Some(error) if stream.lines >= LONG_RUN => _ = self.misfit.get_or_insert(error),
                _ => {}
            }
        }
        if self.reader.format.header.len() == 1
            && self.reader.is_lone_header(line, value, &self.lines)
        {
            return self.cases(line, self.reader.stream(line, &self.lines, false));
        }
        self.check_lone_number(line)?;
        self.margins.lone_number(line, value, is_marked)
    }

    /// Takes a line that has more than numbers.
    fn text(&mut self, line: Line<'a>) -> Result<(), InputError> {
        if !line.is_part()
            && !names_count(line.body())
            && let Some(parts) = self.reader.free_case(&line, &self.lines)
        {
            self.lines = parts;
            return Ok(());
        }
        if !self.answer_list(&line) && !self.margins.answers(&line) {
            if !is_statistic(line.body()) {
                self.check_label(&line)?;
            }
            self.margins.skip(&line, line.body());
        }
        self.margins.label(line);
        Ok(())
    }

    /// Refuses a line with words in it that could be a damaged row or header.
    fn check_label(&mut self, line: &Line<'a>) -> Result<(), InputError> {
        let (body, fields) = (line.body(), self.reader.format.header.len());
        let leading = line.words().take(fields + 2).map_while(|word| line.value(word)).count();
        if leading > fields + 1 || (leading > 1 && self.reader.valid_header(line).is_some()) {
            return self.cases(line, self.stream(line));
        }
        // `Input: 4 4 1` promises rows, unless it is only a remark on the header that follows.
        let announced =
            body.rfind([':', '=']).and_then(|colon| line.part(&body[colon + 1..], true));
        if let Some(header) =
            announced.filter(|it| fields > 1 && self.reader.valid_header(it).is_some())
            && self
                .lines
                .clone()
                .next()
                .is_none_or(|next| self.reader.valid_header(&next).is_none())
        {
            return self.cases(&header, self.stream(&header));
        }
        if could_be_row(body, self.reader.format) || has_row_shape(line.words(), self.last.cols) {
            return Err(self.stray(line));
        }
        Ok(())
    }

    /// Refuses a lone number that could belong to a board.
    fn check_lone_number(&self, line: &Line) -> Result<(), InputError> {
        let digits = line.body();
        let is_cell =
            |digit| self.reader.format.cell.limit.contains(&(i32::from(digit) - i32::from(b'0')));
        // Three digits can be an answer, so they are a row only if each of them is a cell.
        let suits_board = self.last.packed || self.last.cols == 3 || digits.starts_with('0');
        let is_row_like = digits.len() > 3 || (suits_board && digits.bytes().all(is_cell));
        if self.last.is_two_ones {
            Err(Fault::CellOrAnswer.at(line.number))
        } else if is_row_like
            && self.margins.cases > 0
            && could_be_packed(digits, self.reader.format)
            && !self.margins.heading().is_some_and(|it| names_answer(it) || is_statistic(it))
        {
            Err(Fault::RowOrAnswer(line.quote()).at(line.number))
        } else {
            Ok(())
        }
    }

    /// Takes `line` if it is the answers of all the cases, without a label, and tells whether it did.
    fn answer_list(&mut self, line: &Line) -> bool {
        let (body, cases) = (line.body(), self.margins.cases);
        let is_in_list = |c: char| c.is_ascii_digit() || c.is_whitespace() || ",;/|[]".contains(c);
        let is_list = cases > 1 && body.chars().all(is_in_list) && numerals(body).count() == cases;
        let is_header = |next: Line| self.reader.valid_header(&next).is_some();
        let has_rows =
            || self.lines.clone().next().is_some_and(|next| next.is_numbers() && !is_header(next));
        is_list && self.margins.answer_list(line, self.last.cols, !has_rows())
    }

    fn stream(&self, line: &Line<'a>) -> Stream<'a> {
        self.reader.stream(line, &self.lines, self.margins.awaits_count())
    }

    /// Takes the cases of `stream`, which begins on `line`, unless it could be rows too many.
    fn cases(&mut self, line: &Line, stream: Stream<'a>) -> Result<(), InputError> {
        let (format, words) = (self.reader.format, line.words().count());
        let (is_header, is_row) = (words == format.header.len(), words == self.last.cols);
        let is_cell = |word| line.value(word).is_some_and(|n| format.cell.limit.contains(&n));
        if let Some(error) = stream.misfit {
            let error = error.unless(is_row.then_some(Doubt::NoHeader(line.number)));
            return Err(if is_row && !is_header { self.stray(line) } else { error });
        } else if is_row
            && !is_header
            && self.last.in_rows
            && stream.numbers() == stream.lines * words
            && line.words().all(is_cell)
        {
            return Err(Fault::RowOrCase(line.quote()).at(line.number));
        }
        if let Some(count) = stream.count {
            self.margins.count(line, count);
        }
        self.lines = stream.after;
        let in_rows = is_header && stream.is_tidy;
        stream.cases.into_iter().try_for_each(|written| self.add(written, line.marker(), in_rows))
    }

    fn add(&mut self, written: Written, marker: &str, in_rows: bool) -> Result<(), InputError> {
        let Written { case, line, packed, skipped } = written;
        let (rows, cols) = (case.cells.rows(), case.cells.cols());
        let is_two_ones = case.header == [1] && case.cells.cells() == [1];
        (self.keep)(case).map_err(|why| Fault::Objection(why).at(line))?;
        self.margins.case(line, marker, skipped)?;
        let marker = marker.into();
        self.last = Last { line, marker, rows, cols, packed, in_rows, is_two_ones };
        Ok(())
    }

    /// The error for a line that is neither a header nor a label.
    fn stray(&self, line: &Line) -> InputError {
        let (text, word, names) = (line.quote(), line.bad_word(), self.reader.format.names());
        let case = Promise { line: self.last.line, rows: self.last.rows };
        let fault = if self.margins.cases == 0 {
            Fault::NotAHeader { text, word, names }
        } else if word.is_none() && line.words().count() == self.last.cols {
            Fault::ExtraRow { row: text, case }
        } else {
            Fault::RowOrHeader { text, word, names, case }
        };
        fault.at(line.number)
    }
}
