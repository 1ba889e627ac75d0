//! Writes a bundle to the file that `--output` names.

use std::fs::File;
use std::io::Write;
use std::path::{Path, PathBuf};

use anyhow::{Result, ensure};

use crate::file::folder;

/// Replaces the file at `path` in one step, unless it is one of `sources` or lies in one.
pub(crate) fn write(path: &Path, text: &str, sources: &[PathBuf]) -> Result<()> {
    let mut path = path.to_owned();
    if path.try_exists()? {
        path = path.canonicalize()?;
        ensure!(path.is_file(), "it is not a file");
        for source in sources {
            ensure!(
                !path.starts_with(source.canonicalize()?),
                "it is a source of the program; give --output another name"
            );
        }
    }
    // Unlike a plain temporary file, this one gets the permissions of any new file.
    let mut file = tempfile::Builder::new().make_in(folder(&path), |new| File::create_new(new))?;
    file.write_all(text.as_bytes())?;
    file.persist(&path).map_err(|failure| failure.error)?;
    Ok(())
}
