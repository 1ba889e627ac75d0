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
use std::time::Duration;

use tempfile::TempDir;
use walkdir::WalkDir;

use super::complaint::Warning;
use super::files::OwnFiles;
use super::host::Host;
use super::tools;
use crate::process::{Child, writing_only_in};
use crate::{End, Error, Limits, OUTPUT_CAP, Run};

/// A program that writes more than this to a file is stopped. A log may be longer than any answer.
const FILE_CAP: u64 = 16 * OUTPUT_CAP as u64;
/// How often the files are measured. A quick run's never are, as Windows may not let a program remove
/// a folder while we read it.
const FILES_PERIOD: Duration = Duration::from_millis(500);

type Options = fn(&str, Limits) -> [String; 2];

/// How to start a built program, and what its compiler remarked.
#[derive(Default)]
pub(super) struct Launch {
    /// The program itself, or its interpreter.
    pub(super) program: PathBuf,
    /// Its arguments for one run in a process of its own.
    pub(super) fresh: Vec<OsString>,
    /// Its arguments as a [`Host`], if it can be one.
    pub(super) host: Option<Vec<OsString>>,
    /// Its first arguments, if they go by the order and the limits.
    pub(super) options: Option<Options>,
    /// Variables to add to its environment.
    pub(super) environment: Vec<(&'static str, OsString)>,
    /// How long its interpreter takes to start.
    pub(super) start_up: Duration,
    pub(super) warnings: Vec<Warning>,
    pub(super) added_headers: Vec<String>,
}

impl Launch {
    /// For a program that is given its working folder in place of the user's folders.
    pub(super) fn confined(program: PathBuf) -> Self {
        let environment = ["HOME", "USERPROFILE", "PWD"].map(|name| (name, ".".into())).into();
        Self { program, environment, ..Self::default() }
    }

    fn command(&self, args: &[OsString], order: &str, limits: Limits) -> Command {
        let mut command = tools::command(&self.program);
        command.args(self.options.iter().flat_map(|options| options(order, limits))).args(args);
        command.envs(tools::TEMPORARY_FOLDERS.map(|name| (name, ".")));
        command.env("ONLINE_JUDGE", "true").envs(self.environment.iter().cloned());
        command
    }
}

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
        launch: &Launch,
        order: &str,
        stdin: Stdio,
        limits: Limits,
    ) -> Result<Run, Error> {
        let mut command = launch.command(&launch.fresh, order, limits);
        command.env("RUNNER_ORDER", order).stdin(stdin);
        let limits = Limits { time: limits.time.saturating_add(launch.start_up), ..limits };
        let run = self.spawn(command)?.supervise(limits, flood_watch(self.work()))?;
        Ok(Run { time: run.time.saturating_sub(launch.start_up), ..run })
    }

    pub(super) fn run_warm(
        &mut self,
        launch: &Launch,
        order: &str,
        limits: Limits,
    ) -> Result<Run, Error> {
        let flood_watch = flood_watch(self.work());
        let run = self.host(launch, order, limits)?.run(order, limits, flood_watch);
        self.host.take_if(|host| run.is_err() || !host.is_fit_for(limits));
        run
    }

    /// Its host, or a new one if that will not do.
    pub(super) fn host(
        &mut self,
        launch: &Launch,
        order: &str,
        limits: Limits,
    ) -> Result<&mut Host, Error> {
        let mut command = launch.command(launch.host.as_deref().unwrap_or_default(), order, limits);
        command.stdin(Stdio::piped());
        let args: Vec<OsString> = command.get_args().map(Into::into).collect();
        let host = match self.host.take() {
            Some(host) if host.is_fit_for(limits) && host.args == args => host,
            _ => Host::start(self.spawn(command)?, args)?,
        };
        Ok(self.host.insert(host))
    }

    fn spawn(&self, mut command: Command) -> Result<Child, Error> {
        command.current_dir(self.work()).env("RUNNER_WORKER", self.folder.path());
        writing_only_in(&[self.folder.path().into()], || Child::spawn(command))
    }

    pub(super) fn findings(&self) -> Vec<u8> {
        fs::read(self.folder.path().join("findings")).unwrap_or_default()
    }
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
