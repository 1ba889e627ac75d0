//! Decides whether numbers that would do for a header are one.
//!
//! Prose and code have such numbers too, so it depends on whether cells follow. From then on, the
//! case is read or refused like any other.

use super::case::CaseReader;
use super::line::Line;
use super::lines::Lines;

/// So few numbers are common in prose and code, so they need more than a header to pass for cells.
const FEW: usize = 4;

impl CaseReader<'_> {
    /// Whether `line` begins with a header, and about as many cells follow as that promises.
    pub(super) fn starts_case<'a>(&self, line: &Line<'a>, after: &Lines<'a>) -> bool {
        let Some(header) = self.valid_header(line) else { return false };
        let ((rows, cols), fits) = (self.size(&header), || self.stream(line, after, true).fits());
        if header.len() == 1 {
            // Almost any number would do for this header, so the board must be sound.
            return cols > 1 && fits();
        } else if line.words().count() == header.len() {
            return self.rows_follow(line, &header, after);
        }
        let found = self.cell_count(line, header.len(), cols);
        let is_within_a_row = found.abs_diff(rows * cols) <= cols && 2 * found > rows * cols;
        (is_within_a_row && found > FEW) || fits()
    }

    /// Whether a lone number is a header, in a format whose header is one number. It could also be
    /// a count, or an answer.
    pub(super) fn is_lone_header(&self, line: &Line, side: i32, after: &Lines) -> bool {
        if side == 0 && self.valid_header(line).is_some() {
            return true;
        }
        let mut ahead = after.clone();
        let Some(next) = self.first_row(line.number, &mut ahead) else { return false };
        let words = next.words().count();
        if words > 1 && self.cell_count(&next, 0, words) > 0 {
            // In code, only a sound first row speaks for a board.
            let is_plain = !next.is_part() && next.body().starts_with(|c: char| c.is_ascii_digit());
            return match words == side as usize {
                true => is_plain || next.is_numbers(),
                false => is_plain && !self.is_whole_case(&next),
            };
        }
        // In `1`, `3`, and three rows, the 3 is not the cell of the smallest board.
        let is_larger_header =
            |&value: &i32| value > 1 && self.is_lone_header(&next, value, &ahead);
        let is_taken = side == 1 && next.value(next.body()).filter(is_larger_header).is_some();
        !is_taken && self.has_rows(line, after)
    }

    /// Whether `line` by itself is one sound case.
    pub(super) fn is_whole_case(&self, line: &Line) -> bool {
        let stream = self.stream(line, &Lines::new(""), false);
        stream.fits() && stream.cases.len() == 1
    }

    /// Whether `line` is a header with sound rows `after` it.
    fn has_rows(&self, line: &Line, after: &Lines) -> bool {
        self.case_in_rows(line, &mut after.clone()).is_ok()
    }

    /// Whether at least half the cells follow that `header`, which is on `line`, promises.
    fn rows_follow<'a>(&self, line: &Line<'a>, header: &[i32], after: &Lines<'a>) -> bool {
        let ((rows, cols), mut ahead) = (self.size(header), after.clone());
        let Some(first) = self.first_row(line.number, &mut ahead) else { return false };
        let own = self.valid_header(&first).filter(|own| first.words().count() == own.len());
        // A title such as `N=3 M=3 K=1` may repeat the header below it.
        let is_title = own.as_deref() == Some(header) && self.has_rows(&first, &ahead);
        if is_title || (line.is_fragment() && first.is_part() && rows * cols <= FEW) {
            return false;
        } else if self.stream(line, after, true).fits() {
            return true;
        } else if own.is_some() || self.is_whole_case(&first) {
            return false;
        }
        // A list in code does not go on in the plain lines under it.
        let is_part = first.is_part();
        let next = |_: &Line| ahead.next_unwrapped().filter(|it| it.is_part() || !is_part);
        let lines = std::iter::successors(Some(first), next);
        let counts = lines.take(rows).map(|line| self.cell_count(&line, 0, cols));
        let cells: usize = counts.take_while(|&cells| cells > 0).sum();
        cells > FEW && 2 * cells >= rows * cols
    }

    /// How many cells, damaged or not, `line` has after `skip` words. It is 0 for a label.
    fn cell_count(&self, line: &Line, skip: usize, cols: usize) -> usize {
        let words = line.words().skip(skip);
        let numbers = words.clone().filter(|word| line.value(word).is_some());
        let is_packed = |word: &&str| self.format.can_pack() && word.len() == cols;
        let (packed, numbers) = (numbers.clone().filter(is_packed).count(), numbers.count());
        match words.count() {
            words if 2 * packed > words => words * cols,
            words if 2 * numbers > words && numbers >= cols.min(2) => words,
            _ => 0,
        }
    }
}
