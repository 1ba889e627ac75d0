//! The file of `check --html`.

use std::fs::{self, File};
use std::io::{self, Read, Write};
use std::path::{Path, PathBuf};
use std::time::SystemTime;

use anyhow::{Context, Error, Result, ensure};
use puzzle_check::Heading;
use puzzle_text::{path_name, visible};
use same_file::is_same_file;

use super::candidate::Running;
use super::exit::explain;
use crate::say;

/// A page that is yet to be written. It says so at once, so that an earlier one is gone however the
/// check ends.
pub(super) struct Page {
    path: PathBuf,
    /// Whether some other file has its name, which only a report may replace.
    is_taken: bool,
    program: String,
    /// The puzzle's title, once that is known.
    pub(super) puzzle: Option<String>,
}

impl Page {
    pub(super) fn create(path: &Path, running: &Running, puzzle: Option<String>) -> Result<Self> {
        ensure!(!is_program(path, running), say!("page-would-replace", file = path_name(path)));
        // A pipe or a device would keep both pages, and a folder is to be refused at once.
        let is_taken = match path.is_file() {
            true => !is_page(path).with_context(|| cannot_write(path))?,
            false => path.exists() && !path.is_dir(),
        };
        let page = Self { path: path.into(), is_taken, program: program_name(running), puzzle };
        page.write_excuse(&say!("page-unfinished"))?;
        Ok(page)
    }

    /// Writes the report that `lay_out` gives, and tells the user where it is.
    pub(super) fn report(self, lay_out: impl FnOnce(&Heading) -> String) -> Result<()> {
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
        if self.is_taken { Ok(()) } else { self.write(|it| puzzle_check::failure_page(it, why)) }
    }

    fn write(&self, lay_out: impl FnOnce(&Heading) -> String) -> Result<()> {
        let (program, puzzle) = (self.program.clone(), self.puzzle.clone());
        let html = lay_out(&Heading { program, puzzle, made: SystemTime::now() });
        fs::write(&self.path, html).with_context(|| cannot_write(&self.path))
    }
}

/// The value of `--html`. `check --html main.py` is an easy slip, and must not cost anyone their source.
pub(super) fn path(path: PathBuf) -> Result<PathBuf, String> {
    match solution_runner::Language::of(&path) {
        Some(_) => Err(say!("page-is-source")),
        None if path.as_os_str() == "-" => Err(say!("page-is-dash")),
        None => Ok(path),
    }
}

/// Whether `path` is the FILE, or a file that the CMD names.
fn is_program(path: &Path, running: &Running) -> bool {
    let mut files = running.words().filter(|word| word.is_file());
    path.is_file() && files.any(|file| is_same_file(file, path).is_ok_and(|same| same))
}

/// Whether `file` is named as a page is, or begins as one does. An empty file does.
fn is_page(file: &Path) -> io::Result<bool> {
    const OPENING: &[u8] = b"<!doctype html>";
    // The name of a link tells nothing of the file that would be replaced.
    let ending = fs::canonicalize(file)?.extension().unwrap_or_default().to_ascii_lowercase();
    let mut opening = Vec::new();
    File::open(file)?.take(OPENING.len() as u64).read_to_end(&mut opening)?;
    Ok(ending == "html" || ending == "htm" || opening.is_empty() || opening == OPENING)
}

/// The FILE or the CMD, as it was typed but for its folders.
fn program_name(running: &Running) -> String {
    const MOST_CHARACTERS: usize = 60;
    let names = running.words().map(|word| word.file_name().unwrap_or(word.as_os_str()));
    let names: Vec<_> = names.map(|name| name.to_string_lossy()).collect();
    visible(&names.join(" "), MOST_CHARACTERS)
}

fn cannot_write(page: &Path) -> String {
    say!("page-cannot-write", file = path_name(page))
}
