//! The file of `check --html`.

use std::fs;
use std::io::{self, Write};
use std::path::{Path, PathBuf};
use std::time::SystemTime;

use anyhow::{Context, Error, Result, ensure};
use puzzle_check::{PageHeading, Private};
use puzzle_replay::html;
use puzzle_text::{path_name, visible};

use super::exit::explain;
use super::user_program::ProgramOptions;
use crate::say;

/// A page that is yet to be written. It says so at once, so that an earlier one is gone however the
/// check ends.
pub(super) struct Page {
    path: PathBuf,
    program: String,
    private: Private,
    /// The puzzle's title, once that is known.
    pub(super) puzzle: Option<String>,
}

impl Page {
    pub(super) fn create(
        path: &Path,
        running: &ProgramOptions,
        puzzle: Option<String>,
    ) -> Result<Self> {
        let is_free = path.symlink_metadata().is_err();
        ensure!(is_free || is_ours(path), say!("page-would-replace", file = path_name(path)));
        let words: Vec<_> = running.words().map(|word| word.to_string_lossy()).collect();
        let private = Private::new(std::env::home_dir().as_deref(), &words);
        let program = program_name(words.iter().map(|word| private.hide(word)));
        let page = Self { path: path.into(), program, private, puzzle };
        page.write_excuse(&say!("page-unfinished"))?;
        Ok(page)
    }

    /// Writes the report that `lay_out` gives, and tells the user where it is.
    pub(super) fn report(self, lay_out: impl FnOnce(&PageHeading) -> String) -> Result<()> {
        self.write(lay_out)?;
        let _ = writeln!(io::stderr(), "{}", say!("page-written", file = path_name(&self.path)));
        Ok(())
    }

    /// Writes why there is no report. `error` is still to be told, so trouble here is only noted.
    pub(super) fn failure(self, error: &Error) {
        if let Err(trouble) = self.write_excuse(&explain(error)) {
            let _ = writeln!(io::stderr(), "{}", say!("error", error = explain(&trouble)));
        }
    }

    fn write_excuse(&self, why: &str) -> Result<()> {
        self.write(|heading| puzzle_check::failure_page(heading, why))
    }

    fn write(&self, lay_out: impl FnOnce(&PageHeading) -> String) -> Result<()> {
        let Self { program, puzzle, private, .. } = self;
        let html = lay_out(&PageHeading {
            program,
            puzzle: puzzle.as_deref(),
            private,
            made: SystemTime::now(),
        });
        fs::write(&self.path, html).with_context(|| cannot_write(&self.path))
    }
}

/// The value of `--html`. `check --html main.py` is an easy slip, and must not cost anyone their source.
pub(super) fn path(path: PathBuf) -> Result<PathBuf, String> {
    match solution_runner::SourceLanguage::of(&path) {
        Some(_) => Err(say!("page-is-source")),
        None if path.as_os_str() == "-" => Err(say!("page-is-dash")),
        None => Ok(path),
    }
}

fn is_ours(path: &Path) -> bool {
    path.is_file() && fs::read_to_string(path).is_ok_and(|text| html::is_page(&text))
}

/// The FILE or the CMD, as it was typed but for its folders.
fn program_name(words: impl Iterator<Item = String>) -> String {
    const MOST_CHARACTERS: usize = 60;
    let name = |word: String| word.rsplit(std::path::is_separator).next().map(String::from);
    visible(&words.filter_map(name).collect::<Vec<_>>().join(" "), MOST_CHARACTERS)
}

fn cannot_write(page: &Path) -> String {
    say!("page-cannot-write", file = path_name(page))
}
