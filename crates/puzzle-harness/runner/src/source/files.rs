//! The files that a program opens for itself. In each language, a hook decides as one is opened:
//!
//! | The program | The hook |
//! |---|---|
//! | Opens a device, such as `/dev/stdin` | Leaves it alone |
//! | Writes a file | Puts it in the working folder, whatever folder was meant |
//! | Reads a file that is in the working folder | Gives that |
//! | Reads any other | Gives `../own-input` if there is one |
//!
//! For each file, it adds `r LINE NAME` or `w LINE NAME` to the log `../opened`.

use std::collections::HashSet;
use std::fs;
use std::path::{Path, PathBuf};

/// A file in the working folder, and the source line that opened it.
pub(super) struct OwnFile {
    pub(super) line: u32,
    pub(super) path: PathBuf,
}

/// What a program has opened in one run, in order.
#[derive(Default)]
pub(super) struct Opened {
    /// The files that it sought, and had not made itself.
    pub(super) sought: Vec<OwnFile>,
    /// Those that it wrote, and did not read back.
    pub(super) written: Vec<OwnFile>,
}

impl Opened {
    /// Reads the log of the working folder `work`.
    pub(super) fn in_folder(work: &Path) -> Self {
        let log = fs::read(work.with_file_name("opened")).unwrap_or_default();
        let mut opened = Self::default();
        for row in String::from_utf8_lossy(&log).lines() {
            let [mode, line, name] = row.splitn(3, ' ').collect::<Vec<_>>()[..] else { continue };
            let files = if mode == "r" { &mut opened.sought } else { &mut opened.written };
            files.extend(line.parse().map(|line| OwnFile { line, path: work.join(name) }));
        }
        let paths = |files: &[OwnFile]| files.iter().map(|file| file.path.clone()).collect();
        let [read, made]: [HashSet<_>; 2] = [paths(&opened.sought), paths(&opened.written)];
        opened.sought.retain(|file| !made.contains(&file.path));
        opened.written.retain(|file| !read.contains(&file.path));
        opened
    }

    /// Where a program that printed nothing has put its answer. Of several files, it is one that is
    /// named like an answer, or else the shortest, as the others are logs.
    pub(super) fn answer(&self) -> Option<&OwnFile> {
        let unlikeliness = |file: &OwnFile| {
            let name = file.path.file_name()?.to_string_lossy().to_lowercase();
            let length = fs::metadata(&file.path).ok()?.len();
            (length > 0).then_some((!name.contains("out") && !name.contains("ans"), length))
        };
        let ranked = self.written.iter().filter_map(|file| Some((unlikeliness(file)?, file)));
        ranked.min_by_key(|&(rank, _)| rank).map(|(_, file)| file)
    }
}
