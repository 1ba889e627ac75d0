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
use super::errors::explain;
use crate::say;

/// A page that is yet to be written. Its file is emptied at once, so that an earlier report is gone
/// however the check ends.
pub(super) struct Page {
    path: PathBuf,
    file: File,
    program: Option<String>,
    /// The puzzle's title, once that is known.
    pub(super) puzzle: Option<String>,
}

impl Page {
    pub(super) fn create(path: &Path, running: &Running, puzzle: Option<String>) -> Result<Self> {
        let is_own = is_users_own(path, running).with_context(|| cannot_write(path))?;
        ensure!(!is_own, say!("page-would-replace", file = path_name(path)));
        let file = File::create(path).with_context(|| cannot_write(path))?;
        Ok(Self { path: path.into(), file, program: program_name(running), puzzle })
    }

    /// Writes the report that `lay_out` gives, and tells the user where it is.
    pub(super) fn report(self, lay_out: impl FnOnce(&Heading) -> String) -> Result<()> {
        let written = say!("page-written", file = path_name(&self.path));
        self.write(lay_out)?;
        let _ = writeln!(io::stderr(), "{written}");
        Ok(())
    }

    /// Writes why there is no report. `error` is still to be told, so trouble here is only noted.
    pub(super) fn failure(self, error: &Error) {
        let written = self.write(|heading| puzzle_check::failure_page(heading, &explain(error)));
        if let Err(trouble) = written {
            let _ = writeln!(io::stderr(), "{}", say!("error", error = explain(&trouble)));
        }
    }

    fn write(self, lay_out: impl FnOnce(&Heading) -> String) -> Result<()> {
        let Self { path, mut file, program, puzzle } = self;
        let html = lay_out(&Heading { program, puzzle, made: SystemTime::now() });
        file.write_all(html.as_bytes()).with_context(|| cannot_write(&path))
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

/// Whether there is a file at `path` that must be kept: a part of the program, or anything but a page.
fn is_users_own(path: &Path, running: &Running) -> io::Result<bool> {
    if !path.is_file() {
        return Ok(false);
    }
    let mut files = running.words().filter(|word| word.is_file());
    let is_program = files.any(|file| is_same_file(file, path).is_ok_and(|same| same));
    Ok(is_program || !is_page(path)?)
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
fn program_name(running: &Running) -> Option<String> {
    const MOST_CHARACTERS: usize = 60;
    let names = running.words().map(|word| word.file_name().unwrap_or(word.as_os_str()));
    let names: Vec<_> = names.map(|name| name.to_string_lossy()).collect();
    (!names.is_empty()).then(|| visible(&names.join(" "), MOST_CHARACTERS))
}

fn cannot_write(page: &Path) -> String {
    say!("page-cannot-write", file = path_name(page))
}
