//! The cases that have been read.

use puzzle_rules::all_within;

use crate::attempt::{Attempt, Shape};
use crate::format::Format;
use crate::rows::Cursor;

/// The numbers of all cases. A case's own type may take ten times the room of its text, so it is
/// built again when it is solved.
#[derive(Debug, Default)]
pub(crate) struct Cases {
    /// For each case, how many bytes its numbers take each, and then those. Filling memory is slow,
    /// and most numbers need only one.
    bytes: Vec<u8>,
    ends: Vec<u32>,
}

/// Cases that share lines, or more often just one: all up to the first that ends with its row.
#[derive(Clone, Copy)]
pub(crate) struct Group<'a> {
    pub(crate) cases: usize,
    /// That of the last.
    pub(crate) shape: Shape<'a>,
    pub(crate) end: Cursor<'a>,
}

impl Cases {
    /// Those in the first `groups` from `start` on.
    pub(crate) fn ahead(format: &Format, start: Option<Cursor>, groups: usize) -> Self {
        let mut cases = Self::default();
        let mut cursor = start;
        for _ in 0..groups {
            let Some(Ok(group)) = cursor.map(|cursor| cases.read(format, cursor)) else { break };
            cursor = group.end.next_row();
        }
        cases
    }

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

    pub(crate) fn push(&mut self, numbers: &[i32]) {
        if all_within(numbers, &(0..=u8::MAX.into())) {
            self.bytes.push(1);
            self.bytes.extend(numbers.iter().map(|&number| number as u8));
        } else {
            self.bytes.push(size_of::<i32>() as u8);
            self.bytes.extend(numbers.iter().flat_map(|number| number.to_le_bytes()));
        }
        self.ends.push(self.bytes.len() as u32);
    }

    pub(crate) fn truncate(&mut self, cases: usize) {
        self.ends.truncate(cases);
        self.bytes.truncate(self.start(self.len()));
    }

    fn start(&self, case: usize) -> usize {
        case.checked_sub(1).map_or(0, |before| self.ends[before] as usize)
    }

    /// Adds the group that begins at `start`. If there is none, it gives the attempt that failed.
    pub(crate) fn read<'a>(
        &mut self,
        format: &'a Format,
        start: Cursor<'a>,
    ) -> Result<Group<'a>, Box<Attempt<'a>>> {
        let first = if start.row.is_bare { Attempt::at } else { Attempt::among_text };
        let mut attempt = first(format, start);
        let before = self.len();
        let mut odd_end = None;
        while attempt.is_case() {
            self.push(&attempt.numbers);
            let Attempt { shape, cursor: end, .. } = attempt;
            if end.unread.is_empty() {
                return Ok(Group { cases: self.len() - before, shape, end });
            }
            // If no case follows, this one may only have a last line that is too long.
            odd_end = odd_end.or(shape.odd_row);
            attempt = Attempt::at(format, end);
        }
        attempt.is_mid_line = self.len() > before;
        attempt.shape.odd_row = odd_end.or(attempt.shape.odd_row);
        self.truncate(before);
        Err(Box::new(attempt))
    }
}
