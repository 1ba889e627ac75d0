//! What reading found out about the shape of a case. It is enough to print the case, and to take
//! parts of it away.

use std::fmt;
use std::ops::Range;

use crate::field::Field;

/// The numbers of a case, and how they hang together. It is displayed in the judge's plain format.
#[doc(hidden)]
#[derive(Clone, Debug, Default)]
pub struct CaseLayout {
    pub slots: Vec<NumberSlot>,
    /// One that lies within another comes after it.
    pub items: Vec<Item>,
    /// The slot that counts the turns.
    pub turns: Option<usize>,
}

/// One number.
#[doc(hidden)]
#[derive(Clone, Copy, Debug)]
pub struct NumberSlot {
    pub field: &'static Field,
    pub value: i32,
    pub role: Role,
    pub starts_line: bool,
}

#[doc(hidden)]
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Role {
    /// Nothing else depends on it.
    Amount,
    /// It says how many of something there are.
    Count,
    /// It names one of those.
    Index(Axis),
    /// It is an entry of a list that the game draws from.
    Stock,
}

/// The things that one count counts. The side of a square board counts both rows and columns.
#[doc(hidden)]
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub struct Axis {
    /// The slot of the count.
    pub count: usize,
    /// Whether these are the columns of a square board.
    pub is_second: bool,
}

/// The numbers that belong to one counted thing: a line of a list, a row, or a cell of a column.
#[doc(hidden)]
#[derive(Clone, Debug)]
pub struct Item {
    pub axis: Axis,
    /// Which thing it is, from 0.
    pub ordinal: usize,
    pub slots: Range<usize>,
}

impl NumberSlot {
    /// Which thing it names, from 0, if it is an index.
    pub fn ordinal(&self) -> usize {
        (self.value - self.field.origin) as usize
    }
}

impl CaseLayout {
    pub fn numbers(&self) -> Vec<i32> {
        self.slots.iter().map(|slot| slot.value).collect()
    }

    /// How many turns it asks for, if it counts them.
    pub fn turn_count(&self) -> Option<usize> {
        Some(self.slots[self.turns?].value as usize)
    }
}

impl fmt::Display for CaseLayout {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        for line in self.slots.chunk_by(|_, next| !next.starts_line) {
            write!(f, "{}", line[0].value)?;
            line[1..].iter().try_for_each(|slot| write!(f, " {}", slot.value))?;
            writeln!(f)?;
        }
        Ok(())
    }
}
