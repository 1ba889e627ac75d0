//! Where input comes from: a file, a pipe, or someone at a terminal.

use std::fmt;
use std::io::{self, BufRead, IsTerminal, Write};
use std::path::Path;
use std::sync::mpsc::channel;
use std::time::Duration;

use anyhow::{Context, Result, anyhow};
use puzzle_text::path_name;
use puzzle_words::unreadable;

use crate::puzzle::Puzzle;
use crate::say;

/// A file, or else standard input. It is displayed as messages name it.
pub(crate) struct InputSource<'a>(Option<&'a Path>);

impl<'a> InputSource<'a> {
    /// No file, or `-`, is standard input.
    pub(crate) fn new(file: Option<&'a Path>) -> Self {
        Self(file.filter(|&file| file != Path::new("-")))
    }

    pub(crate) fn read(&self, puzzle: &dyn Puzzle) -> Result<Vec<u8>> {
        match self.0 {
            Some(file) => {
                puzzle_text::read_file(file).map_err(|why| anyhow!(unreadable(file, &why)))
            }
            None if io::stdin().is_terminal() => Ok(converse(puzzle)),
            None => puzzle_text::read(io::stdin(), 0)
                .with_context(|| say!("cannot-read-standard-input")),
        }
    }

    /// Its name without its folders, which a page must not give away.
    pub(crate) fn file_name(&self) -> String {
        InputSource(self.0.and_then(Path::file_name).map(Path::new)).to_string()
    }

    /// Tells the user of `notes` on this input.
    pub(crate) fn note(&self, notes: Vec<String>) {
        let mut stderr = io::BufWriter::new(io::stderr());
        for note in notes {
            let _ = writeln!(stderr, "{}", say!("note-on-file", file = self.to_string(), note));
        }
    }
}

impl fmt::Display for InputSource<'_> {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        f.write_str(&self.0.map_or_else(|| say!("standard-input"), path_name))
    }
}

/// Reads from a terminal until what has come is whole, or wrong, and no more is being pasted.
fn converse(puzzle: &dyn Puzzle) -> Vec<u8> {
    const PASTE_GAP: Duration = Duration::from_millis(100);
    let _ = writeln!(io::stderr(), "{}", puzzle.prompt());
    let (sender, lines) = channel();
    std::thread::spawn(move || {
        io::stdin().lock().split(b'\n').map_while(Result::ok).try_for_each(|line| sender.send(line))
    });
    let mut bytes = Vec::new();
    while let Ok(line) = lines.recv() {
        for line in std::iter::successors(Some(line), |_| lines.recv_timeout(PASTE_GAP).ok()) {
            bytes.extend(line.into_iter().chain(*b"\n"));
        }
        if !puzzle.wants_more(&bytes) {
            break;
        }
    }
    bytes
}
