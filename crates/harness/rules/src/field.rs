//! A kind of number in a case, with its limits.

use std::ops::RangeInclusive;

/// One kind of number in a case. A range that ends at `i32::MAX` has no upper limit, and larger
/// numbers are read as that.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Field {
    #[doc(hidden)]
    pub name: &'static str,
    #[doc(hidden)]
    pub meaning: &'static str,
    #[doc(hidden)]
    pub judge: RangeInclusive<i32>,
    #[doc(hidden)]
    pub limit: RangeInclusive<i32>,
    /// How the first row, column or piece is written, if this names one.
    #[doc(hidden)]
    pub origin: i32,
}

impl Field {
    /// A number that the judge keeps within `judge`.
    pub const fn new(
        name: &'static str,
        meaning: &'static str,
        judge: RangeInclusive<i32>,
    ) -> Self {
        Self { name, meaning, limit: *judge.start()..=*judge.end(), judge, origin: 1 }
    }

    /// Also accepts the wider `limit`, except with `--strict`.
    #[must_use]
    pub const fn or_beyond(self, limit: RangeInclusive<i32>) -> Self {
        Self { limit, ..self }
    }

    /// It names a row, a column or a piece from 0, and not from 1.
    #[must_use]
    pub const fn zero_based(self) -> Self {
        Self { origin: 0, ..self }
    }

    /// The highest value that the judge gives a count.
    pub const fn most(&self) -> usize {
        *self.judge.end() as usize
    }
}
