//! A panic as an error.

use std::panic::{AssertUnwindSafe, catch_unwind};

use anyhow::{Result, anyhow};
use puzzle_words::say;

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
