//! Small pieces of messages.

use std::io::{self, ErrorKind};
use std::path::Path;

use gridwalk::Pos;
use puzzle_text::{MAX_BYTES, NotText, path_name};
use unicode_width::UnicodeWidthStr;

use crate::say;

/// `text` and enough spaces to fill `columns` of a terminal, where Hangul takes two a syllable.
pub fn padded(text: &str, columns: usize) -> String {
    format!("{text}{}", " ".repeat(columns.saturating_sub(text.width())))
}

/// A position as people count it: `(row, column)`, from 1.
pub fn place(pos: Pos) -> String {
    format!("({}, {})", pos.row + 1, pos.col + 1)
}

/// An error of the system's, which itself knows only English.
pub fn system_error(error: &io::Error) -> String {
    match error.kind() {
        ErrorKind::NotFound => say!("io-not-found"),
        ErrorKind::PermissionDenied => say!("io-permission-denied"),
        ErrorKind::IsADirectory => say!("io-is-a-folder"),
        ErrorKind::NotADirectory => say!("io-not-a-folder"),
        ErrorKind::AlreadyExists => say!("io-already-exists"),
        ErrorKind::InvalidFilename => say!("io-bad-name"),
        ErrorKind::StorageFull => say!("io-disk-full"),
        ErrorKind::ReadOnlyFilesystem => say!("io-read-only"),
        ErrorKind::FileTooLarge => say!("io-too-large", limit = MAX_BYTES >> 20),
        _ if error.get_ref().is_some_and(|inner| inner.is::<NotText>()) => say!("io-not-text"),
        _ => error.to_string(),
    }
}

/// That `file` cannot be read, and why.
pub fn unreadable(file: &Path, why: &io::Error) -> String {
    format!("{}: {}", say!("cannot-read-file", file = path_name(file)), system_error(why))
}
