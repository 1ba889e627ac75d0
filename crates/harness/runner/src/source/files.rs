//! The files that a program opens for itself, which are all in its working folder.
//!
//! Their names are known from the [literals](super::literals) of C, C++ and Java. Python's come as it
//! opens them, as rows `r LINE PATH` or `w LINE PATH` of the log `../opened`.

use std::collections::HashSet;
use std::fs::{self, File};
use std::io::{self, Read};
use std::path::{Component, Path, PathBuf};
use std::sync::OnceLock;

use super::literals;
use crate::{Language, OUTPUT_CAP};

/// A path from the working folder, and the source line that names it.
#[derive(Clone)]
pub(super) struct NamedFile {
    pub(super) line: u32,
    pub(super) path: PathBuf,
    pub(super) may_be_input: bool,
}

#[derive(Default)]
pub(super) struct OwnFiles {
    /// The folders that each run starts with.
    folders: Vec<PathBuf>,
    literals: Vec<NamedFile>,
    /// The files that hold the input, if the program cannot do without. The likeliest is first.
    pub(super) inputs: OnceLock<Vec<NamedFile>>,
}

impl OwnFiles {
    /// Those of a program whose own folder is `home`.
    pub(super) fn of(text: &str, language: Language, home: &Path) -> Self {
        if language == Language::Python {
            // Its stand-in for `home` is costly to make for each run.
            let names = home.components().filter(|part| matches!(part, Component::Normal(_)));
            return Self { folders: vec![names.collect()], ..Self::default() };
        }
        let folders = literals::folders(text, language, home);
        let literals = literals::mentions(&literals::confined(text, language), language, &folders);
        Self { folders, literals, inputs: OnceLock::new() }
    }

    pub(super) fn are_named(&self) -> bool {
        !self.literals.is_empty()
    }

    fn inputs(&self) -> impl Iterator<Item = &NamedFile> {
        self.inputs.get().into_iter().flatten()
    }

    /// Readies `work` for a run. What cannot be made there is missing, as on the judge.
    pub(super) fn lay_out(&self, work: &Path, input: &[u8]) {
        self.clear(work, Path::new(""));
        let parents = self.inputs().filter_map(|file| file.path.parent());
        for folder in self.folders.iter().map(PathBuf::as_path).chain(parents) {
            let _ = fs::create_dir_all(work.join(folder));
        }
        for file in self.inputs() {
            let _ = fs::write(work.join(&file.path), input);
        }
    }

    /// Removes what the last run left in a `folder` of `work`.
    fn clear(&self, work: &Path, folder: &Path) {
        for entry in fs::read_dir(work.join(folder)).into_iter().flatten().flatten() {
            let path = folder.join(entry.file_name());
            if !entry.file_type().is_ok_and(|kind| kind.is_dir()) {
                let _ = fs::remove_file(entry.path());
            } else if self.folders.iter().any(|kept| kept.starts_with(&path)) {
                self.clear(work, &path);
            } else {
                let _ = fs::remove_dir_all(entry.path());
            }
        }
    }

    /// Each file that is named, for the last run in `work`, unless that both wrote and read it.
    fn mentions(&self, work: &Path) -> Vec<NamedFile> {
        let log = fs::read(work.with_file_name("opened")).unwrap_or_default();
        let logged = |row: &str| {
            let [mode, line, path] = row.splitn(3, ' ').collect::<Vec<_>>()[..] else {
                return None;
            };
            Some(NamedFile {
                line: line.parse().ok()?,
                path: path.into(),
                may_be_input: mode == "r",
            })
        };
        let mut seen = HashSet::new();
        let mut files: Vec<_> = String::from_utf8_lossy(&log).lines().filter_map(logged).collect();
        files.extend(self.literals.iter().cloned());
        files.retain(|file| seen.insert((file.path.clone(), file.may_be_input)));
        files.retain(|file| !seen.contains(&(file.path.clone(), !file.may_be_input)));
        files
    }

    /// The files that the last run in `work` may have sought in vain, the likeliest input first.
    pub(super) fn missing(&self, work: &Path) -> Vec<NamedFile> {
        let mut missing = self.mentions(work);
        missing.retain(|file| file.may_be_input && !work.join(&file.path).exists());
        missing.sort_by_key(|file| !name_of(&file.path).contains("in"));
        missing
    }

    /// The line that names the first file that the last run in `work` made.
    pub(super) fn first_made(&self, work: &Path) -> Option<u32> {
        let is_made = |file: &NamedFile| {
            work.join(&file.path).is_file() && self.inputs().all(|input| input.path != file.path)
        };
        self.mentions(work).into_iter().find(is_made).map(|file| file.line)
    }

    /// What the last run in `work` wrote for its answer, and the line that names the file. Of several
    /// files, it is one that is named like an answer, or else the shortest, as the others are logs.
    pub(super) fn answer(&self, work: &Path, input: &[u8]) -> Option<(u32, Vec<u8>)> {
        let written = self.mentions(work).into_iter().filter_map(|file| {
            let bytes = start_of(&work.join(&file.path)).ok()?;
            (!bytes.is_empty() && bytes != input).then_some((file, bytes))
        });
        let (file, bytes) = written.min_by_key(|(file, bytes)| {
            let name = name_of(&file.path);
            (!name.contains("out") && !name.contains("ans"), bytes.len())
        })?;
        Some((file.line, bytes))
    }
}

pub(super) fn is_named_like_output(name: &str) -> bool {
    let name = name.to_lowercase();
    !name.contains("input") && ["out", "ans", "log", "debug"].iter().any(|part| name.contains(part))
}

fn name_of(path: &Path) -> String {
    path.file_name().unwrap_or_default().to_string_lossy().to_lowercase()
}

/// Enough of a file to tell whether it is too long for an answer.
fn start_of(path: &Path) -> io::Result<Vec<u8>> {
    let mut bytes = Vec::new();
    File::open(path)?.take(OUTPUT_CAP as u64 + 1).read_to_end(&mut bytes)?;
    Ok(bytes)
}
