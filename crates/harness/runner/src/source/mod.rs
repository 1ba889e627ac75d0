//! A program that is given as a source file: built in a scratch folder, and run as a judge would.

mod code;
mod complaint;
mod executable;
mod files;
#[cfg(any(test, fuzzing))]
pub(crate) mod fuzzing;
mod hooks;
mod host;
mod inspect;
mod java;
mod job;
mod launch;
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
use std::thread;

use code::Code;
pub use complaint::Warning;
use executable::Executable;
use files::OwnFiles;
use job::{Original, Purpose};
pub use names::as_written;
use puzzle_text::path_name;

use crate::{Error, Inspector, Limits, Run, Runner, SourceLanguage};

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
    /// The build that runs as on the judge.
    judged: Executable,
    /// Those of C and C++ that have a probe, if they compile. The other languages' is in `judged`.
    probed: Vec<(Purpose, Executable)>,
}

/// A source file as its author wrote it, and what is amiss with it whatever its logic. Lines count from 1.
#[derive(Clone, Debug, Default)]
pub struct Listing {
    /// Its name, without its folder.
    pub name: String,
    /// Its text.
    pub lines: Vec<String>,
    /// The line that opens an input file which the judge does not have. Runs get their input in that file.
    pub reads_file: Option<u32>,
    /// The line that opens a file for the answer. Runs count that file as standard output.
    pub writes_file: Option<u32>,
    /// The compiler's grave warnings, by line. A right program may have some.
    pub warnings: Vec<Warning>,
    /// The standard headers, such as `tuple`, that had to be added for it to compile.
    pub added_headers: Vec<String>,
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
    pub fn build(path: &Path) -> Result<Self, Error> {
        Self::new(path, false)
    }

    /// Like [`build`](Self::build), and meanwhile makes the builds that its [`Inspector`] needs.
    ///
    /// # Errors
    ///
    /// As [`build`](Self::build).
    pub fn build_to_inspect(path: &Path) -> Result<Self, Error> {
        Self::new(path, true)
    }

    fn new(path: &Path, is_inspected: bool) -> Result<Self, Error> {
        let language =
            SourceLanguage::of(path).ok_or_else(|| Error::UnknownLanguage(path.into()))?;
        let text =
            puzzle_text::read_text(path).map_err(|error| Error::Unreadable(path.into(), error))?;
        #[cfg(unix)]
        crate::process::bequeath_stack(STACK_BYTES);

        let path = std::path::absolute(path)?;
        let code = &Code::new(&text, language);
        let files = OwnFiles::of(code, &path.with_file_name(""));
        let may_open_files = language == SourceLanguage::Python
            || code.all().any(|at| !openings::hooked(code, at).is_empty());
        let original = &Arc::new(Original { language, path, text, files });
        let build = |purpose| Executable::build(original, purpose);
        let (judged, probed) = match language {
            SourceLanguage::C | SourceLanguage::Cpp if is_inspected => thread::scope(|scope| {
                let threads = [Purpose::Variables, Purpose::Lines]
                    .map(|purpose| scope.spawn(move || Some((purpose, build(purpose).ok()?))));
                let probed = threads.into_iter().filter_map(|thread| thread.join().ok()?);
                (build(Purpose::Judging), probed.collect())
            }),
            // The calls of Java's probe do nothing until it is given an order.
            SourceLanguage::Java if is_inspected => {
                (build(Purpose::Variables).or_else(|_| build(Purpose::Judging)), Vec::new())
            }
            _ => (build(Purpose::Judging), Vec::new()),
        };
        let judged = judged?;
        if may_open_files {
            judged.try_without_files()?;
        }
        Ok(Self { judged, probed })
    }

    /// The language that it is written in.
    pub fn language(&self) -> SourceLanguage {
        self.judged.original.language
    }

    /// The file, with what its build and its runs so far have shown.
    pub fn listing(&self) -> Listing {
        let Executable { original, launch, .. } = &self.judged;
        Listing {
            name: path_name(original.path.file_name().unwrap_or_default().as_ref()),
            lines: original.text.lines().map(String::from).collect(),
            reads_file: original.files.inputs().next().map(|file| file.line),
            writes_file: original.files.answer_line.get().copied(),
            warnings: launch.warnings.clone(),
            added_headers: launch.added_headers.clone(),
        }
    }
}

impl Runner for Source {
    fn run(&self, input: &[u8], limits: Limits) -> Result<Run, Error> {
        Ok(self.judged.run("run", true, input, limits)?.0)
    }

    fn run_fresh(&self, input: &[u8], limits: Limits) -> Result<Run, Error> {
        Ok(self.judged.run("run", false, input, limits)?.0)
    }

    fn inspector(&self) -> Option<&dyn Inspector> {
        Some(self)
    }
}
