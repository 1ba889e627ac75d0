//! Sorts the rows of an input into cases, a count, and the margins around the cases.

use puzzle_text::quoted;
use puzzle_words::say;

use crate::answers::{Claim, LastLines};
use crate::attempt::named_header;
use crate::cases::{Cases, Group};
use crate::count::{CaseCount, CountForm, begins_with_count};
use crate::error::ReadError;
use crate::label::{Heading, Trust};
use crate::margin::Margin;
use crate::pasted::Pasted;
use crate::plain;
use crate::rows::{Cursor, Row, Rows};
use crate::words::value;

struct Outline<'a, 'p> {
    pasted: &'p mut Pasted<'a>,
    count: Option<CaseCount>,
    /// Whether the cases have 1, 2, 3 … over them.
    are_titled_by_number: bool,
    margin: Margin<'a>,
    /// Room for the numbers of a [plain] case.
    numbers: Vec<i32>,
}

/// Fills `pasted` from its text.
pub(crate) fn read(pasted: &mut Pasted) -> Result<(), ReadError> {
    let mut rows = Rows::new(pasted.text, 1);
    let mut outline = Outline {
        pasted,
        count: None,
        are_titled_by_number: false,
        margin: Margin::default(),
        numbers: Vec::new(),
    };
    while let Some(start) = rows.next() {
        rows = outline.take(start)?;
    }
    let Outline { pasted, count, margin, .. } = outline;
    pasted.claims.extend(margin.claims);
    let Some(last) = margin.above else { return Err(no_case(pasted, margin.stray)) };
    count.map_or(Ok(()), |count| count.apply(pasted, last.end.row.is_comment))
}

/// The error of an input that is all margin.
fn no_case(pasted: &Pasted, stray: Option<Row>) -> ReadError {
    if let Some(stray) = stray {
        return pasted.failure_at(stray.text);
    }
    let header = pasted.format.header_names();
    let fault = match pasted.text.lines().find(|line| !line.trim().is_empty()) {
        Some(text) => say!("input-only-text", text = quoted(text), header),
        None => say!("input-empty", header),
    };
    ReadError::new(fault).unfinished()
}

impl<'a> Outline<'a, '_> {
    /// Takes the row at `start`, with the rest of any cases that begin in it, and gives the later rows.
    fn take(&mut self, start: Cursor<'a>) -> Result<Rows<'a>, ReadError> {
        let Pasted { format, text, .. } = *self.pasted;
        let row = &start.row;
        if let Some(title) = row.title {
            self.margin.heading = Some(Heading::of(title.text));
        }
        if row.is_bare && !row.is_comment && named_header(format, start).is_none() {
            let text = &text[self.pasted.offset(row.text)..];
            if let Some(group) = plain::case(format, text, row.line, &mut self.numbers) {
                self.pasted.cases.push(&self.numbers);
                return self.keep(row, group);
            }
        }
        let awaits_count = self.margin.above.is_none() && self.count.is_none_or(CaseCount::is_weak);
        if awaits_count && !row.is_bare {
            self.count = CaseCount::labelled(row).or(self.count);
        }
        if !self.margin.could_end_at(row, format) {
            self.margin.take(self.pasted, row, None)?;
            return Ok(start.later);
        }

        let cases_at = |cursor| Cases::ahead(format, Some(cursor), 1).len();
        let mut cursor = start;
        if row.follows_word() && cases_at(start) == 0 && cases_at(start.after_one_word()) > 0 {
            // The first number belongs to a title, as the 2 of `Test 2 3 3 1 …` does.
            cursor = start.after_one_word();
        } else if awaits_count && begins_with_count(format, start, self.margin.heading)? {
            self.count = CaseCount::new(row, CountForm::Bare);
            cursor = start.after_one_word();
        }
        if cursor.unread.is_empty() {
            return Ok(start.later);
        }
        let earlier = self.pasted.cases.len();
        match self.pasted.cases.read(format, cursor) {
            Ok(group) if self.margin.could_be_answers(&group) => {
                self.pasted.cases.truncate(earlier);
                let claim = Claim::new(row, earlier, Trust::Output);
                let claim = Claim { is_unlabelled: true, is_doubtful: true, ..claim };
                self.margin.add(self.pasted, row, Some(claim))?;
            }
            Ok(group) => return self.keep(row, group),
            Err(failure) => {
                let taken = self.margin.take(self.pasted, row, Some(&failure));
                taken.map_err(|error| self.with_doubt_on_count(error, row))?;
            }
        }
        Ok(start.later)
    }

    /// A first header that is too short may have lost its first number to the count.
    fn with_doubt_on_count(&self, error: ReadError, row: &Row) -> ReadError {
        let is_short = self.margin.above.is_none() && row.len < self.pasted.format.header.len();
        match self.count.filter(|count| is_short && count.form == CountForm::Bare) {
            Some(CaseCount { line, .. }) => error.unless(say!("doubt-count", line)),
            None => error,
        }
    }

    /// Keeps the `group` that was read from `first` on.
    fn keep(&mut self, first: &Row, group: Group<'a>) -> Result<Rows<'a>, ReadError> {
        let Group { cases, shape, end } = group;
        if shape.rows == 1 && first.is_bare && self.margin.could_be_extra_line(first) {
            let fault = say!("input-line-or-case", text = quoted(first.text));
            return Err(ReadError::at(first.line, fault));
        }
        self.settle_title(first, self.pasted.cases.len() - cases);
        let is_column = !shape.has_wide_row && first.len <= self.pasted.format.header.len();
        if shape.is_wrapped() && !is_column {
            let case = self.pasted.cases.len() - 1;
            let numbers = shape.last_rows;
            self.pasted.last_lines.push(LastLines { case, line: end.row.line, numbers });
        }
        self.pasted.skipped.extend(shape.left_out);
        // Over cases that are commented out, a row that is too was not left out on purpose.
        let is_damage = |stray: &Row| stray.is_comment && first.is_comment && stray.len > 1;
        if let (None, Some(stray)) = (&self.margin.above, self.margin.stray.filter(is_damage)) {
            return Err(self.pasted.failure_at(stray.text));
        }
        self.pasted.claims.extend(&self.margin.claims);
        self.margin = self.margin.next(group);
        Ok(end.later)
    }

    /// A lone number over the case that begins in `first` may turn out to be its title. Then it is
    /// no answer to the `earlier` cases, and the like number over the first of them was no count.
    fn settle_title(&mut self, first: &Row, earlier: usize) {
        let Some(above) = self.margin.last_row.filter(|above| above.len == 1 && earlier > 0) else {
            return;
        };
        let form = self.count.map(|count| (count.form, count.value));
        let is_next_number = above.is_bare
            && value(above.text) == Some(earlier as i32 + 1)
            && (self.are_titled_by_number || (form == Some((CountForm::Bare, 1)) && earlier == 1));
        let is_like_count = matches!(form, Some((CountForm::CountOrTitle, _)))
            && CaseCount::labelled(&above)
                .is_some_and(|count| count.form == CountForm::CountOrTitle);
        let is_markdown_heading = above.is_bare && above.is_comment && !first.is_comment;
        self.are_titled_by_number |= is_next_number;
        if is_next_number || is_like_count {
            self.count = None;
        }
        if (is_next_number || is_markdown_heading) && self.margin.last_trust.is_some() {
            self.margin.claims.pop();
        }
    }
}
