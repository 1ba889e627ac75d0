//! The file of `check --html`.

use std::fs;
use std::io::{self, Write};
use std::path::{Path, PathBuf};
use std::time::SystemTime;

use anyhow::{Context, Error, Result, ensure};
use puzzle_check::{PageHeading, ReportWriter};
use puzzle_replay::html;
use puzzle_text::path_name;

use super::exit::explain;
use super::user_program::ProgramOptions;
use crate::say;

/// A page that is yet to be written. It says so at once, so that an earlier one is gone however the
/// check ends.
pub(super) struct Page {
    path: PathBuf,
    pub(super) heading: PageHeading,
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
        let heading = PageHeading::new(&words, std::env::home_dir().as_deref(), puzzle);
        let page = Self { path: path.into(), heading };
        page.write_excuse(&say!("page-unfinished"))?;
        Ok(page)
    }

    /// Writes the report, and tells the user where it is.
    pub(super) fn report(self, writer: &ReportWriter) -> Result<()> {
        self.write(&writer.page(&self.heading, SystemTime::now()))?;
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
        self.write(&self.heading.failure_page(why, SystemTime::now()))
    }

    fn write(&self, html: &str) -> Result<()> {
        let cannot_write = || say!("page-cannot-write", file = path_name(&self.path));
        fs::write(&self.path, html).with_context(cannot_write)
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
