//! A program that is given as a source file: built in a scratch folder, and run as a judge would.

mod branches;
mod code;
mod desk;
mod error;
mod files;
#[cfg(any(test, fuzzing))]
pub(crate) mod fuzzing;
mod host;
mod inspect;
mod java;
mod microsoft;
mod names;
mod native;
mod openings;
mod python;
mod stage;
mod standards;
mod tools;

use std::path::{Path, PathBuf};

pub use error::BuildError;
use inspect::Probes;
use names::Names;
use stage::Stage;

use crate::{Error, Inspector, Language, Limits, Run, Runner};

/// The size of a program's stack: ample for any search of a grid, and quick to overflow.
const STACK_BYTES: u64 = 64 << 20;

/// What a build is for.
#[derive(Clone, Copy, PartialEq, Eq)]
enum Purpose {
    /// Runs as on the judge.
    Judging,
    /// Finding, reading and watching tables.
    Tables,
    /// Finding the line of a crash or a hang.
    Lines,
}

/// A source file, built and ready to run. Dropping it removes all that was made for it.
///
/// Python and Java stay warm between runs, and time leaves out the start of their interpreters.
///
/// ```no_run
/// use std::time::Duration;
/// use solution_runner::{Limits, Runner, Source};
///
/// let program = Source::build("sum.py".as_ref())?;
/// let limits = Limits { time: Duration::from_secs(1), memory: 512 << 20 };
/// assert_eq!(program.run(b"1 2\n", limits)?.stdout, b"3\n");
/// # Ok::<(), Box<dyn std::error::Error>>(())
/// ```
pub struct Source {
    language: Language,
    path: PathBuf,
    /// The text as its author wrote it.
    text: String,
    /// The text with a hook wherever it opens a file.
    hooked: String,
    stage: Stage,
    probes: Probes,
}

impl Source {
    /// Builds the file at `path`, and changes nothing in its folder.
    ///
    /// On Unix, this also raises the stack limit of this process and turns off its core dumps, for
    /// programs to inherit.
    ///
    /// # Errors
    ///
    /// If the file cannot be read, its tools are missing, or it does not compile.
    pub fn build(path: &Path) -> Result<Self, BuildError> {
        let language =
            Language::of(path).ok_or_else(|| BuildError::UnknownLanguage(path.into()))?;
        let text = puzzle_text::read_text(path)
            .map_err(|error| BuildError::Unreadable(path.into(), error))?;
        #[cfg(unix)]
        crate::process::bequeath_stack(STACK_BYTES);

        let path = std::path::absolute(path)?;
        let hooked = openings::hooked(&text, language);
        let mut stage = Stage::build(&path, |folder| match language {
            Language::C | Language::Cpp => {
                native::build(&hooked, language, Purpose::Judging, &path, folder)
            }
            Language::Java => java::build(&hooked, Purpose::Judging, folder),
            Language::Python => python::build(&text, &path, folder),
        })?;
        stage.warm_up()?;
        if language == Language::Python || hooked != text {
            stage.try_without_files()?;
        }
        Ok(Self { language, path, text, hooked, stage, probes: Probes::default() })
    }

    /// The language that it is written in.
    pub fn language(&self) -> Language {
        self.language
    }

    /// The line, from 1, at which the program opens an input file that the judge does not have.
    /// Runs give it their input in that file.
    pub fn file_read_line(&self) -> Option<u32> {
        self.stage.read_line
    }

    /// The line, from 1, at which the program opens a file for its answer, which the judge would
    /// not see. Runs count that file as standard output. Before the first run, it may be a log's line.
    pub fn file_write_line(&self) -> Option<u32> {
        self.stage.write_line()
    }

    /// A line of the file as its author wrote it, from 1.
    pub fn line_text(&self, line: u32) -> Option<&str> {
        self.text.lines().nth(line.checked_sub(1)? as usize)
    }
}

impl Runner for Source {
    fn run(&self, input: &[u8], limits: Limits) -> Result<Run, Error> {
        self.stage.run(input, limits)
    }

    fn run_fresh(&self, input: &[u8], limits: Limits) -> Result<Run, Error> {
        self.stage.run_fresh(input, limits)
    }

    fn inspector(&self) -> Option<&dyn Inspector> {
        Some(self)
    }
}
