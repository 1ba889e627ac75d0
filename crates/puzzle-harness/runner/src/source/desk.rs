//! What one caller at a time needs to run a program: folders, and perhaps a warm host.
//!
//! ```text
//! desk-x1Ab/input                       standard input
//! desk-x1Ab/findings                    what a probe has found
//! desk-x1Ab/work/                       the working folder, empty at the start of each run
//! desk-x1Ab/Input-of-line-7/file.txt    what line 7 opens in place of its own file
//! ```

use std::fs::{self, File};
use std::io::{self, Read, Write};
use std::path::{Path, PathBuf};
use std::process::Command;

use tempfile::TempDir;

use super::files::{OwnFile, Stream};
use super::host::Host;
use super::tools;
use crate::process::Child;
use crate::{End, Error, Limits, OUTPUT_CAP, Run};

pub(super) struct Desk {
    /// Dropped first, as Windows cannot remove a folder that a process works in.
    host: Option<Host>,
    folder: TempDir,
    own_files: Vec<OwnFile>,
}

impl Desk {
    /// A desk in `scratch`, where a program can open `own_files`.
    pub(super) fn new(scratch: &Path, own_files: &[OwnFile]) -> io::Result<Self> {
        let folder = TempDir::with_prefix_in("desk-", scratch)?;
        fs::create_dir(folder.path().join("work"))?;
        for file in own_files {
            fs::create_dir_all(folder.path().join(file.folder()))?;
        }
        Ok(Self { host: None, folder, own_files: own_files.to_vec() })
    }

    fn work(&self) -> PathBuf {
        self.folder.path().join("work")
    }

    /// Runs `command` on `input`.
    pub(super) fn run_fresh(
        &self,
        mut command: Command,
        input: &[u8],
        limits: Limits,
    ) -> Result<Run, Error> {
        let stdin = File::open(self.lay_out(input)?)?;
        let outputs = self.paths(Stream::Output);
        let run = Child::spawn(command.current_dir(self.work()).stdin(stdin))?
            .supervise(limits, |_| flood_in(&outputs))?;
        Ok(with_output_of(&outputs, run))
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
        input: &[u8],
        limits: Limits,
    ) -> Result<Run, Error> {
        self.lay_out(input)?;
        let outputs = self.paths(Stream::Output);
        let host = match &mut self.host {
            Some(host) if host.is_fit_for(limits) && host.came_from(&command) => host,
            _ => self
                .start_host(command)?
                .map_err(|run| Error::InterpreterFailed(tools::complaint(&run)))?,
        };
        let run = host.run(order, limits, || flood_in(&outputs));
        if run.is_err() || !host.is_fit_for(limits) {
            self.host = None;
        }
        Ok(with_output_of(&outputs, run?))
    }

    pub(super) fn clear_findings(&self) -> io::Result<()> {
        let path = self.folder.path().join("findings");
        let _ = fs::remove_file(&path);
        overwrite(&path, b"")
    }

    pub(super) fn findings(&self) -> io::Result<Vec<u8>> {
        fs::read(self.folder.path().join("findings"))
    }

    /// Clears away the last run's files, and writes the input. Gives the path of standard input.
    fn lay_out(&self, input: &[u8]) -> io::Result<PathBuf> {
        for left in fs::read_dir(self.work())?.flatten().map(|entry| entry.path()) {
            let _ = fs::remove_file(&left).or_else(|_| fs::remove_dir_all(&left));
        }
        let stdin = self.folder.path().join("input");
        overwrite(&stdin, input)?;
        self.paths(Stream::Input).iter().try_for_each(|path| overwrite(path, input))?;
        self.paths(Stream::Output).iter().try_for_each(|path| overwrite(path, b""))?;
        Ok(stdin)
    }

    fn paths(&self, stream: Stream) -> Vec<PathBuf> {
        let files = self.own_files.iter().filter(|file| file.stream == stream);
        files.map(|file| self.work().join(file.path())).collect()
    }
}

/// Like [`fs::write`], but never empties the file first, which makes ext4 write it to the disk.
fn overwrite(path: &Path, bytes: &[u8]) -> io::Result<()> {
    let mut file = File::options().write(true).create(true).truncate(false).open(path)?;
    file.write_all(bytes)?;
    file.set_len(bytes.len() as u64)
}

fn flood_in(outputs: &[PathBuf]) -> Option<End> {
    let mut files = outputs.iter().flat_map(fs::metadata);
    files.any(|file| file.len() > OUTPUT_CAP as u64).then_some(End::Flooded)
}

fn with_output_of(outputs: &[PathBuf], mut run: Run) -> Run {
    for file in outputs.iter().flat_map(File::open) {
        let _ = file.take(OUTPUT_CAP as u64).read_to_end(&mut run.stdout);
    }
    run
}
