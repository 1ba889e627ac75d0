//! Where input comes from: a file, a pipe, or someone at a terminal.

use std::fs::File;
use std::io::{self, BufRead, IsTerminal, Read, Write};
use std::path::Path;
use std::sync::mpsc::channel;
use std::time::Duration;

use anyhow::{Context, Result};

use crate::Puzzle;
use crate::input::{Input, InputError, MAX_BYTES, read, read_strict};
use crate::words::path_name;

/// The name of `file` for messages. No file, or `-`, is standard input.
pub(crate) fn name(file: Option<&Path>) -> String {
    real(file).map_or_else(|| "standard input".into(), path_name)
}

fn real(file: Option<&Path>) -> Option<&Path> {
    file.filter(|&file| file != Path::new("-"))
}

/// Reads the cases of `file`.
pub(crate) fn load<P: Puzzle>(file: Option<&Path>, strict: bool) -> Result<Input<P>> {
    let parse = if strict { read_strict } else { read };
    let input = match real(file) {
        Some(file) => parse(&file_bytes(file)?),
        None if io::stdin().is_terminal() => converse(parse),
        None => parse(&bytes(io::stdin(), 0).context("cannot read standard input")?),
    };
    input.with_context(|| name(file))
}

pub(crate) fn file_bytes(path: &Path) -> Result<Vec<u8>> {
    let read = || {
        let file = File::open(path)?;
        let size = file.metadata()?.len();
        bytes(file, size)
    };
    read().with_context(|| format!("cannot read {}", path_name(path)))
}

/// All of `source`, which is thought to have `size` bytes.
fn bytes(source: impl Read, size: u64) -> Result<Vec<u8>> {
    anyhow::ensure!(size <= MAX_BYTES as u64, InputError::too_large());
    // Untouched room costs nothing, and spares most inputs the copying as the buffer grows.
    let mut bytes = Vec::with_capacity((size as usize + 1).max(1 << 20));
    source.take(MAX_BYTES as u64 + 1).read_to_end(&mut bytes)?;
    anyhow::ensure!(bytes.len() <= MAX_BYTES, InputError::too_large());
    Ok(bytes)
}

/// Reads from a terminal until what has come is whole, or wrong, and no more is being pasted.
fn converse<P: Puzzle>(
    parse: fn(&[u8]) -> Result<Input<P>, InputError>,
) -> Result<Input<P>, InputError> {
    const PASTE_GAP: Duration = Duration::from_millis(100);
    let _ = writeln!(
        io::stderr(),
        "Waiting for input: type or paste {}, and press Enter.",
        P::FORMAT.summary()
    );
    let (sender, lines) = channel();
    std::thread::spawn(move || {
        io::stdin().lock().split(b'\n').map_while(Result::ok).try_for_each(|line| sender.send(line))
    });
    let mut bytes = Vec::new();
    while let Ok(line) = lines.recv() {
        for line in std::iter::successors(Some(line), |_| lines.recv_timeout(PASTE_GAP).ok()) {
            bytes.extend(line.into_iter().chain(*b"\n"));
        }
        match parse(&bytes) {
            Err(error) if error.is_unfinished() => {}
            done => return done,
        }
    }
    parse(&bytes)
}
