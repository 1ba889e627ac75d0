//! Reading a case, number by number.

use std::ops::RangeInclusive;

use gridwalk::{Grid, Pos};

use crate::field::Field;
use crate::layout::{Axis, Item, Layout, Role, Slot};
use crate::refusal::{Reason, Refusal};

/// The numbers of a case, as a puzzle reads them.
///
/// Say what each number is: a [count](Self::count), an [index](Self::index) of what is counted, or
/// any other [number](Self::number). That is how `check` can take a row, a piece or a turn away,
/// and keep the rest whole.
#[derive(Debug)]
pub struct Input<'a> {
    numbers: &'a [i32],
    is_strict: bool,
    layout: Layout,
    starts_line: bool,
    /// The item of the line that is being read, if that is in a list.
    listed: Option<usize>,
}

/// A number that says how many of something there are.
#[derive(Clone, Copy, Debug)]
pub struct Count {
    value: usize,
    axis: Axis,
}

impl Count {
    /// How many.
    pub fn get(self) -> usize {
        self.value
    }

    /// This count, as that of the columns of a board which has `rows`.
    fn across(self, rows: Self) -> Self {
        Self { axis: Axis { is_second: self.axis == rows.axis, ..self.axis }, ..self }
    }
}

#[expect(
    clippy::missing_errors_doc,
    reason = "each fails on a missing number, or one past its limits"
)]
impl<'a> Input<'a> {
    /// With `is_strict`, only what the judge could have set is read.
    pub fn new(numbers: &'a [i32], is_strict: bool) -> Self {
        Self { numbers, is_strict, layout: Layout::default(), starts_line: true, listed: None }
    }

    /// What has been read so far.
    #[doc(hidden)]
    pub fn into_layout(self) -> Layout {
        self.layout
    }

    /// A number on which no other depends.
    pub fn number(&mut self, field: &'static Field) -> Result<i32, Refusal> {
        self.take(field, i32::MIN..=i32::MAX, Role::Amount)
    }

    /// How many rows, columns or pieces there are.
    pub fn count(&mut self, field: &'static Field) -> Result<Count, Refusal> {
        let axis = Axis { count: self.layout.slots.len(), is_second: false };
        Ok(Count { value: self.take(field, 0..=i32::MAX, Role::Count)? as usize, axis })
    }

    /// How many turns there are at most. With a lower count, the game must be the same until it ends.
    pub fn turns(&mut self, field: &'static Field) -> Result<Count, Refusal> {
        self.layout.turns = Some(self.layout.slots.len());
        self.count(field)
    }

    /// One of the things that `count` counts. It is written from 1, and given from 0.
    pub fn index(&mut self, field: &'static Field, count: Count) -> Result<usize, Refusal> {
        let index = self.take(field, 1..=count.value as i32, Role::Index(count.axis))? as usize - 1;
        // A line that names itself may stand anywhere in its list.
        let item = self.listed.map(|item| &mut self.layout.items[item]);
        if let Some(item) = item.filter(|item| item.axis == count.axis) {
            item.ordinal = index;
        }
        Ok(index)
    }

    /// A row and a column of a board. They are written from 1, and given from 0.
    pub fn pos(
        &mut self,
        [row, col]: [&'static Field; 2],
        [rows, cols]: [Count; 2],
    ) -> Result<Pos, Refusal> {
        Ok(Pos::new(self.index(row, rows)? as i32, self.index(col, cols.across(rows))? as i32))
    }

    /// A list, of which `read` reads each line.
    pub fn lines<T>(
        &mut self,
        count: Count,
        mut read: impl FnMut(&mut Self) -> Result<T, Refusal>,
    ) -> Result<Vec<T>, Refusal> {
        let line = |ordinal| {
            self.end_line();
            let outer = self.listed.replace(self.layout.items.len());
            let read = self.item(count, ordinal, &mut read);
            self.listed = outer;
            read
        };
        let lines = (0..count.value).map(line).collect();
        self.end_line();
        lines
    }

    /// A board, with a line for each row.
    pub fn grid(
        &mut self,
        cell: &'static Field,
        [rows, cols]: [Count; 2],
    ) -> Result<Grid<i32>, Refusal> {
        let mut cells = Vec::new();
        self.lines(rows, |input| {
            for col in 0..cols.value {
                cells.push(input.item(cols.across(rows), col, |input| input.number(cell))?);
            }
            Ok(())
        })?;
        Ok(Grid::from_vec(rows.value, cols.value, cells))
    }

    /// Has the next number begin a line. Lists and boards do that by themselves.
    pub fn end_line(&mut self) {
        self.starts_line = true;
    }

    /// Refuses the case with these words, unless it `holds`.
    pub fn require(&self, holds: bool, otherwise: &'static str) -> Result<(), Refusal> {
        let at = self.layout.slots.len().saturating_sub(1);
        holds.then_some(()).ok_or(Refusal { at, reason: Reason::Objection(otherwise) })
    }

    /// As [`require`](Self::require), for a guarantee of the judge's that the rules can do without.
    /// Only `--strict` asks for it, and every input of `check` and `gen` keeps it.
    pub fn promise(&self, holds: bool, otherwise: &'static str) -> Result<(), Refusal> {
        self.require(holds || !self.is_strict, otherwise)
    }

    fn item<T>(
        &mut self,
        count: Count,
        ordinal: usize,
        read: impl FnOnce(&mut Self) -> Result<T, Refusal>,
    ) -> Result<T, Refusal> {
        let (item, first) = (self.layout.items.len(), self.layout.slots.len());
        self.layout.items.push(Item { axis: count.axis, ordinal, slots: first..first });
        let read = read(self);
        self.layout.items[item].slots.end = self.layout.slots.len();
        read
    }

    /// The next number, which must be within both the field's limits and `bounds`.
    fn take(
        &mut self,
        field: &'static Field,
        bounds: RangeInclusive<i32>,
        role: Role,
    ) -> Result<i32, Refusal> {
        let at = self.layout.slots.len();
        let limits = if self.is_strict { &field.judge } else { &field.limit };
        let range = *limits.start().max(bounds.start())..=*limits.end().min(bounds.end());
        match self.numbers.get(at) {
            None => Err(Refusal { at, reason: Reason::Missing(field) }),
            Some(value) if !range.contains(value) => {
                Err(Refusal { at, reason: Reason::OutOfRange(field, range) })
            }
            Some(&value) => {
                let starts_line = std::mem::take(&mut self.starts_line);
                self.layout.slots.push(Slot { field, value, role, starts_line });
                Ok(value)
            }
        }
    }
}
