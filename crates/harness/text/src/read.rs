//! Reading bytes, up to a limit.

use std::fs::File;
use std::io::{self, ErrorKind, Read};
use std::path::Path;

use crate::decode::as_judge_sends;

/// The most bytes that an input may have.
pub const MAX_BYTES: usize = 64 << 20;

/// A file's text, [as a judge sends it](as_judge_sends).
///
/// # Errors
///
/// As [`read`]; or with a [`NotText`](crate::NotText) inside.
pub fn read_text(path: &Path) -> io::Result<String> {
    Ok(as_judge_sends(&read_file(path)?)?)
}

/// All of a file.
///
/// # Errors
///
/// As [`read`].
pub fn read_file(path: &Path) -> io::Result<Vec<u8>> {
    let file = File::open(path)?;
    let size = file.metadata()?.len();
    read(file, size)
}

/// All of `source`, which is thought to have `size` bytes.
///
/// # Errors
///
/// If it cannot be read; or with [`ErrorKind::FileTooLarge`], past [`MAX_BYTES`].
pub fn read(source: impl Read, size: u64) -> io::Result<Vec<u8>> {
    if size > MAX_BYTES as u64 {
        return Err(ErrorKind::FileTooLarge.into());
    }
    // Untouched room costs nothing, and spares most inputs the copying as the buffer grows.
    let mut bytes = Vec::with_capacity((size as usize + 1).max(1 << 20));
    source.take(MAX_BYTES as u64 + 1).read_to_end(&mut bytes)?;
    if bytes.len() > MAX_BYTES { Err(ErrorKind::FileTooLarge.into()) } else { Ok(bytes) }
}
