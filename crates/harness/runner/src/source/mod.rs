//! A program that is given as a source file: built in a scratch folder, and run as a judge would.

mod branches;
mod builds;
mod code;
mod complaint;
mod error;
mod executable;
mod files;
#[cfg(any(test, fuzzing))]
pub(crate) mod fuzzing;
mod hooks;
mod host;
mod inspect;
mod java;
mod job;
mod literals;
mod microsoft;
mod names;
mod native;
mod openings;
mod python;
mod standards;
mod tools;
mod worker;

use std::path::Path;
use std::sync::Arc;

use builds::{BackgroundBuilds, Builds};
pub use complaint::Warning;
pub use error::BuildError;
use executable::Executable;
use files::OwnFiles;
pub(crate) use inspect::Layout;
use job::Original;

use crate::{Error, Inspector, Language, Limits, Run, Runner};

/// The size of a program's stack: ample for any search of a grid, and quick to overflow.
const STACK_BYTES: u64 = 64 << 20;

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
    builds: Arc<Builds>,
    /// The build that runs as on the judge.
    executable: Executable,
    _ahead: Option<BackgroundBuilds>,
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
        Self::new(path, false)
    }

    /// Like [`build`](Self::build), and meanwhile makes the builds that its [`Inspector`] would
    /// otherwise have to wait for.
    ///
    /// # Errors
    ///
    /// As [`build`](Self::build).
    pub fn build_to_inspect(path: &Path) -> Result<Self, BuildError> {
        Self::new(path, true)
    }

    fn new(path: &Path, builds_ahead: bool) -> Result<Self, BuildError> {
        let language =
            Language::of(path).ok_or_else(|| BuildError::UnknownLanguage(path.into()))?;
        let text = puzzle_text::read_text(path)
            .map_err(|error| BuildError::Unreadable(path.into(), error))?;
        #[cfg(unix)]
        crate::process::bequeath_stack(STACK_BYTES);

        let path = std::path::absolute(path)?;
        let files = OwnFiles::of(&text, language, &path.with_file_name(""));
        let original = Original { language, path, text, files, is_unwanted: false.into() };
        let builds = Arc::new(Builds::of(original));
        let ahead = builds_ahead.then(|| BackgroundBuilds::start(&builds)).transpose()?;
        Ok(Self { executable: builds.judged()?, builds, _ahead: ahead })
    }

    /// The language that it is written in.
    pub fn language(&self) -> Language {
        self.builds.original.language
    }

    /// The line, from 1, at which the program opens an input file that the judge does not have.
    /// Runs give it their input in that file.
    pub fn file_read_line(&self) -> Option<u32> {
        Some(self.builds.original.files.inputs.get()?.first()?.line)
    }

    /// The line, from 1, at which the program opens a file for its answer, which the judge would
    /// not see. Runs count that file as standard output. Before the first run, it may be a log's line.
    pub fn file_write_line(&self) -> Option<u32> {
        self.executable.write_line()
    }

    /// The compiler's grave warnings, by line. A right program may have some.
    pub fn warnings(&self) -> &[Warning] {
        &self.executable.launch.warnings
    }

    /// The standard headers, such as `tuple`, that had to be added for the file to compile. Another
    /// compiler may bring them in with those that it does include.
    pub fn added_headers(&self) -> &[String] {
        &self.executable.launch.added_headers
    }

    /// A line of the file as its author wrote it, from 1.
    pub fn line_text(&self, line: u32) -> Option<&str> {
        self.builds.original.text.lines().nth(line.checked_sub(1)? as usize)
    }
}

impl Runner for Source {
    fn run(&self, input: &[u8], limits: Limits) -> Result<Run, Error> {
        self.executable.run(input, limits)
    }

    fn run_fresh(&self, input: &[u8], limits: Limits) -> Result<Run, Error> {
        self.executable.run_fresh(input, limits)
    }

    fn inspector(&self) -> Option<&dyn Inspector> {
        Some(self)
    }
}
