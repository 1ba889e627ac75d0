//! A panic as an error.

use std::cell::Cell;
use std::panic::{AssertUnwindSafe, catch_unwind, set_hook, take_hook};
use std::sync::Once;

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

thread_local! {
    static IS_PANIC_EXPECTED: Cell<bool> = const { Cell::new(false) };
}

/// Calls code whose panic is no fault, such as a game with a mistake in it. That gives `None`, and
/// prints nothing.
pub fn unless_it_panics<T>(call: impl FnOnce() -> T) -> Option<T> {
    static HOOK: Once = Once::new();
    HOOK.call_once(|| {
        let print = take_hook();
        set_hook(Box::new(move |panic| {
            if !IS_PANIC_EXPECTED.get() {
                print(panic);
            }
        }));
    });
    let was_expected = IS_PANIC_EXPECTED.replace(true);
    let value = catch_unwind(AssertUnwindSafe(call));
    IS_PANIC_EXPECTED.set(was_expected);
    value.ok()
}
