//! The one rule for line breaks: numbers that are exactly a case, or cases, with or without a count,
//! are read as `scanf` reads them. But under a header that is alone on its line, lines that can be
//! counted as rows are rows:
//!
//! ```text
//! read:  2 3 1 4 5     2 3 1       refused:  2 3 1       2 3 1
//!        6 7 8 9       4 5                   4 5         4 5
//!                      6                     6 7 8 9     6 7
//!                      7 8 9                             8 9
//! ```

use super::case::CaseReader;
use super::error::{Fault, InputError};
use super::flow::Stream;
use super::line::Line;
use super::lines::Lines;

impl CaseReader<'_> {
    /// Reads the case or cases that begin on `line`. If `may_count`, a count may come first.
    pub(super) fn stream<'a>(
        &self,
        line: &Line<'a>,
        after: &Lines<'a>,
        may_count: bool,
    ) -> Stream<'a> {
        if line.words().count() > self.format.header.len() {
            return self.best_flow(line, after, may_count);
        }
        let mut in_rows = Stream::new(None, after);
        match self.case_in_rows(line, &mut in_rows.after) {
            Ok(written) => in_rows.cases.push(written),
            Err(error) => in_rows.misfit = Some(error),
        }
        // Rows are not taken apart, and a short line does not run on into a case of its own.
        let lacks_rows = in_rows.misfit.as_ref().is_some_and(InputError::is_unfinished);
        if in_rows.has_board() || lacks_rows || self.is_at_case(after.clone()) {
            return in_rows;
        }
        // Damage is told in terms of rows, unless there are more lines than a header, rows and an answer.
        let flow = self.best_flow(line, after, may_count);
        let sides = self.valid_header(line).map(|header| self.size(&header));
        let could_be_rows = sides.is_some_and(|(rows, cols)| flow.lines <= rows.max(cols) + 2);
        if could_be_rows && !flow.fits() && !flow.adds_up { in_rows } else { flow }
    }

    /// Whether `lines` begin with a case by their layout: a tidy one, or a header over mostly rows.
    fn is_at_case(&self, mut lines: Lines) -> bool {
        let Some(line) = lines.next_unwrapped() else { return false };
        let Some(header) = self.valid_header(&line) else { return false };
        let (rows, cols) = self.size(&header);
        if line.words().count() == header.len() && cols > 1 {
            let mut ahead = lines.clone();
            let first = self.first_row(line.number, &mut ahead);
            let board = std::iter::successors(first, |_| ahead.next_unwrapped()).take(rows);
            if 2 * board.filter(|row| row.words().count() == cols).count() > rows {
                return true;
            }
        }
        let flow = self.flow(&line, &lines, None, 1);
        flow.is_tidy && flow.has_board()
    }

    /// Reads the numbers with a count and without, and takes the reading that fits.
    fn best_flow<'a>(&self, line: &Line<'a>, after: &Lines<'a>, may_count: bool) -> Stream<'a> {
        let bare = self.flow(line, after, None, 1);
        let first = line.words().next().and_then(|word| line.value(word));
        let Some(count) = first.filter(|&count| may_count && count > 0) else { return bare };
        let counted = self.flow(line, after, Some(count), 1);
        if !counted.fits() {
            let is_likelier =
                bare.fits() || bare.adds_up || bare.cases.len() >= counted.cases.len();
            return if is_likelier && !counted.adds_up { bare } else { counted };
        }
        let has_tidy_start = bare.is_tidy && bare.has_board();
        // Without a count, the numbers must go at least as far.
        let bare = self.flow(line, after, None, counted.lines);
        if counted.is_tidy && (!bare.fits() || bare.lines == counted.lines) {
            counted
        } else if !counted.has_board() && (bare.adds_up || (bare.fits() && bare.is_tidy)) {
            bare
        } else if bare.fits() || has_tidy_start {
            let misfit = Some(Fault::CountOrHeader(count).at(line.number));
            Stream { misfit, adds_up: true, ..bare }
        } else {
            counted
        }
    }
}
