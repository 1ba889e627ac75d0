//! The cases that have been read, and which rows are taken for more.

use puzzle_rules::{Refusal, all_within};

use crate::attempt::{Attempt, NumberCursor, Shape};
use crate::failure::Failure;
use crate::format::Format;
use crate::plain;

/// The numbers of all cases. A case's own type may take ten times the room of its text, so it is
/// built again when it is solved.
#[derive(Debug, Default)]
pub(crate) struct Cases {
    /// For each case, how many bytes its numbers take each, and then those. Filling memory is slow,
    /// and most numbers need only one.
    bytes: Vec<u8>,
    ends: Vec<u32>,
    /// The case that is being read.
    scratch: Vec<i32>,
}

/// Cases that share lines, or more often just one: all up to the first that ends with its row.
#[derive(Clone, Copy)]
pub(crate) struct Group<'a> {
    pub(crate) cases: usize,
    /// That of the last.
    pub(crate) shape: Shape<'a>,
    pub(crate) end: NumberCursor<'a>,
}

/// How much reads as cases.
pub(crate) struct Found {
    pub(crate) cases: usize,
    pub(crate) numbers: usize,
}

impl Cases {
    pub(crate) fn len(&self) -> usize {
        self.ends.len()
    }

    pub(crate) fn get(&self, case: usize) -> Vec<i32> {
        let (width, bytes) = self.bytes[self.start(case)..self.ends[case] as usize].split_at(1);
        match width {
            [1] => bytes.iter().map(|&byte| byte.into()).collect(),
            _ => bytes.as_chunks().0.iter().map(|&bytes| i32::from_le_bytes(bytes)).collect(),
        }
    }

    fn keep_scratch(&mut self) {
        if all_within(&self.scratch, &(0..=u8::MAX.into())) {
            self.bytes.push(1);
            self.bytes.extend(self.scratch.iter().map(|&number| number as u8));
        } else {
            self.bytes.push(size_of::<i32>() as u8);
            self.bytes.extend(self.scratch.iter().flat_map(|number| number.to_le_bytes()));
        }
        self.ends.push(self.bytes.len() as u32);
    }

    fn start(&self, case: usize) -> usize {
        case.checked_sub(1).map_or(0, |before| self.ends[before] as usize)
    }

    pub(crate) fn truncate(&mut self, cases: usize) {
        self.ends.truncate(cases);
        self.bytes.truncate(self.start(self.len()));
    }

    /// Adds the case with which `text` begins on this `line`, if it is [plain].
    pub(crate) fn read_plain<'a>(
        &mut self,
        format: &Format,
        text: &'a str,
        line: u32,
    ) -> Option<Group<'a>> {
        plain::case(format, text, line, &mut self.scratch).inspect(|_| self.keep_scratch())
    }

    /// Adds the group that begins at `start`, or nothing.
    pub(crate) fn read<'a>(
        &mut self,
        format: &Format,
        start: NumberCursor<'a>,
    ) -> Result<Group<'a>, Box<Failure<'a>>> {
        let before = self.len();
        let mut cursor = start;
        let mut odd_end = None;
        loop {
            let mut attempt = Attempt::new(format, cursor, &mut self.scratch);
            let is_begun = start.row.is_bare || self.ends.len() > before;
            let is_named = attempt.has_named_header();
            let read = if is_begun { attempt.read() } else { read_embedded(&mut attempt, &start) };
            let Attempt { shape, cursor: end, .. } = attempt;
            if read.is_err() || !is_believable(&cursor, &attempt, is_named) {
                let mut failure = Box::new(Failure::new(cursor, &attempt, read.err()));
                failure.is_mid_line = self.len() > before;
                failure.shape.odd_row = odd_end.or(shape.odd_row);
                self.truncate(before);
                return Err(failure);
            }
            self.keep_scratch();
            if end.unread.is_empty() {
                return Ok(Group { cases: self.len() - before, shape, end });
            }
            // If no case follows, this one may only have a last line that is too long.
            odd_end = odd_end.or(shape.odd_row);
            cursor = end;
        }
    }

    /// What there is in the first `groups` from `cursor` on. None is kept.
    pub(crate) fn look_ahead(
        &mut self,
        format: &Format,
        mut cursor: Option<NumberCursor>,
        groups: usize,
    ) -> Found {
        let cases = self.len();
        for _ in 0..groups {
            let Some(Ok(group)) = cursor.map(|cursor| self.read(format, cursor)) else { break };
            cursor = NumberCursor::at_next(group.end.later);
        }
        let found = Found {
            cases: self.len() - cases,
            numbers: (cases..self.len()).map(|case| self.get(case).len()).sum(),
        };
        self.truncate(cases);
        found
    }
}

/// Reads from a row that stands among text. If that is plainly no header, it reads nothing.
fn read_embedded(attempt: &mut Attempt, start: &NumberCursor) -> Result<(), Refusal> {
    let header = attempt.format.header.len();
    let length = if attempt.has_named_header() { header } else { start.row.len };
    if length < header.max(2) && !attempt.has_named_header() {
        return Ok(());
    }
    let below = if length == header { attempt.case_below() } else { None };
    let read = attempt.read();
    // It yields to a whole case right below it, unless it is a header for all of that.
    if below.is_some_and(|below| read.is_err() || attempt.shape.numbers < header + below) {
        attempt.shape = Shape::default();
    }
    read
}

/// Whether numbers that the puzzle has taken for a case were meant as one.
fn is_believable(start: &NumberCursor, attempt: &Attempt, is_named: bool) -> bool {
    let shape = &attempt.shape;
    // Among other text, a header alone is no case: not so `dfs(5, 5, 0)`.
    let too_few = if start.row.is_bare { 0 } else { attempt.format.header.len() };
    if shape.numbers <= too_few {
        return false;
    }
    let Some(odd_row) = shape.odd_row else { return true };
    if odd_row.is_header || start.unread.len() < start.row.text.len() {
        // A number on a line of its own could be a count or an answer, unless each number is.
        return start.row.len > 1 || is_named || !shape.has_wide_row;
    }
    // With as many lines as the judge has, or with N and M swapped, these rows are not wrapped.
    let is_swapped = odd_row.sides.is_some_and(|[(_, rows), (_, cols)]| {
        odd_row.found == rows && shape.rows + rows == shape.lines + cols
    });
    !attempt.cursor.unread.is_empty() || (shape.rows != shape.lines && !is_swapped)
}
