//! Has the system forbid a program's writes, where it can.

use std::path::PathBuf;

#[cfg(target_os = "linux")]
use landlock::{ABI, AccessFs, Ruleset, RulesetAttr, RulesetCreatedAttr, path_beneath_rules};

/// Lets processes write only beneath some places, and to devices. Without Landlock it forbids nothing.
#[derive(Debug)]
pub(crate) struct Guard(#[cfg(target_os = "linux")] Option<landlock::RulesetCreated>);

#[cfg(target_os = "linux")]
impl Guard {
    /// It opens each of the `places`, which may be hundreds, so one guard should serve many runs.
    pub(crate) fn allowing(places: &[PathBuf]) -> Self {
        let writes = AccessFs::from_write(ABI::V3);
        let allowed =
            path_beneath_rules(places, writes).chain(path_beneath_rules(["/dev"], writes));
        let rules = || Ruleset::default().handle_access(writes)?.create()?.add_rules(allowed);
        Self(rules().ok())
    }

    /// Calls `start` on a thread that is under the guard. The processes that it starts inherit that.
    pub(crate) fn over<T: Send>(&self, start: impl FnOnce() -> T + Send) -> T {
        std::thread::scope(|scope| {
            let thread = scope.spawn(|| {
                if let Some(Ok(rules)) = self.0.as_ref().map(|rules| rules.try_clone()) {
                    let _ = rules.restrict_self();
                }
                start()
            });
            thread.join().unwrap_or_else(|panic| std::panic::resume_unwind(panic))
        })
    }
}

#[cfg(not(target_os = "linux"))]
impl Guard {
    pub(crate) fn allowing(_: &[PathBuf]) -> Self {
        Self()
    }

    pub(crate) fn over<T>(&self, start: impl FnOnce() -> T) -> T {
        start()
    }
}
