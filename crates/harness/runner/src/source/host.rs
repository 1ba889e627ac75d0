//! A *host* is an interpreter that is kept running, and runs the program once for each order, which is
//! a line on its standard input. The program reads the file `../input` and writes to the host's own
//! standard output and error, so what it printed survives a kill. When it has ended, the host adds
//! [`MARK`] to standard error, and to standard output its exit status, in four big-endian bytes, and
//! [`MARK`]. It does the same once when it is ready. A host that cannot go on simply exits with the
//! program's status.

use std::ffi::OsString;
use std::io::PipeWriter;

use crate::process::Child;
use crate::{End, Limits, Run};

const MARK: &[u8] = b"\0end of run\0";

/// A running interpreter. Dropping it ends it.
pub(super) struct Host {
    pub(super) child: Child,
    pub(super) orders: PipeWriter,
    /// What it was started with.
    pub(super) args: Vec<OsString>,
}

impl Host {
    /// Whether it can take another order. Its peak memory counts against every later run, so
    /// it must leave a quarter of the limit free.
    pub(super) fn is_fit_for(&self, limits: Limits) -> bool {
        self.child.is_alive && self.child.peak < limits.memory / 4 * 3
    }
}

/// If both marks have come, removes them and tells how the program ended.
pub(super) fn take_marks(run: &mut Run) -> Option<End> {
    let (stdout, status) = run.stdout.strip_suffix(MARK)?.split_last_chunk()?;
    let stderr = run.stderr.strip_suffix(MARK)?;
    let (status, stdout, stderr) = (i32::from_be_bytes(*status), stdout.len(), stderr.len());
    run.stdout.truncate(stdout);
    run.stderr.truncate(stderr);
    // Unix keeps only the low byte of an exit status.
    Some(End::of_status(if cfg!(unix) { status & 0xFF } else { status }))
}
