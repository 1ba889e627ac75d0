//! Where an [`Input`](crate::Input) gets its numbers.

use std::ops::RangeInclusive;

use crate::field::Field;

/// Gives the numbers of a case on demand. The reader is one: it learns from each request where the
/// judge would have broken the line.
#[doc(hidden)]
pub trait NumberSource {
    /// The next number, if there is one.
    fn number(&mut self, wanted: Wanted) -> Option<i32>;

    /// A whole board of `[rows, cols]`, if it is quick to get and all its cells are within `limits`.
    /// After `None`, the same cells are asked for one by one.
    fn board(&mut self, _sides: [usize; 2], _limits: &RangeInclusive<i32>) -> Option<&[i32]> {
        None
    }
}

/// The number that a puzzle asks for.
#[doc(hidden)]
#[derive(Clone, Copy, Debug)]
pub struct Wanted {
    pub field: &'static Field,
    /// Whether the judge begins a line with it.
    pub starts_line: bool,
    pub cell: Option<CellPlace>,
}

/// Where a number is on its board, from 0.
#[doc(hidden)]
#[derive(Clone, Copy, Debug)]
pub struct CellPlace {
    pub row: usize,
    pub col: usize,
    /// The name and the value of the count of rows, and of columns. A fixed one has no name.
    pub sides: [(Option<&'static str>, usize); 2],
}

/// A solver reads a slice, and should not pay for a call through a pointer.
pub(crate) enum Numbers<'a> {
    Slice(&'a [i32]),
    Source(&'a mut dyn NumberSource),
}

impl NumberSource for Numbers<'_> {
    #[inline]
    fn number(&mut self, wanted: Wanted) -> Option<i32> {
        match self {
            Self::Slice(rest) => rest.split_off_first().copied(),
            Self::Source(source) => source.number(wanted),
        }
    }

    #[inline]
    fn board(&mut self, sides: [usize; 2], limits: &RangeInclusive<i32>) -> Option<&[i32]> {
        let cells = sides[0].checked_mul(sides[1])?;
        match self {
            Self::Slice(rest) if all_within(rest.get(..cells)?, limits) => rest.split_off(..cells),
            Self::Slice(_) => None,
            Self::Source(source) => source.board(sides, limits),
        }
    }
}

/// Whether all `numbers` are within `limits`. It has no early exit, so that it is vectorised.
#[doc(hidden)]
#[inline]
pub fn all_within(numbers: &[i32], limits: &RangeInclusive<i32>) -> bool {
    numbers.iter().fold(true, |all, n| all & (limits.start() <= n) & (n <= limits.end()))
}
