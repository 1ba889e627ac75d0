//! A copy of the user's folders, for a command to work in.
//!
//! That of `/home/kim/study` is `SCRATCH/home/kim/study`. At each level, what is not copied is linked,
//! so a relative path finds what it would have.

use std::collections::{BTreeSet, VecDeque};
use std::ffi::{OsStr, OsString};
use std::fs::{self, DirEntry, File};
#[cfg(unix)]
use std::os::unix::fs::symlink;
#[cfg(windows)]
use std::os::windows::fs::symlink_dir as symlink;
use std::path::{Component, Path, PathBuf};
use std::{env, io};

use tempfile::TempDir;

/// A folder of exercises fits in this much, and a project's build or a home folder does not.
const MOST_BYTES: u64 = 64 << 20;
/// After this many entries, no further subfolder is begun.
const MOST_ENTRIES: usize = 1000;

#[derive(Debug)]
pub(super) struct FolderCopy {
    pub(super) scratch: TempDir,
    /// The current folder.
    pub(super) here: PathBuf,
    /// What is to be kept from harm: the parent of `here`, unless that has much else in it.
    project: PathBuf,
    /// The scratch folder, the tools' folders, and what is outside the project.
    pub(super) writable: Vec<PathBuf>,
}

impl FolderCopy {
    /// Copies the current folder, then those of the files that `words` name, then the rest of the project.
    pub(super) fn new<'a>(
        scratch: TempDir,
        words: impl Iterator<Item = &'a OsString>,
    ) -> io::Result<Self> {
        let here = env::current_dir()?;
        let home = env::home_dir().unwrap_or_default();
        let is_own = |parent: &&Path| {
            parent.parent().is_some() && !home.starts_with(parent) && *parent != env::temp_dir()
        };
        let project = here.parent().filter(is_own).unwrap_or(&here).to_owned();
        let outside = project.ancestors().skip(1).flat_map(entries).map(|entry| entry.path());
        let writable = outside.filter(|path| !project.starts_with(path) && !path.is_symlink());
        let writable = writable.chain([scratch.path().into()]).collect();
        let mut copy = Self { scratch, here: here.clone(), project: project.clone(), writable };

        let files = words.filter_map(|word| copy.named(word)).filter(|path| path.is_file());
        let mut named: Vec<PathBuf> = files.map(|file| file.with_file_name("")).collect();
        named.retain(|path| !path.ancestors().any(|up| !here.starts_with(up) && is_tools(up)));
        let copied = copy.fill([vec![here], named, vec![project]].concat())?;
        let levels: BTreeSet<_> = copied.iter().flat_map(|folder| folder.ancestors()).collect();
        for entry in levels.into_iter().flat_map(entries) {
            // It fails where there is a copy, and on Windows unless that allows links.
            let _ = symlink(entry.path(), copy.place(&entry.path()));
        }
        Ok(copy)
    }

    /// Copies each of `trees` level by level, small files first, and gives the folders that it began.
    fn fill(&mut self, trees: Vec<PathBuf>) -> io::Result<BTreeSet<PathBuf>> {
        let mut begun = BTreeSet::new();
        let mut bytes = 0;
        let mut count = 0;
        for tree in trees {
            let mut queue = VecDeque::from([tree.clone()]);
            while let Some(folder) = queue.pop_front() {
                if (folder != tree && count > MOST_ENTRIES) || !begun.insert(folder.clone()) {
                    continue;
                }
                fs::create_dir_all(self.place(&folder))?;
                let described =
                    |entry: DirEntry| Some((entry.path(), entry.path().metadata().ok()?));
                let mut listing: Vec<_> = entries(&folder).filter_map(described).collect();
                listing.sort_by_key(|(_, about)| about.len());
                count += listing.len();
                for (path, about) in listing {
                    if about.is_dir() && is_tools(&path) && !self.here.starts_with(&path) {
                        self.writable.push(path);
                    } else if about.is_dir() && path != self.scratch.path() {
                        queue.push_back(path);
                    } else if about.is_file() && bytes + about.len() <= MOST_BYTES {
                        bytes += about.len();
                        let _ = copy_with_date(&path, &self.place(&path));
                    }
                }
            }
        }
        Ok(begun)
    }

    /// Where the copy of a whole path is.
    pub(super) fn place(&self, path: &Path) -> PathBuf {
        let names = path.components().filter(|part| matches!(part, Component::Normal(_)));
        self.scratch.path().join(names.collect::<PathBuf>())
    }

    /// The whole path that a command's `word` may stand for, unless it is a whole one outside the project.
    fn named(&self, word: &OsStr) -> Option<PathBuf> {
        let mut path = PathBuf::new();
        for part in self.here.join(word).components() {
            if part == Component::ParentDir {
                path.pop();
            } else {
                path.push(part);
            }
        }
        (Path::new(word).is_relative() || path.starts_with(&self.project)).then_some(path)
    }

    /// `word` for a command that works in the copy. A path leads to the copy of its file, or to the
    /// file itself if that could be neither copied nor linked.
    pub(super) fn moved(&self, word: &OsStr) -> OsString {
        match self.named(word) {
            Some(path) if path.exists() && !self.place(&path).exists() => path.into(),
            Some(path) if Path::new(word).is_absolute() => self.place(&path).into(),
            _ => word.into(),
        }
    }
}

/// Whether `folder` is the system's or a tool's, such as Cargo's `target`, and so used where it is.
fn is_tools(folder: &Path) -> bool {
    let name = folder.file_name().unwrap_or_default().to_string_lossy();
    ["CACHEDIR.TAG", "pyvenv.cfg"].iter().any(|sign| folder.join(sign).exists())
        || ["/dev", "/proc", "/sys"].map(Path::new).contains(&folder)
        || (name.starts_with('.') && folder.parent() == env::home_dir().as_deref())
}

fn entries(folder: &Path) -> impl Iterator<Item = DirEntry> + use<> {
    fs::read_dir(folder).into_iter().flatten().flatten()
}

/// A build tool would take a file with a new date for a changed one.
fn copy_with_date(from: &Path, to: &Path) -> io::Result<()> {
    fs::copy(from, to)?;
    File::options().write(true).open(to)?.set_modified(from.metadata()?.modified()?)
}
