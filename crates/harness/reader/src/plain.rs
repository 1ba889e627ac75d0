//! The fast path, for a case in the judge's lines, of unsigned numbers with single spaces. It
//! refuses nothing: whatever it does not take is read word by word.

use std::ops::RangeInclusive;

use puzzle_rules::{Input, NumberSource, Wanted, all_within};

use crate::attempt::{Shape, are_digits};
use crate::cases::Group;
use crate::format::Format;
use crate::rows::{Cursor, Row, Rows};

/// The case with which `text` begins on this `line`, if it is plain. Its `numbers` are written.
pub(crate) fn case<'a>(
    format: &Format,
    text: &'a str,
    line: u32,
    numbers: &mut Vec<i32>,
) -> Option<Group<'a>> {
    numbers.clear();
    let mut lines = Lines { unread: text.as_bytes(), numbers, shape: Shape::default() };
    (format.read)(&mut Input::from_source(&mut lines, format.is_strict)).ok()?;
    let rest = after_line_end(lines.unread)?;
    let shape = Shape { numbers: lines.numbers.len(), rows: lines.shape.lines, ..lines.shape };
    let line = line + shape.lines as u32 - 1;
    let (text, rest) = text.split_at(text.len() - rest.len());
    // All of the case stands for its last row, as only the end of that is asked for.
    let row = Row { text, line, is_bare: true, ..Row::default() };
    let end = Cursor { row, unread: "", later: Rows::new(rest, line + 1) };
    shape.has_wide_row.then_some(Group { cases: 1, shape, end })
}

struct Lines<'a, 'n> {
    /// The text from just after the last number.
    unread: &'a [u8],
    numbers: &'n mut Vec<i32>,
    shape: Shape<'a>,
}

impl Lines<'_, '_> {
    #[inline]
    fn begin_line(&mut self) -> Option<()> {
        // A second line of one number may be a header, under a count.
        if self.shape.lines == 2 && self.shape.last_line == 1 {
            return None;
        } else if self.shape.lines > 0 {
            self.unread = after_line_end(self.unread)?;
        }
        self.shape.lines += 1;
        self.shape.last_line = 0;
        Some(())
    }

    #[inline]
    fn count_on_line(&mut self, numbers: usize) {
        self.shape.last_line += numbers;
        self.shape.has_wide_row |= self.shape.lines > 1 && self.shape.last_line > 1;
    }

    fn read_board(&mut self, [rows, cols]: [usize; 2]) -> Option<()> {
        // A header may promise far more cells than the input has.
        let cells = Some(rows * cols).filter(|cells| (1..self.unread.len()).contains(cells))?;
        let start = self.numbers.len();
        self.numbers.resize(start + cells, 0);
        for first in (start..start + cells).step_by(cols) {
            self.begin_line()?;
            let row = &mut self.numbers[first..first + cols];
            self.unread = single_digits(self.unread, row).or_else(|| numbers(self.unread, row))?;
            self.count_on_line(cols);
        }
        Some(())
    }
}

impl NumberSource for Lines<'_, '_> {
    fn number(&mut self, wanted: Wanted) -> Option<i32> {
        if wanted.starts_line {
            self.begin_line()?;
        } else {
            self.unread = self.unread.strip_prefix(b" ")?;
        }
        let value;
        (value, self.unread) = number(self.unread)?;
        self.numbers.push(value);
        self.count_on_line(1);
        self.shape.has_digits = false;
        Some(value)
    }

    fn board(&mut self, sides: [usize; 2], limits: &RangeInclusive<i32>) -> Option<&[i32]> {
        let start = self.numbers.len();
        if self.read_board(sides).is_none() || !all_within(&self.numbers[start..], limits) {
            // The cells are then asked for one by one, in vain.
            self.unread = &[];
            return None;
        }
        self.shape.has_digits = are_digits(limits);
        Some(&self.numbers[start..])
    }
}

/// What follows the end of the line, or of the text, with which `bytes` begins.
#[inline]
fn after_line_end(mut bytes: &[u8]) -> Option<&[u8]> {
    for optional in [b" ", b"\r"] {
        bytes = bytes.strip_prefix(optional).unwrap_or(bytes);
    }
    if bytes.is_empty() { Some(bytes) } else { bytes.strip_prefix(b"\n") }
}

/// Fills `row` with cells such as `0 1 0`, with no branch on a digit, and gives what follows them.
#[inline]
fn single_digits<'a>(bytes: &'a [u8], row: &mut [i32]) -> Option<&'a [u8]> {
    let pairs = bytes.get(..2 * row.len())?.as_chunks().0;
    let (&[last, after], others) = pairs.split_last()?;
    if !last.is_ascii_digit() || !after.is_ascii_whitespace() {
        return None;
    }
    let mut spaced = true;
    for (cell, &pair) in row.iter_mut().zip(others) {
        // Only a digit and then a space leave a number up to 9: "7 " ^ "0 " is 7, and "7," is 3079.
        let digit = u16::from_le_bytes(pair) ^ u16::from_le_bytes(*b"0 ");
        spaced &= digit <= 9;
        *cell = digit.into();
    }
    row[others.len()] = (last - b'0').into();
    spaced.then_some(&bytes[2 * row.len() - 1..])
}

/// The same, for any cells.
#[inline]
fn numbers<'a>(mut bytes: &'a [u8], row: &mut [i32]) -> Option<&'a [u8]> {
    (row[0], bytes) = number(bytes)?;
    for cell in &mut row[1..] {
        (*cell, bytes) = number(bytes.strip_prefix(b" ")?)?;
    }
    Some(bytes)
}

/// The number with which `bytes` begins, and what follows it. It stops short, so that no space follows,
/// after eight digits and after the 0 of `011`, which may be a row without spaces.
#[inline]
fn number(bytes: &[u8]) -> Option<(i32, &[u8])> {
    let (&first, mut rest) = bytes.split_first().filter(|(first, _)| first.is_ascii_digit())?;
    let mut value = i32::from(first - b'0');
    while let ([digit @ b'0'..=b'9', after @ ..], 1..=9_999_999) = (rest, value) {
        (value, rest) = (10 * value + i32::from(digit - b'0'), after);
    }
    Some((value, rest))
}
