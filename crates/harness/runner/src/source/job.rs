//! One build of a source file, in a scratch folder of its own.

use std::path::{Path, PathBuf};
use std::process::Command;
use std::{fs, io};

use super::code::Code;
use super::files::OwnFiles;
use super::names::{self, STEM};
use super::{complaint, hooks, java, literals, microsoft, openings, python, tools};
use crate::{Error, SourceLanguage};

/// The author's file.
pub(super) struct Original {
    pub(super) language: SourceLanguage,
    /// Its absolute path.
    pub(super) path: PathBuf,
    pub(super) text: String,
    pub(super) files: OwnFiles,
}

/// What a build is for.
#[derive(Clone, Copy, PartialEq, Eq)]
pub(super) enum Purpose {
    /// Runs as on the judge.
    Judging,
    /// Reading and watching variables.
    Variables,
    /// Finding the line of a crash or a hang.
    Lines,
}

/// `text`, as it is built for `purpose`. Each line keeps its number.
pub(super) fn edited(text: &str, language: SourceLanguage, purpose: Purpose) -> String {
    if language == SourceLanguage::Python {
        return python::without_declared_encoding(text);
    }
    let probed = hooks::insert(text, language, purpose);
    let code = &Code::new(&probed, language);
    let mut edits = Vec::new();
    for at in code.all() {
        edits.extend(literals::confined(code, at));
        edits.extend(openings::hooked(code, at));
        match language {
            SourceLanguage::Java => edits.extend(java::adapted(code, at)),
            _ => edits.extend(microsoft::made_standard(code, at)),
        }
    }
    code.edited(edits)
}

pub(super) struct Job<'a> {
    pub(super) original: &'a Original,
    pub(super) purpose: Purpose,
    pub(super) folder: &'a Path,
}

impl Job<'_> {
    /// The name of the program's copy in the folder.
    pub(super) fn copy_name(&self) -> String {
        format!("{STEM}.{}", self.original.language.extensions()[0])
    }

    /// Writes that copy, and `helpers` by their names.
    pub(super) fn write(&self, helpers: &[(&str, &str)]) -> io::Result<()> {
        let text = edited(&self.original.text, self.original.language, self.purpose);
        fs::write(self.folder.join(self.copy_name()), text)?;
        helpers.iter().try_for_each(|(name, helper)| fs::write(self.folder.join(name), helper))
    }

    /// Runs a compiler in the folder, and gives what it said.
    pub(super) fn compile(&self, mut command: Command) -> Result<String, Error> {
        // A compiler that is stopped leaves its temporary files, which then go with the folder.
        command.envs(tools::TEMPORARY_FOLDERS.map(|name| (name, self.folder)));
        // Its words are read by their English.
        command.current_dir(self.folder).env("LANGUAGE", "en");
        Ok(tools::words(&tools::run(command)?))
    }

    /// The error for a tool's `words` about the copy, as if about the file itself.
    pub(super) fn refusal(&self, words: &str) -> Error {
        let Original { language, path, text, .. } = self.original;
        let words = complaint::as_written(words, &edited(text, *language, self.purpose), text);
        let words = complaint::shown(&names::restored(&words, path));
        match Code::new(text, *language).invisible_letters() {
            letters if letters.is_empty() => Error::Refused(words),
            letters => Error::InvisibleLetters(letters, words),
        }
    }
}
