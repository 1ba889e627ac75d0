//! Why numbers are no case.

use std::fmt;
use std::ops::RangeInclusive;

use crate::field::Field;
use crate::label::Label;

/// Why [`Rules::read`](crate::Rules::read) found no case.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Refusal {
    /// Which of the numbers is at fault, from 0.
    #[doc(hidden)]
    pub at: usize,
    #[doc(hidden)]
    pub reason: Reason,
}

#[doc(hidden)]
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Reason {
    /// The numbers end before this one.
    Missing(&'static Field),
    /// It had to be in this range.
    OutOfRange(&'static Field, RangeInclusive<i32>),
    Objection(Objection),
}

/// The puzzle's own words against a case, as a [`Label`].
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Objection(#[doc(hidden)] pub &'static str);

impl fmt::Display for Refusal {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        write!(f, "number {}: {}", self.at + 1, self.reason)
    }
}

impl fmt::Display for Reason {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        match self {
            Reason::Missing(field) => write!(f, "{} is missing", field.name),
            Reason::OutOfRange(field, range) => {
                write!(f, "{} must be {} to {}", field.name, range.start(), range.end())
            }
            Reason::Objection(objection) => objection.fmt(f),
        }
    }
}

impl fmt::Display for Objection {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        f.write_str(Label::of(self.0).english)
    }
}

impl std::error::Error for Refusal {}

impl std::error::Error for Objection {}
