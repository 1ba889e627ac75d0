//! A plain puzzle: a function from the text of an input to the text of its output.

use std::error::Error;

use anyhow::{Result, anyhow};

use crate::comparison::{Comparison, Expected};
use crate::panics::guarded;

/// A plain puzzle's solver, and how other outputs are held to its own.
#[derive(Clone, Copy, Debug)]
pub struct Plain {
    solve: Solve,
    /// What its library says of that.
    pub comparison: Comparison,
}

type Solve = fn(&str) -> Result<String, Box<dyn Error>>;

/// The [`Plain`](crate::plain::Plain) puzzle of the library crate that is named: its `solve`, and its
/// `judge_output` or else its `OUTPUT_TOLERANCE`, if it has one.
#[macro_export]
macro_rules! plain {
    ($puzzle:ident) => {
        $crate::plain::Plain::new(
            $puzzle::solve,
            $crate::item_or!($puzzle::OUTPUT_TOLERANCE, $crate::plain::Absent),
            $crate::item_or!($puzzle::judge_output, $crate::plain::Absent),
        )
    };
}

/// An item of a puzzle's library, or a default if it has none of that name.
#[doc(hidden)]
#[macro_export]
macro_rules! item_or {
    ($puzzle:ident :: $item:ident, $default:expr) => {{
        #[allow(non_snake_case, unused_variables)]
        let $item = $default;
        {
            // The puzzle's own, if it has one, hides that from this block.
            #[allow(unused_imports)]
            use $puzzle::*;
            $item
        }
    }};
}

/// Stands in for an item that a puzzle does not have.
#[doc(hidden)]
#[derive(Debug)]
pub struct Absent;

impl From<Absent> for Comparison {
    fn from(Absent: Absent) -> Self {
        Self::Exact
    }
}

impl From<f64> for Comparison {
    fn from(tolerance: f64) -> Self {
        Self::Within(tolerance)
    }
}

impl<F: Fn(&str, &str, &str) -> Result<(), Box<dyn Error>> + Sync + 'static> From<F>
    for Comparison
{
    fn from(judge: F) -> Self {
        Self::Judged(Box::leak(Box::new(judge)))
    }
}

impl Plain {
    #[doc(hidden)]
    pub fn new(
        solve: Solve,
        tolerance: impl Into<Comparison>,
        judge: impl Into<Comparison>,
    ) -> Self {
        let comparison = match judge.into() {
            Comparison::Exact => tolerance.into(),
            judged => judged,
        };
        Self { solve, comparison }
    }

    /// The output for `input`, with a line end after its last line.
    ///
    /// # Errors
    ///
    /// If the solver fails or panics.
    pub fn output(self, input: &str) -> Result<String> {
        let output = guarded(|| (self.solve)(input))?.map_err(|error| anyhow!("{error}"))?;
        Ok(if output.is_empty() || output.ends_with('\n') { output } else { output + "\n" })
    }

    /// What another program should print for `input`.
    ///
    /// # Errors
    ///
    /// If the solver fails, or its own judge refuses its output. That judge would accuse a right program.
    pub fn expected(self, input: &str) -> Result<Expected> {
        let output = self.output(input)?;
        let comparison = self.comparison;
        let expected = Expected { input: input.into(), output, comparison };
        expected.compare(&expected.output, false).map_err(anyhow::Error::msg)?;
        Ok(expected)
    }
}
