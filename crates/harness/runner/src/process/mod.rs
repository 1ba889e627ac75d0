//! Runs other people's programs: without a shell, within limits, and leaving nothing behind.

mod child;
mod clock;
mod copy;
#[cfg_attr(unix, path = "unix.rs")]
#[cfg_attr(windows, path = "windows.rs")]
mod system;

use std::env;
use std::ffi::{OsStr, OsString};
use std::path::{Path, PathBuf};
use std::process::{ChildStderr, ChildStdin, ChildStdout, Command, Stdio};
use std::sync::Arc;
use std::sync::atomic::{AtomicBool, Ordering};

pub(crate) use child::Child;
#[cfg(unix)]
pub(crate) use system::bequeath_stack;
use tempfile::TempDir;

use crate::{Error, Limits, Run, Runner};

type Pipes = (Option<ChildStdin>, Option<ChildStdout>, Option<ChildStderr>);

/// What shells report for a program that Ctrl-C ended: 128 and the number of SIGINT.
const INTERRUPTED_STATUS: i32 = 130;

/// Windows' command prompt looks for a program in the current folder before those of the path.
const SOUGHT_FIRST: &str = if cfg!(windows) { ".;" } else { "" };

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
    Ok(handler.map_err(std::io::Error::other)?)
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
    /// The folder that it works in, unless that is the current one.
    copy: Option<Arc<TempDir>>,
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
        let mut builder = tempfile::Builder::new();
        #[cfg(unix)]
        builder.permissions(std::os::unix::fs::PermissionsExt::from_mode(0o700));
        let copy = builder.prefix("solution-").tempdir().map_err(Error::NoTemporaryFolder)?;
        let here = env::current_dir()?;
        let is_named = |entry: &Path| self.args.iter().any(|arg| here.join(arg).starts_with(entry));
        copy::copy_folder(&here, copy.path(), is_named)?;
        Ok(Self { copy: Some(Arc::new(copy)), ..self })
    }
}

/// `arg` for a command that works in a `copy` of the folder `here`. A path leads to the copy of its
/// file, or to the file itself if there is none.
fn moved(arg: &OsStr, here: &Path, copy: &Path) -> OsString {
    let original = here.join(arg);
    match original.strip_prefix(here).map(|inside| copy.join(inside)) {
        _ if !original.exists() => arg.into(),
        Ok(copied) if copied.exists() && !Path::new(arg).starts_with("..") => {
            if Path::new(arg).is_absolute() { copied.into() } else { arg.into() }
        }
        _ => original.into(),
    }
}

impl Runner for Program {
    fn run(&self, input: &[u8], limits: Limits) -> Result<Run, Error> {
        let mut command = Command::new(locate(&self.path));
        if let Some(copy) = self.copy.as_deref().map(TempDir::path) {
            let here = env::current_dir()?;
            command.args(self.args.iter().map(|arg| moved(arg, &here, copy)));
            command.current_dir(copy).env("PWD", copy);
        } else {
            command.args(&self.args);
        }
        command.stdin(Stdio::piped());
        let mut child = match Child::spawn(command) {
            Err(Error::CannotStartTool(_, error)) => {
                Err(Error::CannotStart(self.path.clone(), error))
            }
            started => started,
        }?;
        child.send_and_close(input);
        child.supervise(limits, |_| None)
    }
}

/// The file that a terminal would start for `program`. If there is none, starting it will tell why.
fn locate(program: &OsStr) -> PathBuf {
    let mut folders = OsString::from(SOUGHT_FIRST);
    folders.extend(env::var_os("PATH"));
    let found =
        env::current_dir().ok().and_then(|here| which::which_in(program, Some(folders), here).ok());
    found.unwrap_or_else(|| program.into())
}
