//! Reading a case, number by number.

use std::ops::RangeInclusive;

use gridwalk::{Grid, Pos};

use crate::field::Field;
use crate::layout::{Axis, CaseLayout, Item, NumberSlot, Role};
use crate::refusal::{Objection, Reason, Refusal};
use crate::source::{CellPlace, NumberSource, Numbers, Wanted};

const ANY: RangeInclusive<i32> = i32::MIN..=i32::MAX;

/// The numbers of a case, as a puzzle reads them.
///
/// Say what each number is: a [count](Self::count), an [index](Self::index) of what is counted, or
/// any other [number](Self::number). That is how `check` can take a row, a piece or a turn away,
/// and keep the rest whole.
pub struct Input<'a> {
    numbers: Numbers<'a>,
    /// How many of them have been read.
    pub(crate) taken: usize,
    is_strict: bool,
    /// Only `check` needs one, and it takes far longer to record than the numbers take to read.
    layout: Option<CaseLayout>,
    starts_line: bool,
    /// The item of the line that is being read, if that is in a list.
    listed: Option<usize>,
}

/// A number that says how many of something there are.
#[derive(Clone, Copy, Debug)]
pub struct Count {
    value: usize,
    /// The name of its field.
    name: Option<&'static str>,
    /// `None` if it is fixed.
    axis: Option<Axis>,
}

impl Count {
    /// One that the statement gives, and the input does not: the side of a 5 by 5 board, say.
    pub const fn fixed(value: usize) -> Self {
        Self { value, name: None, axis: None }
    }

    /// How many.
    pub fn get(self) -> usize {
        self.value
    }

    /// This count, as that of the columns of a board which has `rows`.
    fn across(self, rows: Self) -> Self {
        let is_second = self.axis == rows.axis;
        Self { axis: self.axis.map(|axis| Axis { is_second, ..axis }), ..self }
    }
}

#[expect(
    clippy::missing_errors_doc,
    reason = "each fails on a missing number, or one past its limits"
)]
impl<'a> Input<'a> {
    /// One that also records the layout of what it reads. With `is_strict`, only what the judge
    /// could have set is read.
    pub fn new(numbers: &'a [i32], is_strict: bool) -> Self {
        let slots = Vec::with_capacity(numbers.len());
        let layout = CaseLayout { slots, ..CaseLayout::default() };
        Self { layout: Some(layout), ..Self::of(Numbers::Slice(numbers), is_strict) }
    }

    /// One that reads `numbers` within the wider limits, and records nothing.
    pub fn for_solving(numbers: &'a [i32]) -> Self {
        Self::of(Numbers::Slice(numbers), false)
    }

    /// One that asks `source` for each number, and records nothing.
    #[doc(hidden)]
    pub fn from_source(source: &'a mut dyn NumberSource, is_strict: bool) -> Self {
        Self::of(Numbers::Source(source), is_strict)
    }

    fn of(numbers: Numbers<'a>, is_strict: bool) -> Self {
        Self { numbers, taken: 0, is_strict, layout: None, starts_line: true, listed: None }
    }

    /// What has been recorded so far.
    #[doc(hidden)]
    pub fn into_layout(self) -> CaseLayout {
        self.layout.unwrap_or_default()
    }

    /// A number on which no other depends.
    #[inline]
    pub fn number(&mut self, field: &'static Field) -> Result<i32, Refusal> {
        self.take(field, ANY, Role::Amount, None)
    }

    /// How many rows, columns or pieces there are.
    pub fn count(&mut self, field: &'static Field) -> Result<Count, Refusal> {
        let axis = Axis { count: self.taken, is_second: false };
        let value = self.take(field, 0..=i32::MAX, Role::Count, None)? as usize;
        Ok(Count { value, name: Some(field.name), axis: Some(axis) })
    }

    /// How many turns there are at most. With a lower count, the game must be the same until it ends.
    pub fn turns(&mut self, field: &'static Field) -> Result<Count, Refusal> {
        if let Some(layout) = &mut self.layout {
            layout.turns = Some(self.taken);
        }
        self.count(field)
    }

    /// One of the things that `count` counts, given from 0. It is written from 1, unless its
    /// field is [zero-based](Field::zero_based).
    #[inline]
    pub fn index(&mut self, field: &'static Field, count: Count) -> Result<usize, Refusal> {
        let bounds = field.origin..=field.origin + count.value as i32 - 1;
        let role = count.axis.map_or(Role::Amount, Role::Index);
        let index = (self.take(field, bounds, role, None)? - field.origin) as usize;
        // A line that names itself may stand anywhere in its list.
        if let (Some(layout), Some(item)) = (&mut self.layout, self.listed) {
            let item = &mut layout.items[item];
            if Some(item.axis) == count.axis {
                item.ordinal = index;
            }
        }
        Ok(index)
    }

    /// A row and a column of a board, each as an [`index`](Self::index).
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
        let mut lines = Vec::new();
        for ordinal in 0..count.value {
            self.end_line();
            let item = count.axis.and(self.layout.as_ref()).map(|layout| layout.items.len());
            let outer = std::mem::replace(&mut self.listed, item);
            lines.push(self.item(count, ordinal, &mut read)?);
            self.listed = outer;
        }
        self.end_line();
        Ok(lines)
    }

    /// A list on one line, of which `read` reads each entry.
    pub fn line<T>(
        &mut self,
        count: Count,
        mut read: impl FnMut(&mut Self) -> Result<T, Refusal>,
    ) -> Result<Vec<T>, Refusal> {
        self.end_line();
        let entries = (0..count.value).map(|entry| self.item(count, entry, &mut read)).collect();
        self.end_line();
        entries
    }

    /// A list on one line that the game draws from, and need not use up. `check` shortens it but
    /// lowers none of its entries, as a wrong program may come to those that the right game leaves.
    pub fn stock(&mut self, field: &'static Field, count: Count) -> Result<Vec<i32>, Refusal> {
        self.line(count, |input| input.take(field, ANY, Role::Stock, None))
    }

    /// A board, with a line for each row.
    pub fn grid(
        &mut self,
        cell: &'static Field,
        [rows, cols]: [Count; 2],
    ) -> Result<Grid<i32>, Refusal> {
        let limits = self.limits(cell);
        let sides = [rows.value, cols.value];
        let whole = if self.layout.is_none() { self.numbers.board(sides, limits) } else { None };
        if let Some(cells) = whole {
            self.taken += cells.len();
            self.starts_line = true;
            return Ok(Grid::from_vec(rows.value, cols.value, cells.to_vec()));
        }
        let sides = [rows, cols].map(|side| (side.name, side.value));
        let mut cells = Vec::new();
        let mut row = 0;
        self.lines(rows, |input| {
            for col in 0..cols.value {
                let place = Some(CellPlace { row, col, sides });
                let take = |input: &mut Self| input.take(cell, ANY, Role::Amount, place);
                cells.push(input.item(cols.across(rows), col, take)?);
            }
            row += 1;
            Ok(())
        })?;
        Ok(Grid::from_vec(rows.value, cols.value, cells))
    }

    /// Has the next number begin a line. Lists and boards do that by themselves.
    pub fn end_line(&mut self) {
        self.starts_line = true;
    }

    /// Refuses the case unless it `holds`, with a [`Label`](crate::Label) that says why.
    pub fn require(&self, holds: bool, otherwise: &'static str) -> Result<(), Refusal> {
        let at = self.taken.saturating_sub(1);
        holds.then_some(()).ok_or(Refusal { at, reason: Reason::Objection(Objection(otherwise)) })
    }

    /// As [`require`](Self::require), for a guarantee of the judge's that the rules can do without.
    /// Only `--strict` asks for it, and every input of `check` and `gen` keeps it.
    pub fn promise(&self, holds: bool, otherwise: &'static str) -> Result<(), Refusal> {
        self.require(holds || !self.is_strict, otherwise)
    }

    /// As [`promise`](Self::promise), for a guarantee that takes work to test. Only `--strict`,
    /// `check` and `gen` have that done.
    pub fn promise_that(
        &self,
        holds: impl FnOnce() -> bool,
        otherwise: &'static str,
    ) -> Result<(), Refusal> {
        self.require(!self.is_strict || holds(), otherwise)
    }

    fn item<T>(
        &mut self,
        count: Count,
        ordinal: usize,
        read: impl FnOnce(&mut Self) -> Result<T, Refusal>,
    ) -> Result<T, Refusal> {
        let (Some(CaseLayout { items, .. }), Some(axis)) = (&mut self.layout, count.axis) else {
            return read(self);
        };
        let item = items.len();
        items.push(Item { axis, ordinal, slots: self.taken..self.taken });
        let read = read(self);
        if let Some(CaseLayout { items, .. }) = &mut self.layout {
            items[item].slots.end = self.taken;
        }
        read
    }

    fn limits(&self, field: &'static Field) -> &'static RangeInclusive<i32> {
        if self.is_strict { &field.judge } else { &field.limit }
    }

    /// The next number, which must be within both the field's limits and `bounds`.
    #[inline]
    fn take(
        &mut self,
        field: &'static Field,
        bounds: RangeInclusive<i32>,
        role: Role,
        cell: Option<CellPlace>,
    ) -> Result<i32, Refusal> {
        let at = self.taken;
        let limits = self.limits(field);
        let range = *limits.start().max(bounds.start())..=*limits.end().min(bounds.end());
        let starts_line = std::mem::take(&mut self.starts_line);
        let Some(value) = self.numbers.number(Wanted { field, starts_line, cell }) else {
            return Err(Refusal { at, reason: Reason::Missing(field) });
        };
        if !range.contains(&value) {
            return Err(Refusal { at, reason: Reason::OutOfRange(field, range) });
        }
        if let Some(layout) = &mut self.layout {
            layout.slots.push(NumberSlot { field, value, role, starts_line });
        }
        self.taken += 1;
        Ok(value)
    }
}
