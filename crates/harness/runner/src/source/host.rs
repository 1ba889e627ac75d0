//! An interpreter that is kept running, and runs the program once for each order.
//!
//! An order is a line on the host's standard input. The program reads the file `../input` and
//! writes to the host's own standard output and error, so what it printed survives a kill. When it
//! has ended, the host adds [`MARK`] to standard error, and to standard output its exit status, in
//! four big-endian bytes, and [`MARK`]. It does the same once when it is ready. A host that cannot
//! go on simply exits with the program's status.

use std::ffi::OsString;
use std::time::Duration;

use super::{complaint, tools};
use crate::process::Child;
use crate::{Crash, End, Error, Limits, Run};

const MARK: &[u8] = b"\0end of run\0";

pub(super) struct Host {
    child: Child,
    pub(super) args: Vec<OsString>,
    /// How long it took to get ready.
    pub(super) start_up: Duration,
}

impl Host {
    /// Waits for `child`, which was started with `args`, to get ready.
    pub(super) fn start(mut child: Child, args: Vec<OsString>) -> Result<Self, Error> {
        let run = child.supervise(tools::TOOL_LIMITS, take_marks)?;
        if !child.alive {
            return Err(Error::InterpreterFailed(complaint::shown(&tools::words(&run))));
        }
        Ok(Self { child, args, start_up: run.time })
    }

    /// Whether it can take another order. Its peak memory counts against every later run, so
    /// it must leave a quarter of the limit free.
    pub(super) fn is_fit_for(&self, limits: Limits) -> bool {
        self.child.alive && self.child.peak < limits.memory / 4 * 3
    }

    /// Runs the program once, unless `early_end` stops it.
    pub(super) fn run(
        &mut self,
        order: &str,
        limits: Limits,
        mut early_end: impl FnMut(&mut Run) -> Option<End>,
    ) -> Result<Run, Error> {
        self.child.send(format!("{order}\n").as_bytes());
        let mut run =
            self.child.supervise(limits, |run| early_end(run).or_else(|| take_marks(run)))?;
        // The last look may have come between the two marks.
        take_marks(&mut run);
        self.child.alive &= matches!(run.end, End::Finished | End::Crashed(_));
        Ok(run)
    }
}

/// If both marks have come, removes them and tells how the program ended.
fn take_marks(run: &mut Run) -> Option<End> {
    let (stdout, status) = run.stdout.strip_suffix(MARK)?.split_last_chunk()?;
    let stderr = run.stderr.strip_suffix(MARK)?;
    let (status, stdout, stderr) = (i32::from_be_bytes(*status), stdout.len(), stderr.len());
    run.stdout.truncate(stdout);
    run.stderr.truncate(stderr);
    // Unix keeps only the low byte of an exit status.
    Some(match if cfg!(unix) { status & 0xFF } else { status } {
        0 => End::Finished,
        status => End::Crashed(Crash::Status(status)),
    })
}
