//! Has the system forbid a program's writes, where it can.

use std::path::PathBuf;

/// Calls `start` on a thread that Landlock lets write only beneath `places` and to devices. The
/// processes that it starts inherit that. A kernel without Landlock forbids nothing.
#[cfg(target_os = "linux")]
pub(crate) fn writing_only_in<T: Send>(places: &[PathBuf], start: impl FnOnce() -> T + Send) -> T {
    use landlock::{ABI, AccessFs, Ruleset, RulesetAttr, RulesetCreatedAttr, path_beneath_rules};

    let writes = AccessFs::from_write(ABI::V3);
    let allowed = path_beneath_rules(places, writes).chain(path_beneath_rules(["/dev"], writes));
    let restrict =
        || Ruleset::default().handle_access(writes)?.create()?.add_rules(allowed)?.restrict_self();
    std::thread::scope(|scope| {
        let thread = scope.spawn(|| {
            let _ = restrict();
            start()
        });
        thread.join().unwrap_or_else(|panic| std::panic::resume_unwind(panic))
    })
}

#[cfg(not(target_os = "linux"))]
pub(crate) fn writing_only_in<T>(_: &[PathBuf], start: impl FnOnce() -> T) -> T {
    start()
}
