//! Finds compilers and interpreters, and runs them.

use std::env;
use std::ffi::{OsStr, OsString};
use std::path::{Path, PathBuf};
use std::process::{Command, Stdio};
use std::time::Duration;

use puzzle_text::{decode_lossy, path_name};

use super::complaint;
use crate::process::Child;
use crate::{End, Error, Limits, Run, SourceLanguage};

/// More than a tool needs on a slow laptop, with a virus scanner at work.
pub(super) const TOOL_LIMITS: Limits = Limits { time: Duration::from_secs(120), memory: 4 << 30 };

/// The variables that say where temporary files go.
pub(super) const TEMPORARY_FOLDERS: [&str; 3] = ["TMPDIR", "TMP", "TEMP"];

/// The variables that add options to Java, GCC, Clang and Microsoft's compiler.
const SETTINGS: [&str; 9] = [
    "JAVA_TOOL_OPTIONS",
    "_JAVA_OPTIONS",
    "JDK_JAVA_OPTIONS",
    "JDK_JAVAC_OPTIONS",
    "DEPENDENCIES_OUTPUT",
    "SUNPRO_DEPENDENCIES",
    "CCC_OVERRIDE_OPTIONS",
    "CL",
    "_CL_",
];
/// Those of Python's variables that are kept, as they say where it and its modules are.
const PYTHONS_PLACES: [&str; 5] =
    ["PYTHONHOME", "PYTHONPATH", "PYTHONPLATLIBDIR", "PYTHONUSERBASE", "PYTHONNOUSERSITE"];

/// The environment variable that chooses the tool for `language`, and its value, if it is set.
pub(super) fn choice(language: SourceLanguage) -> Option<(&'static str, OsString)> {
    let variable = match language {
        SourceLanguage::C => "CC",
        SourceLanguage::Cpp => "CXX",
        SourceLanguage::Java => "JAVAC",
        SourceLanguage::Python => "PYTHON",
    };
    env::var_os(variable).filter(|value| !value.is_empty()).map(|value| (variable, value))
}

/// The tool that the user has chosen, or else each of `names`, wherever the path has it.
pub(super) fn candidates(
    language: SourceLanguage,
    names: &[impl AsRef<OsStr>],
) -> impl Iterator<Item = PathBuf> {
    let names = match choice(language) {
        Some((_, chosen)) => vec![chosen],
        None => names.iter().map(Into::into).collect(),
    };
    names.into_iter().flat_map(which::which_all).flatten().flat_map(std::path::absolute)
}

/// Why there is no working tool for `language`.
pub(super) fn missing(language: SourceLanguage) -> Error {
    choice(language).map_or(Error::NoTool(language), |(variable, value)| {
        Error::BadChoice(variable, path_name(value.as_ref()))
    })
}

/// A command for `tool`, without the user's settings for it, which the judge does not have.
pub(super) fn command(tool: &Path) -> Command {
    let is_setting = |name: &str| {
        SETTINGS.contains(&name) || (name.starts_with("PYTHON") && !PYTHONS_PLACES.contains(&name))
    };
    let mut command = Command::new(tool);
    for (name, _) in env::vars_os() {
        if is_setting(&name.to_string_lossy().to_uppercase()) {
            command.env_remove(name);
        }
    }
    command
}

/// Runs a tool to its end, which must be a good one, and keeps all that it says.
pub(super) fn run(mut command: Command) -> Result<Run, Error> {
    command.stdin(Stdio::null());
    let mut child = Child::spawn(command)?;
    child.stderr_tail = crate::OUTPUT_CAP;
    let run = child.supervise(TOOL_LIMITS, |_| None)?;
    match run.end {
        End::Finished => Ok(run),
        End::Crashed(_) => Err(Error::Refused(words(&run))),
        End::TimedOut | End::OutOfMemory | End::Flooded => Err(Error::CompilerStopped),
    }
}

/// What `tool` prints for `args`, or else why it failed.
pub(super) fn ask(tool: &Path, args: &[&str]) -> Result<String, Error> {
    let mut command = command(tool);
    command.args(args);
    Ok(String::from_utf8_lossy(&run(command)?.stdout).into())
}

/// What is wrong with a compiler that failed in `words` through no fault of the program. One that
/// cannot even tell its version is a stub, such as macOS has for missing tools.
pub(super) fn broken(tool: &Path, language: SourceLanguage, words: &str) -> Error {
    let flag = if language == SourceLanguage::Java { "-version" } else { "--version" };
    match ask(tool, &[flag]) {
        Ok(_) => Error::BrokenTool(language, complaint::shown(words)),
        Err(Error::Refused(_)) => missing(language),
        Err(error) => error,
    }
}

/// All that a tool said.
pub(super) fn words(run: &Run) -> String {
    (decode_lossy(&run.stdout) + decode_lossy(&run.stderr)).into_owned()
}
