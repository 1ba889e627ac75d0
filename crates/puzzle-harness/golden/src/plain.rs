//! A plain puzzle: a function from the text of an input to the text of its output.

use std::error::Error;
use std::panic::{AssertUnwindSafe, catch_unwind};

use anyhow::{Result, anyhow};
use puzzle_words::say;

/// A plain puzzle's solver.
pub type Solve = fn(&str) -> Result<String, Box<dyn Error>>;

/// The output for `input`, with a line end after its last line.
///
/// # Errors
///
/// If the solver fails or panics.
pub fn solve(solve: Solve, input: &str) -> Result<String> {
    let output = guarded(|| solve(input))?.map_err(|error| anyhow!("{error}"))?;
    Ok(if output.is_empty() || output.ends_with('\n') { output } else { output + "\n" })
}

/// Calls a puzzle's own code, which is being written and so may well panic.
///
/// # Errors
///
/// With the reason, if it panics.
pub fn guarded<T>(call: impl FnOnce() -> T) -> Result<T> {
    catch_unwind(AssertUnwindSafe(call)).map_err(|panic| {
        let text = panic.downcast_ref::<String>().map(String::as_str);
        anyhow!(match text.or(panic.downcast_ref().copied()) {
            Some(reason) => say!("panicked", reason),
            None => say!("panicked-silently"),
        })
    })
}
