//! A plain puzzle: a function from the text of an input to the text of its output.

use std::error::Error;

use anyhow::{Result, anyhow};

use crate::comparison::Comparison;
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
/// `judge_output` or its `OUTPUT_TOLERANCE`, if it has one.
#[macro_export]
macro_rules! plain {
    ($puzzle:ident) => {
        $crate::plain::Plain::new(
            $puzzle::solve,
            (
                $crate::item_or!($puzzle::OUTPUT_TOLERANCE, $crate::plain::Absent),
                $crate::item_or!($puzzle::judge_output, $crate::plain::Absent),
            ),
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

/// A puzzle's tolerance and its judge, of which at least one is [`Absent`].
#[doc(hidden)]
#[diagnostic::on_unimplemented(
    message = "a puzzle may have `OUTPUT_TOLERANCE: f64` or `judge_output`, but not both",
    note = "a judge is a `fn(&str, &str, &str) -> Result<(), Box<dyn Error>>`, and decides alone"
)]
pub trait ToleranceOrJudge {
    fn comparison(self) -> Comparison;
}

impl ToleranceOrJudge for (Absent, Absent) {
    fn comparison(self) -> Comparison {
        Comparison::Exact
    }
}

impl ToleranceOrJudge for (f64, Absent) {
    fn comparison(self) -> Comparison {
        Comparison::Within(self.0)
    }
}

impl<F> ToleranceOrJudge for (Absent, F)
where
    F: Fn(&str, &str, &str) -> Result<(), Box<dyn Error>> + Sync + 'static,
{
    fn comparison(self) -> Comparison {
        Comparison::Judged(Box::leak(Box::new(self.1)))
    }
}

impl Plain {
    #[doc(hidden)]
    pub fn new(solve: Solve, items: impl ToleranceOrJudge) -> Self {
        Self { solve, comparison: items.comparison() }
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
}
