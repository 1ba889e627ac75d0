//! A copy of a folder, for a command to work in.

#[cfg(unix)]
use std::os::unix::fs::symlink;
#[cfg(windows)]
use std::os::windows::fs::symlink_dir as symlink;
use std::path::Path;
use std::{fs, io};

use walkdir::WalkDir;

/// A folder of exercises fits in this much, and a project's build or a home folder does not.
const MOST_BYTES: u64 = 64 << 20;
/// What a file counts for at least, so that no more than a thousand are copied.
const LEAST_BYTES: u64 = 64 << 10;

/// Copies what is in `from`: first what `is_needed`, then the files, then the folders. What is hidden,
/// too large or unreadable is linked instead, where the system allows that.
pub(super) fn copy_folder(
    from: &Path,
    to: &Path,
    is_needed: impl Fn(&Path) -> bool,
) -> io::Result<()> {
    let mut entries: Vec<_> = fs::read_dir(from)?.flatten().collect();
    entries.sort_by_cached_key(|entry| {
        (!is_needed(&entry.path()), entry.path().is_dir(), entry.path())
    });
    let whole_to = to.canonicalize()?;
    let mut room = MOST_BYTES;
    for entry in entries {
        let (original, copy) = (entry.path(), to.join(entry.file_name()));
        let is_hidden = entry.file_name().as_encoded_bytes().starts_with(b".");
        let holds_copy = original.canonicalize().is_ok_and(|whole| whole_to.starts_with(whole));
        match room_after(&original, room).filter(|_| !is_hidden && !holds_copy) {
            Some(left) if copy_tree(&original, &copy).is_ok() => room = left,
            _ => drop(symlink(original, copy)),
        }
    }
    Ok(())
}

/// What a copy of `tree` would leave of `room`, if it fits and holds only files and folders.
fn room_after(tree: &Path, room: u64) -> Option<u64> {
    WalkDir::new(tree).follow_links(true).into_iter().try_fold(room, |room, entry| {
        let file = entry.ok()?.metadata().ok().filter(|file| file.is_file() || file.is_dir())?;
        room.checked_sub(file.len().max(LEAST_BYTES))
    })
}

fn copy_tree(from: &Path, to: &Path) -> io::Result<()> {
    if !from.is_dir() {
        return fs::copy(from, to).map(drop);
    }
    fs::create_dir(to)?;
    fs::read_dir(from)?
        .flatten()
        .try_for_each(|entry| copy_tree(&entry.path(), &to.join(entry.file_name())))
}
