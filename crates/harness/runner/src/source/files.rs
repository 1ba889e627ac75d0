//! The files that a program opens for itself, which are all in its working folder.
//!
//! Hooks log them as rows `r LINE PATH` or `w LINE PATH` of `../opened`. In C, C++ and Java, any file
//! that is read and missing is logged as `../own-input`, which takes its place once it is there.

use std::collections::HashSet;
use std::fs::{self, File};
use std::io::Read;
use std::path::{Component, Path, PathBuf};
use std::sync::OnceLock;

use walkdir::WalkDir;

use super::code::Code;
use super::literals;
use crate::{OUTPUT_CAP, SourceLanguage};

/// A path from the working folder, and the source line that names it.
pub(super) struct NamedFile {
    pub(super) line: u32,
    path: PathBuf,
    is_read: bool,
}

pub(super) struct OwnFiles {
    /// The folders that each run starts with.
    folders: Vec<PathBuf>,
    /// The files that hold the input, if the program cannot do without. The likeliest is first.
    inputs: OnceLock<Vec<NamedFile>>,
    /// The line that opens a file for the answer, once a run has left its answer there.
    pub(super) answer_line: OnceLock<u32>,
}

impl OwnFiles {
    /// Those of a program whose own folder is `home`.
    pub(super) fn of(code: &Code, home: &Path) -> Self {
        let folders = if code.language == SourceLanguage::Python {
            // Its stand-in for `home` is costly to make for each run.
            vec![home.components().filter(|part| matches!(part, Component::Normal(_))).collect()]
        } else {
            literals::folders(code, home)
        };
        Self { folders, inputs: OnceLock::new(), answer_line: OnceLock::new() }
    }

    pub(super) fn inputs(&self) -> impl Iterator<Item = &NamedFile> {
        self.inputs.get().into_iter().flatten()
    }

    /// Clears `work` for a run, and fills it. What cannot be made there is missing, as on the judge.
    pub(super) fn lay_out(&self, work: &Path, input: &[u8]) {
        for left in WalkDir::new(work).min_depth(1).contents_first(true).into_iter().flatten() {
            if !left.file_type().is_dir() {
                let _ = fs::remove_file(left.path());
            } else if !self.folders.iter().any(|kept| work.join(kept).starts_with(left.path())) {
                let _ = fs::remove_dir(left.path());
            }
        }
        let parents = self.inputs().filter_map(|file| file.path.parent());
        for folder in self.folders.iter().map(PathBuf::as_path).chain(parents) {
            let _ = fs::create_dir_all(work.join(folder));
        }
        for file in self.inputs() {
            let _ = fs::write(work.join(&file.path), input);
        }
    }

    /// Has the files that the last run in `work` sought in vain hold the input from now on.
    pub(super) fn supply_missing(&self, work: &Path) {
        let mut missing = opened(work);
        missing.retain(|file| file.is_read && !work.join(&file.path).exists());
        missing.sort_by_key(|file| !name_of(&file.path).contains("in"));
        self.inputs.get_or_init(|| missing);
    }

    /// What the last run in `work` wrote for its answer. Of several files, it is one that is named like
    /// an answer, or else the shortest, as the others are logs.
    pub(super) fn answer(&self, work: &Path) -> Option<Vec<u8>> {
        let written = opened(work).into_iter().filter(|file| !file.is_read);
        let filled = written.filter_map(|file| Some((content(work, &file.path)?, file)));
        let (bytes, file) = filled.min_by_key(|(bytes, file)| {
            let name = name_of(&file.path);
            (!name.contains("out") && !name.contains("ans"), bytes.len())
        })?;
        self.answer_line.get_or_init(|| file.line);
        Some(bytes)
    }
}

/// The files that the last run in `work` opened, but for those that it both wrote and read.
fn opened(work: &Path) -> Vec<NamedFile> {
    let log = fs::read(work.with_file_name("opened")).unwrap_or_default();
    let logged = |row: &str| {
        let (mode, rest) = row.split_once(' ')?;
        let (line, path) = rest.split_once(' ')?;
        Some(NamedFile { line: line.parse().ok()?, path: path.into(), is_read: mode == "r" })
    };
    let mut seen = HashSet::new();
    let mut files: Vec<_> = String::from_utf8_lossy(&log).lines().filter_map(logged).collect();
    files.retain(|file| seen.insert((file.path.clone(), file.is_read)));
    files.retain(|file| !seen.contains(&(file.path.clone(), !file.is_read)));
    files
}

/// Enough of a file in `work` to tell whether it is too long for an answer, unless it is empty.
fn content(work: &Path, path: &Path) -> Option<Vec<u8>> {
    // The program may have moved to another folder first.
    let left = WalkDir::new(work).into_iter().flatten().map(|entry| entry.into_path());
    let mut places = [work.join(path)].into_iter().chain(left);
    let place = places.find(|place| place.file_name() == path.file_name() && place.is_file())?;
    let mut bytes = Vec::new();
    File::open(place).ok()?.take(OUTPUT_CAP as u64 + 1).read_to_end(&mut bytes).ok()?;
    (!bytes.is_empty()).then_some(bytes)
}

fn name_of(path: &Path) -> String {
    path.file_name().unwrap_or_default().to_string_lossy().to_lowercase()
}
