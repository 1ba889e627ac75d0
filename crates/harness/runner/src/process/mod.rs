//! Runs other people's programs: without a shell, within limits, and leaving nothing behind.

mod child;
mod clock;
mod copy;
mod guard;
#[cfg_attr(unix, path = "unix.rs")]
#[cfg_attr(windows, path = "windows.rs")]
mod system;

use std::ffi::{OsStr, OsString};
use std::io::{self, PipeReader, Write};
use std::path::{Path, PathBuf};
use std::process::Command;
use std::sync::Arc;
use std::sync::atomic::{AtomicBool, Ordering};
use std::{env, thread};

pub(crate) use child::Child;
use copy::FolderCopy;
pub(crate) use guard::Guard;
#[cfg(unix)]
pub(crate) use system::bequeath_stack;
use tempfile::TempDir;

use crate::{Error, Limits, Run, Runner};

/// What shells report for a program that Ctrl-C ended: 128 and the number of SIGINT.
const INTERRUPTED_STATUS: i32 = 130;

static INTERRUPTED: AtomicBool = AtomicBool::new(false);

/// Makes Ctrl-C end every run with [`Error::Interrupted`]. Programs run in process groups of their
/// own, which the terminal's signal does not reach. A second Ctrl-C kills them, and exits at once
/// with status 130.
///
/// # Errors
///
/// If Ctrl-C has a handler already.
pub fn catch_interrupts() -> Result<(), Error> {
    let handler = ctrlc::set_handler(|| {
        let is_second = INTERRUPTED.swap(true, Ordering::Relaxed);
        if is_second {
            std::process::exit(INTERRUPTED_STATUS);
        }
    });
    Ok(handler.map_err(io::Error::other)?)
}

fn go_on() -> Result<(), Error> {
    if INTERRUPTED.load(Ordering::Relaxed) { Err(Error::Interrupted) } else { Ok(()) }
}

/// A command, which is started afresh for each run.
#[derive(Clone, Debug)]
pub struct Program {
    /// What to start.
    pub path: OsString,
    /// Its arguments.
    pub args: Vec<OsString>,
    /// The folder that it works in, unless that is the current one, and the guard of the original.
    copy: Option<Arc<(FolderCopy, Guard)>>,
}

impl Program {
    /// A command that works in the current folder.
    pub fn new(path: OsString, args: Vec<OsString>) -> Self {
        Self { path, args, copy: None }
    }

    /// Has it work in a copy of the current folder, so that what it writes there harms no file.
    ///
    /// # Errors
    ///
    /// If the current folder cannot be read, or the temporary one cannot be written.
    pub fn in_copy_of_folder(self) -> Result<Self, Error> {
        let scratch = scratch_folder()?;
        let copy = FolderCopy::new(scratch, self.args.iter().chain([&self.path]))?;
        let guard = Guard::allowing(&copy.writable);
        Ok(Self { copy: Some(Arc::new((copy, guard))), ..self })
    }

    fn spawn(&self, stdin: PipeReader) -> Result<Child, Error> {
        let Some((copy, guard)) = self.copy.as_deref() else {
            let mut command = Command::new(locate(&self.path, &env::current_dir()?));
            command.args(&self.args).stdin(stdin);
            return Child::spawn(command);
        };
        let folder = copy.place(&copy.here);
        let mut command = Command::new(locate(&copy.moved(&self.path), &folder));
        command.args(self.args.iter().map(|arg| copy.moved(arg))).stdin(stdin);
        command.current_dir(&folder).env("PWD", folder).env("TMPDIR", copy.scratch.path());
        guard.over(|| Child::spawn(command))
    }
}

impl Runner for Program {
    fn run(&self, input: &[u8], limits: Limits) -> Result<Run, Error> {
        let (stdin, mut feed) = io::pipe()?;
        let mut child = self.spawn(stdin).map_err(|error| match error {
            Error::CannotStartTool(_, why) => Error::CannotStart(self.path.clone(), why),
            error => error,
        })?;
        // The program is free not to read it.
        let input = input.to_vec();
        thread::spawn(move || feed.write_all(&input));
        child.supervise(limits, |_| None)
    }
}

/// A new folder, which is private to the user. MinGW's assembler and linker need a path in ASCII, which
/// Windows' own temporary folder is not if the user's name is not. It has two others that anyone may write to.
pub(crate) fn scratch_folder() -> Result<TempDir, Error> {
    let shared = ["ProgramData", "PUBLIC"].into_iter().filter_map(env::var_os).map(PathBuf::from);
    let plain =
        [env::temp_dir()].into_iter().chain(shared).filter(|parent| parent.as_os_str().is_ascii());
    let mut builder = tempfile::Builder::new();
    #[cfg(unix)]
    builder.permissions(std::os::unix::fs::PermissionsExt::from_mode(0o700));
    builder.prefix("solution-");
    let made = plain.flat_map(|parent| builder.tempdir_in(parent)).next();
    made.map_or_else(|| builder.tempdir().map_err(Error::NoTemporaryFolder), Ok)
}

/// The file that a terminal in `here` would start for `program`, or else `program` itself.
fn locate(program: &OsStr, here: &Path) -> PathBuf {
    // Windows' command prompt looks in the current folder before those of the path.
    let beside = if cfg!(windows) { which::which_in(program, Some(here), here).ok() } else { None };
    let found = beside.or_else(|| which::which_in(program, env::var_os("PATH"), here).ok());
    found.unwrap_or_else(|| program.into())
}
