//! Finds compilers and interpreters, and runs them.

use std::env;
use std::ffi::OsString;
use std::path::{Path, PathBuf};
use std::process::{Command, Stdio};
use std::time::Duration;

use puzzle_text::decode_lossy;

use super::BuildError;
use super::names::STEM;
use crate::process::Child;
use crate::{End, Error, Language, Limits, Run};

/// More than a tool needs on a slow laptop, with a virus scanner at work.
pub(super) const TOOL_LIMITS: Limits = Limits { time: Duration::from_secs(120), memory: 4 << 30 };
/// How many lines of a compiler's complaint are kept. The first error is the one to mend.
const COMPLAINT_LINES: usize = 30;

/// What the environment variable `variable` names, or else each of `names` that is on the path.
pub(super) fn candidates(variable: &str, names: &[&str]) -> impl Iterator<Item = PathBuf> {
    let chosen = env::var_os(variable).filter(|name| !name.is_empty());
    let names = chosen.into_iter().chain(names.iter().map(OsString::from));
    names.flat_map(which::which_all).flatten().flat_map(std::path::absolute)
}

/// Runs a tool to its end, and keeps all that it says.
pub(super) fn run(command: &mut Command) -> Result<Run, Error> {
    run_unless(command, || false)
}

/// The same, but its time is up as soon as it `is_unwanted`.
pub(super) fn run_unless(
    command: &mut Command,
    is_unwanted: impl Fn() -> bool,
) -> Result<Run, Error> {
    let mut child = Child::spawn(command.stdin(Stdio::null()))?;
    child.stderr_tail = crate::OUTPUT_CAP;
    child.supervise(TOOL_LIMITS, |_| is_unwanted().then_some(End::TimedOut))
}

/// `error`, unless `tool` cannot even tell its version. macOS has such stubs for missing tools.
pub(super) fn blame(error: BuildError, tool: &Path, language: Language) -> BuildError {
    let flag = if language == Language::Java { "-version" } else { "--version" };
    let is_stub = || run(Command::new(tool).arg(flag)).is_ok_and(|run| run.end != End::Finished);
    match error {
        BuildError::Refused(words) if !words.contains(STEM) && is_stub() => {
            BuildError::NoTool(language)
        }
        error => error,
    }
}

/// The start of what a tool said.
pub(super) fn words(run: &Run) -> String {
    let words = decode_lossy(&run.stdout) + decode_lossy(&run.stderr);
    words.lines().take(COMPLAINT_LINES).collect::<Vec<_>>().join("\n")
}
