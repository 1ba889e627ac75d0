//! What a build starts from.

use std::path::{Path, PathBuf};
use std::process::Command;
use std::sync::atomic::{AtomicBool, Ordering};
use std::{fs, io};

use super::code::Code;
use super::files::OwnFiles;
use super::names::{self, STEM};
use super::{BuildError, complaint, tools};
use crate::{End, Language};

/// The author's file.
pub(super) struct Original {
    pub(super) language: Language,
    /// Its absolute path.
    pub(super) path: PathBuf,
    pub(super) text: String,
    pub(super) files: OwnFiles,
    /// Stops any build that is still under way.
    pub(super) is_unwanted: AtomicBool,
}

impl Original {
    /// The name of its copy in a scratch folder.
    pub(super) fn copy_name(&self) -> String {
        let extension = match self.language {
            Language::C => "c",
            Language::Cpp => "cpp",
            Language::Java => "java",
            Language::Python => "py",
        };
        format!("{STEM}.{extension}")
    }

    /// The error for a tool's `words` about the copy in `folder`, as if about the file itself.
    pub(super) fn refusal(&self, words: &str, folder: &Path) -> BuildError {
        let copy = fs::read_to_string(folder.join(self.copy_name())).unwrap_or_default();
        let words = complaint::as_written(words, &copy, &self.text);
        let words = complaint::shown(&names::restored(&words, &self.path));
        match Code::new(&self.text, self.language).invisible_letters() {
            letters if letters.is_empty() => BuildError::Refused(words),
            letters => BuildError::InvisibleLetters(letters, words),
        }
    }
}

/// What a build is for.
#[derive(Clone, Copy, PartialEq, Eq)]
pub(super) enum Purpose {
    /// Runs as on the judge.
    Judging,
    /// Finding, reading and watching tables.
    Tables,
    /// Finding the line of a crash or a hang.
    Lines,
}

/// One build, in a scratch folder of its own.
pub(super) struct Job<'a> {
    pub(super) original: &'a Original,
    pub(super) purpose: Purpose,
    /// The author's text, with the calls that the purpose needs.
    pub(super) text: &'a str,
    pub(super) folder: &'a Path,
}

impl Job<'_> {
    /// Writes the program's `text`, and `helpers` by their names.
    pub(super) fn write(&self, text: &str, helpers: &[(&str, &str)]) -> io::Result<()> {
        fs::write(self.folder.join(self.original.copy_name()), text)?;
        helpers.iter().try_for_each(|(name, helper)| fs::write(self.folder.join(name), helper))
    }

    /// Runs a compiler in the folder, and gives what it said.
    pub(super) fn compile(&self, mut command: Command) -> Result<String, BuildError> {
        // A compiler that is stopped leaves its temporary files, which then go with the folder.
        command
            .current_dir(self.folder)
            .envs(tools::TEMPORARY_FOLDERS.map(|name| (name, self.folder)));
        // Its words are read by their English.
        command.env("LANGUAGE", "en");
        let run = tools::run_unless(command, || self.original.is_unwanted.load(Ordering::Relaxed))?;
        match run.end {
            End::Finished => Ok(tools::words(&run)),
            End::Crashed(_) => Err(BuildError::Refused(tools::words(&run))),
            End::TimedOut | End::OutOfMemory | End::Flooded => Err(BuildError::CompilerStopped),
        }
    }
}
