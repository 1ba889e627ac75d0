//! What one caller at a time needs to run a program: folders, and perhaps a warm host.
//!
//! ```text
//! worker-x1Ab/input        standard input
//! worker-x1Ab/opened       the files that the program has opened
//! worker-x1Ab/own-input    the input again, for C, C++ or Java that needs it in a file
//! worker-x1Ab/findings     what a probe has found
//! worker-x1Ab/work/        the working folder, laid out anew at the start of each run
//! ```

use std::fs::{self, File};
use std::io::{self, Read, Write};
use std::path::{Path, PathBuf};
use std::process::{Command, Stdio};
use std::time::Duration;

use tempfile::TempDir;
use walkdir::WalkDir;

use super::files::OwnFiles;
use super::host::Host;
use super::{complaint, tools};
use crate::process::{Child, writing_only_in};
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
}

impl Worker {
    pub(super) fn new(scratch: &Path) -> io::Result<Self> {
        let folder = TempDir::with_prefix_in("worker-", scratch)?;
        fs::create_dir(folder.path().join("work"))?;
        Ok(Self { host: None, folder })
    }

    pub(super) fn work(&self) -> PathBuf {
        self.folder.path().join("work")
    }

    /// Clears away the last run's files, and writes the input.
    pub(super) fn lay_out(&self, input: &[u8], files: &OwnFiles) -> io::Result<()> {
        for log in ["opened", "findings"] {
            let _ = fs::remove_file(self.folder.path().join(log));
        }
        files.lay_out(&self.work(), input);
        overwrite(&self.folder.path().join("input"), input)
    }

    pub(super) fn run_fresh(&self, command: Command, limits: Limits) -> Result<Run, Error> {
        let stdin = File::open(self.folder.path().join("input"))?;
        self.run(command, stdin.into(), limits)
    }

    /// Runs `command` on a blank line, and tells how it ended and whether it read that.
    pub(super) fn try_blank_line(
        &self,
        command: Command,
        limits: Limits,
    ) -> Result<(End, bool), Error> {
        let (mut reader, mut writer) = io::pipe()?;
        writer.write_all(b"\n")?;
        drop(writer);
        let run = self.run(command, reader.try_clone()?.into(), limits)?;
        Ok((run.end, reader.read(&mut [0])? == 0))
    }

    fn run(&self, command: Command, stdin: Stdio, limits: Limits) -> Result<Run, Error> {
        self.spawn(command, stdin)?.supervise(limits, flood_watch(self.work()))
    }

    fn spawn(&self, mut command: Command, stdin: Stdio) -> Result<Child, Error> {
        command.current_dir(self.work()).env("RUNNER_WORKER", self.folder.path()).stdin(stdin);
        writing_only_in(&[self.folder.path().into()], || Child::spawn(command))
    }

    /// Starts a host, in place of the one that it may have.
    pub(super) fn start_host(&mut self, command: Command) -> Result<Result<&mut Host, Run>, Error> {
        self.host = None;
        let args = command.get_args().map(Into::into).collect();
        let child = self.spawn(command, Stdio::piped())?;
        Ok(Host::start(child, args)?.map(|host| self.host.insert(host)))
    }

    /// Gives `order` to its host, which `command` starts if need be.
    pub(super) fn run_warm(
        &mut self,
        command: Command,
        order: &str,
        limits: Limits,
    ) -> Result<Run, Error> {
        let work = self.work();
        let host = match &mut self.host {
            Some(host) if host.is_fit_for(limits) && host.came_from(&command) => host,
            _ => self
                .start_host(command)?
                .map_err(|run| Error::InterpreterFailed(complaint::shown(&tools::words(&run))))?,
        };
        let run = host.run(order, limits, flood_watch(work));
        if run.is_err() || !host.is_fit_for(limits) {
            self.host = None;
        }
        run
    }

    pub(super) fn findings(&self) -> Vec<u8> {
        fs::read(self.folder.path().join("findings")).unwrap_or_default()
    }
}

/// Like [`fs::write`], but never empties the file first, which makes ext4 write it to the disk.
fn overwrite(path: &Path, bytes: &[u8]) -> io::Result<()> {
    let mut file = File::options().write(true).create(true).truncate(false).open(path)?;
    file.write_all(bytes)?;
    file.set_len(bytes.len() as u64)
}

/// Ends a run that has written too much to a file in `work`.
fn flood_watch(work: PathBuf) -> impl FnMut(&mut Run) -> Option<End> {
    let mut next_look = FILES_PERIOD;
    move |run| {
        if run.time < next_look {
            return None;
        }
        next_look = run.time + FILES_PERIOD;
        let files = WalkDir::new(&work).into_iter().flatten();
        let mut sizes = files.flat_map(|file| fs::metadata(file.path()));
        sizes.any(|file| file.len() > FILE_CAP).then_some(End::Flooded)
    }
}
