//! Runs other people's programs: without a shell, within limits, and leaving nothing behind.

mod child;
mod clock;
#[cfg_attr(unix, path = "unix.rs")]
#[cfg_attr(windows, path = "windows.rs")]
mod system;

use std::env;
use std::ffi::{OsStr, OsString};
use std::path::PathBuf;
use std::process::{ChildStderr, ChildStdin, ChildStdout, Command, Stdio};
use std::sync::atomic::{AtomicBool, Ordering};

pub(crate) use child::Child;
#[cfg(unix)]
pub(crate) use system::bequeath_stack;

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
}

impl Runner for Program {
    fn run(&self, input: &[u8], limits: Limits) -> Result<Run, Error> {
        let mut command = Command::new(locate(&self.path));
        command.args(&self.args).stdin(Stdio::piped());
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
