//! What one caller at a time needs to run a program: folders, and perhaps a warm host.
//!
//! ```text
//! desk-x1Ab/input        standard input
//! desk-x1Ab/own-input    the same, if the program needs it in a file of its own
//! desk-x1Ab/opened       the files that it has opened
//! desk-x1Ab/findings     what a probe has found
//! desk-x1Ab/work/        the working folder, empty at the start of each run
//! ```

use std::fs::{self, File};
use std::io::{self, Read, Write};
use std::path::{Path, PathBuf};
use std::process::Command;
use std::time::Duration;

use tempfile::TempDir;

use super::files::Opened;
use super::host::Host;
use super::{complaint, tools};
use crate::process::Child;
use crate::{End, Error, Limits, OUTPUT_CAP, Run};

/// A program that writes more than this to a file is stopped. A log may be longer than any answer.
const FILE_CAP: u64 = 16 * OUTPUT_CAP as u64;
/// No disk takes that much sooner, so a quick run's files need no watching.
const TIME_TO_FLOOD: Duration = Duration::from_millis(50);

pub(super) struct Desk {
    /// Dropped first, as Windows cannot remove a folder that a process works in.
    host: Option<Host>,
    folder: TempDir,
}

impl Desk {
    pub(super) fn new(scratch: &Path) -> io::Result<Self> {
        let folder = TempDir::with_prefix_in("desk-", scratch)?;
        fs::create_dir(folder.path().join("work"))?;
        Ok(Self { host: None, folder })
    }

    fn work(&self) -> PathBuf {
        self.folder.path().join("work")
    }

    /// Clears away the last run's files, and writes the input.
    pub(super) fn lay_out(&self, input: &[u8], in_own_file: bool) -> io::Result<()> {
        for left in fs::read_dir(self.work())?.flatten().map(|entry| entry.path()) {
            let _ = fs::remove_file(&left).or_else(|_| fs::remove_dir_all(&left));
        }
        for log in ["opened", "findings"] {
            let _ = fs::remove_file(self.folder.path().join(log));
        }
        if in_own_file {
            overwrite(&self.folder.path().join("own-input"), input)?;
        }
        overwrite(&self.folder.path().join("input"), input)
    }

    pub(super) fn run_fresh(&self, mut command: Command, limits: Limits) -> Result<Run, Error> {
        let stdin = File::open(self.folder.path().join("input"))?;
        self.run(command.stdin(stdin), limits)
    }

    /// Runs `command` on a blank line, and tells whether it read that.
    pub(super) fn reads_stdin(&self, mut command: Command, limits: Limits) -> Result<bool, Error> {
        let (mut reader, mut writer) = io::pipe()?;
        writer.write_all(b"\n")?;
        drop(writer);
        self.run(command.stdin(reader.try_clone()?), limits)?;
        Ok(reader.read(&mut [0])? == 0)
    }

    fn run(&self, command: &mut Command, limits: Limits) -> Result<Run, Error> {
        let work = self.work();
        Child::spawn(command.current_dir(&work))?.supervise(limits, |run| flood_in(&work, run))
    }

    /// Starts a host, in place of the one that it may have.
    pub(super) fn start_host(
        &mut self,
        mut command: Command,
    ) -> Result<Result<&mut Host, Run>, Error> {
        self.host = None;
        Ok(Host::start(command.current_dir(self.work()))?.map(|host| self.host.insert(host)))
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
        let run = host.run(order, limits, |run| flood_in(&work, run));
        if run.is_err() || !host.is_fit_for(limits) {
            self.host = None;
        }
        run
    }

    pub(super) fn findings(&self) -> Vec<u8> {
        fs::read(self.folder.path().join("findings")).unwrap_or_default()
    }

    pub(super) fn opened(&self) -> Opened {
        Opened::in_folder(&self.work())
    }

    /// If `run` printed nothing but wrote a file, makes that its output, and gives the file's line.
    pub(super) fn fetch_answer(&self, run: &mut Run) -> io::Result<Option<u32>> {
        let is_silent = run.end == End::Finished && run.stdout.trim_ascii().is_empty();
        let opened = is_silent.then(|| self.opened());
        let Some(answer) = opened.as_ref().and_then(Opened::answer) else { return Ok(None) };
        File::open(&answer.path)?.take(OUTPUT_CAP as u64 + 1).read_to_end(&mut run.stdout)?;
        if run.stdout.len() > OUTPUT_CAP {
            run.end = End::Flooded;
        }
        Ok(Some(answer.line))
    }
}

/// Like [`fs::write`], but never empties the file first, which makes ext4 write it to the disk.
fn overwrite(path: &Path, bytes: &[u8]) -> io::Result<()> {
    let mut file = File::options().write(true).create(true).truncate(false).open(path)?;
    file.write_all(bytes)?;
    file.set_len(bytes.len() as u64)
}

fn flood_in(work: &Path, run: &Run) -> Option<End> {
    let files = (run.time > TIME_TO_FLOOD).then(|| fs::read_dir(work).ok())??;
    let mut sizes = files.flatten().flat_map(|file| fs::metadata(file.path()));
    sizes.any(|file| file.len() > FILE_CAP).then_some(End::Flooded)
}
