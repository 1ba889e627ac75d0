//! Reads what stands around the cases: a count, labels and expected answers.

use std::collections::HashMap;

use super::case::{CaseReader, Written};
use super::label::{
    claimed_answer, could_be_packed, could_be_row, has_row_shape, labelled_count, names_answer,
};
use super::line::{Line, Lines};
use super::{Claim, Input, InputError};
use crate::Puzzle;
use crate::words::{counted, quoted};

pub(super) fn read<P: Puzzle>(text: &str, strict: bool) -> Result<Input<P>, InputError> {
    let format = &P::FORMAT;
    let mut outline = Outline {
        reader: CaseReader { format, strict },
        lines: Lines::new(text),
        cases: Vec::new(),
        last: Last::default(),
        leading: HashMap::new(),
        count: None,
        claims: Vec::new(),
        bare: Vec::new(),
        after_answer_label: false,
    };
    loop {
        if let Some((number, header)) = outline.reader.plain_header(&mut outline.lines) {
            let written = outline.reader.rows(number, header, &mut outline.lines);
            outline.add(number, "", written)?;
        } else if let Some(line) = outline.lines.next() {
            outline.outside(&line)?;
        } else {
            return outline.finish(text);
        }
    }
}

struct Outline<'a, P> {
    reader: CaseReader<'a>,
    lines: Lines<'a>,
    cases: Vec<P>,
    last: Last,
    /// The lone numbers before the first case, by marker, each after its line.
    leading: HashMap<String, Vec<(usize, i32)>>,
    /// The line and the value of the count.
    count: Option<(usize, i32)>,
    claims: Vec<Claim>,
    /// The lone numbers since the last case.
    bare: Vec<Claim>,
    after_answer_label: bool,
}

/// How the latest case was written.
#[derive(Default)]
struct Last {
    line: usize,
    marker: String,
    rows: usize,
    cols: usize,
    packed: bool,
    one_line: bool,
}

impl<P: Puzzle> Outline<'_, P> {
    /// Takes a line that is not inside a case.
    fn outside(&mut self, line: &Line) -> Result<(), InputError> {
        let (format, fields) = (self.reader.format, self.reader.format.header.len());
        let values = line.words().take(fields + 2).map_while(|word| line.value(word));
        let (values, words): (Vec<_>, _) =
            (values.collect(), line.words().take(fields + 2).count());
        // The marker sets a line apart only if the case does not have it too.
        let marked = !line.marker().is_empty() && line.marker() != self.last.marker;

        match values[..] {
            [case, answer]
                if words == 2
                    && marked
                    && line.marker().ends_with('#')
                    && (1..=self.cases.len()).contains(&(case as usize)) =>
            {
                self.claims.push(Claim {
                    case: case as usize - 1,
                    line: line.number,
                    answer: answer.into(),
                });
            }
            [value] if words == 1 && fields > 1 => self.lone_number(line, value, marked)?,
            _ if values.len() >= fields
                && (values.len() == words || self.reader.header(line).is_ok()) =>
            {
                self.case(line)?
            }
            _ => match self.labelled_header(line) {
                Some(header) => self.case(&header)?,
                None if values.len() == words
                    || could_be_row(line.body(), format)
                    || has_row_shape(line.words(), self.last.cols) =>
                {
                    return Err(self.stray(line));
                }
                None => self.label(line),
            },
        }
        Ok(())
    }

    /// The part after the label of a line such as `Input: 6 5 1` or `입력 6 5 1`. Prose can end in
    /// such numbers too, so what follows has a say.
    fn labelled_header<'l>(&self, line: &'l Line) -> Option<Line<'l>> {
        let (body, fields) = (line.body(), self.reader.format.header.len());
        let has_colon = body.contains([':', '=']);
        let label = match body.rfind([':', '=']) {
            Some(colon) => &body[..=colon],
            None => body.trim_end_matches(|c: char| c.is_ascii_digit() || c == ' '),
        };
        let header = Line::new(line.number, &body[label.len()..]);
        let values = self.reader.header(&header).ok().filter(|values| values.len() == fields)?;
        let is_header = if header.words().count() > fields {
            self.reader.one_line(values, &header).is_ok() || has_colon
        } else {
            self.reader.rows(line.number, values, &mut self.lines.clone()).is_ok()
                || (has_colon && self.reader.plain_header(&mut self.lines.clone()).is_none())
        };
        (is_header && fields > 1 && !could_be_row(label, self.reader.format)).then_some(header)
    }

    fn case(&mut self, line: &Line) -> Result<(), InputError> {
        let words = line.words().count();
        let written = self.reader.header(line).and_then(|header| match words == header.len() {
            true => self.reader.rows(line.number, header, &mut self.lines),
            false => self.reader.one_line(header, line),
        });
        let is_one_line = words > self.reader.format.header.len();
        if is_one_line && words == self.last.cols {
            let is_cell = |n| self.reader.format.cell.limit.contains(&n);
            if written.is_err() {
                return Err(self.stray(line));
            } else if !self.last.one_line && line.words().filter_map(|w| line.value(w)).all(is_cell)
            {
                let found = quoted(line.raw);
                let message =
                    format!("{found} could be a row too many, or a whole case on one line");
                return Err(InputError::at(line.number, message));
            }
        }
        self.add(line.number, line.marker(), written)?;
        self.last.one_line = is_one_line;
        Ok(())
    }

    fn add(
        &mut self,
        line: usize,
        marker: &str,
        written: Result<Written, InputError>,
    ) -> Result<(), InputError> {
        let Written { case, packed } = written.map_err(|mut error| {
            if self.last.cols == self.reader.format.header.len() {
                error.message +=
                    &format!(" (if line {line} begins a case; otherwise it is a row too many)");
            }
            error
        })?;
        let puzzle = P::from_case(&case).map_err(|why| InputError::at(line, why))?;
        if let Some(objection) = self.reader.strict.then(|| puzzle.judge_objection()).flatten() {
            return Err(InputError::at(line, objection));
        }
        if self.cases.is_empty() {
            self.find_count(marker)?;
        }
        self.settle_answers(false)?;
        self.cases.push(puzzle);
        let (rows, cols) = (case.cells.rows(), case.cells.cols());
        self.last = Last { line, marker: marker.into(), rows, cols, packed, one_line: false };
        self.after_answer_label = false;
        Ok(())
    }

    /// A lone number before the first case is a count if it is written as the header is, or plainly.
    /// `# 1` over a plain case is a title.
    fn find_count(&mut self, marker: &str) -> Result<(), InputError> {
        let counts = ["", marker].into_iter().filter_map(|marker| self.leading.remove(marker));
        let mut counts = counts.flatten();
        self.count = counts.next();
        match (self.count, counts.next()) {
            (Some((first, _)), Some((line, _))) => Err(InputError::at(
                line,
                format!(
                    "found a second lone number; either it or line {first} could be the count of cases"
                ),
            )),
            _ => Ok(()),
        }
    }

    fn lone_number(&mut self, line: &Line, value: i32, marked: bool) -> Result<(), InputError> {
        let digits = line.body();
        let Some(case) = self.cases.len().checked_sub(1) else {
            self.note_leading(line, value);
            return Ok(());
        };
        // Three digits can be an answer, so they are a row only if each of them is a cell.
        let all_cells = digits.bytes().all(|digit| {
            self.reader.format.cell.limit.contains(&(i32::from(digit) - i32::from(b'0')))
        });
        let row_like = digits.len() > 3
            || (all_cells && (self.last.packed || self.last.cols == 3 || digits.starts_with('0')));
        if row_like && !self.after_answer_label && could_be_packed(digits, self.reader.format) {
            let message = format!(
                "{} could be a row too many, or the expected answer; remove it, or write `answer:` before it",
                quoted(digits)
            );
            return Err(InputError::at(line.number, message));
        }
        let claim =
            Claim { case, line: line.number, answer: digits.parse().unwrap_or(value.into()) };
        let is_next = value as usize == self.cases.len() + 1;
        let is_heading = line.marker().ends_with('#') || (line.marker().contains('#') && is_next);
        if !marked {
            self.bare.push(claim);
            if self.bare.len() > self.cases.len() {
                self.settle_answers(false)?;
            }
        } else if !is_heading {
            self.claim(claim);
        }
        Ok(())
    }

    /// Two lone numbers with one marker are enough to know that neither is a count.
    fn note_leading(&mut self, line: &Line, value: i32) {
        let lines = self.leading.entry(line.marker().into()).or_default();
        lines.extend(Some((line.number, value)).filter(|_| lines.len() < 2));
    }

    fn label(&mut self, line: &Line) {
        self.after_answer_label = names_answer(line.body());
        if let Some(count) = labelled_count(line.body()).filter(|_| self.cases.is_empty()) {
            self.note_leading(line, count);
        }
        // In `Output 1` under the first case, the number is the case's.
        let is_heading =
            |&n: &i64| n == self.cases.len() as i64 && !line.body().contains([':', '=', '>']);
        let answer = claimed_answer(line.body()).filter(|answer| !is_heading(answer));
        if let (Some(case), Some(answer)) = (self.cases.len().checked_sub(1), answer) {
            self.claim(Claim { case, line: line.number, answer });
        }
    }

    /// Records the answer of the latest case, in place of any other: `Output 1` may come before it.
    fn claim(&mut self, claim: Claim) {
        self.claims.pop_if(|earlier| earlier.case == claim.case);
        self.claims.push(claim);
    }

    /// One lone number under a case is its answer. At the very end, there may be one for each case.
    fn settle_answers(&mut self, at_end: bool) -> Result<(), InputError> {
        match self.bare[..] {
            [] => {}
            [only] => self.claim(only),
            _ if at_end && self.bare.len() == self.cases.len() => {
                self.claims = self
                    .bare
                    .iter()
                    .zip(0..)
                    .map(|(&claim, case)| Claim { case, ..claim })
                    .collect();
            }
            [first, second, ..] => {
                let message = format!(
                    "found a second lone number; either it or line {} could be the expected answer",
                    first.line
                );
                return Err(InputError::at(second.line, message));
            }
        }
        self.bare.clear();
        Ok(())
    }

    /// The error for a line that is neither a header nor a label.
    fn stray(&self, line: &Line) -> InputError {
        let (found, names) = (quoted(line.raw), self.reader.format.header_names());
        let fault = line.non_number().map(|fault| format!(", and {fault}")).unwrap_or_default();
        let Last { line: start, rows, cols, .. } = self.last;
        let message = if self.cases.is_empty() {
            format!("found {found}{fault}; expected the header `{names}`")
        } else if fault.is_empty() && line.words().count() == cols {
            format!("{found} is a row too many; line {start} promised {}", counted(rows, "row"))
        } else {
            format!(
                "{found} could be a row too many or a damaged header `{names}`{fault}; line {start} promised {}",
                counted(rows, "row")
            )
        };
        InputError::at(line.number, message)
    }

    fn finish(mut self, text: &str) -> Result<Input<P>, InputError> {
        let found = self.cases.len();
        if found == 0 {
            let what = match Lines::new(text).next() {
                None => "no input".into(),
                Some(line) => format!(
                    "no case, only text such as {} on line {}",
                    quoted(line.raw),
                    line.number
                ),
            };
            let message = format!("found {what}; expected {}", self.reader.format.summary());
            return Err(InputError::whole(message).unfinished(true));
        }
        if let Some((line, count)) = self.count.filter(|&(_, count)| count as usize != found) {
            let promised = if count == 1 { "case" } else { "cases" };
            let message = format!(
                "{count} {promised} promised, {found} found (if this number is a title and not a count, remove it)"
            );
            return Err(InputError::at(line, message).unfinished(i64::from(count) > found as i64));
        }
        self.settle_answers(true)?;
        Ok(Input { cases: self.cases, numbered: self.count.is_some(), claims: self.claims })
    }
}
