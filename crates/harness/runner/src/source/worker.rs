//! What one caller at a time needs to run a program: folders, and perhaps a warm host.
//!
//! ```text
//! worker-x1Ab/input        standard input
//! worker-x1Ab/opened       the files that the program has opened
//! worker-x1Ab/own-input    the input again, for C, C++ or Java that needs it in a file
//! worker-x1Ab/findings     what a probe has found
//! worker-x1Ab/work/        the working folder, laid out anew at the start of each run
//! ```

use std::ffi::OsString;
use std::fs::{self, File};
use std::io::{self, Write};
use std::path::{Path, PathBuf};
use std::process::{Command, Stdio};
use std::sync::Arc;
use std::time::Duration;

use tempfile::TempDir;
use walkdir::WalkDir;

use super::files::OwnFiles;
use super::host::{Host, take_marks};
use super::launch::Launch;
use super::{complaint, tools};
use crate::process::{Child, Guard};
use crate::{End, Error, Limits, OUTPUT_CAP, Run};

/// A program that writes more than this to a file is stopped. A log may be longer than any answer.
const FILE_CAP: u64 = 16 * OUTPUT_CAP as u64;
/// How often the files are measured. A quick run's never are, as Windows may not let a program remove
/// a folder while we read it.
const FILES_PERIOD: Duration = Duration::from_millis(500);

pub(super) struct Worker {
    /// Dropped first, as Windows cannot remove a folder that a process works in.
    host: Option<Host>,
    folder: TempDir,
    guard: Guard,
    launch: Arc<Launch>,
}

impl Worker {
    pub(super) fn new(scratch: &Path, launch: &Arc<Launch>) -> io::Result<Self> {
        let folder = TempDir::with_prefix_in("worker-", scratch)?;
        fs::create_dir(folder.path().join("work"))?;
        let guard = Guard::allowing(&[folder.path().into()]);
        Ok(Self { host: None, folder, guard, launch: launch.clone() })
    }

    pub(super) fn work(&self) -> PathBuf {
        self.folder.path().join("work")
    }

    /// Clears away the last run's files, and gives the file with the input.
    pub(super) fn lay_out(&self, input: &[u8], files: &OwnFiles) -> io::Result<File> {
        for log in ["opened", "findings"] {
            let _ = fs::remove_file(self.folder.path().join(log));
        }
        files.lay_out(&self.work(), input);
        let path = self.folder.path().join("input");
        // Emptying the file first would make ext4 write it to the disk.
        let mut file = File::options().write(true).create(true).truncate(false).open(&path)?;
        file.write_all(input)?;
        file.set_len(input.len() as u64)?;
        File::open(path)
    }

    /// Runs the program in a process of its own. The start of its interpreter does not count.
    pub(super) fn run_fresh(
        &self,
        order: &str,
        stdin: Stdio,
        limits: Limits,
    ) -> Result<Run, Error> {
        let mut command = self.launch.command(&self.launch.fresh, order, limits);
        command.env("RUNNER_ORDER", order).stdin(stdin);
        let start_up = self.launch.start_up.get().copied().unwrap_or_default();
        let limits = Limits { time: limits.time.saturating_add(start_up), ..limits };
        let run = self.supervise(&mut self.spawn(command)?, limits, |_| None)?;
        Ok(Run { time: run.time.saturating_sub(start_up), ..run })
    }

    pub(super) fn run_warm(&mut self, order: &str, limits: Limits) -> Result<Run, Error> {
        let mut host = self.take_host(order, limits)?;
        // If it has died, the run will show how.
        let _ = host.orders.write_all(format!("{order}\n").as_bytes());
        let mut run = self.supervise(&mut host.child, limits, take_marks)?;
        // The last look may have come between the two marks.
        take_marks(&mut run);
        self.host = (host.is_fit_for(limits) && run.end != End::Flooded).then_some(host);
        Ok(run)
    }

    /// Starts a host ahead of its first run.
    pub(super) fn warm_up(&mut self, limits: Limits) -> Result<(), Error> {
        self.host = Some(self.take_host("run", limits)?);
        Ok(())
    }

    /// Its host, or a new one if that will not do.
    fn take_host(&mut self, order: &str, limits: Limits) -> Result<Host, Error> {
        let last_args = self.launch.host.as_deref().unwrap_or_default();
        let mut command = self.launch.command(last_args, order, limits);
        let args: Vec<OsString> = command.get_args().map(Into::into).collect();
        let will_do = |host: &Host| host.is_fit_for(limits) && host.args == args;
        if let Some(host) = self.host.take().filter(will_do) {
            return Ok(host);
        }
        let (stdin, orders) = io::pipe()?;
        command.stdin(stdin);
        let mut child = self.spawn(command)?;
        let run = child.supervise(tools::TOOL_LIMITS, take_marks)?;
        if !child.is_alive {
            return Err(Error::InterpreterFailed(complaint::shown(&tools::words(&run))));
        }
        self.launch.start_up.get_or_init(|| run.time);
        Ok(Host { child, orders, args })
    }

    fn spawn(&self, mut command: Command) -> Result<Child, Error> {
        command.current_dir(self.work()).env("RUNNER_WORKER", self.folder.path());
        self.guard.over(|| Child::spawn(command))
    }

    /// Ends a run where `early_end` does, and also when it has written too much to a file.
    fn supervise(
        &self,
        child: &mut Child,
        limits: Limits,
        early_end: fn(&mut Run) -> Option<End>,
    ) -> Result<Run, Error> {
        let mut next_look = FILES_PERIOD;
        child.supervise(limits, |run| {
            if run.time >= next_look {
                next_look = run.time + FILES_PERIOD;
                let files = WalkDir::new(self.work()).into_iter().flatten();
                let mut sizes = files.flat_map(|file| fs::metadata(file.path()));
                if sizes.any(|file| file.len() > FILE_CAP) {
                    return Some(End::Flooded);
                }
            }
            early_end(run)
        })
    }

    pub(super) fn findings(&self) -> Vec<u8> {
        fs::read(self.folder.path().join("findings")).unwrap_or_default()
    }
}
