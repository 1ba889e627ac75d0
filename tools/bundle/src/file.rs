//! One file of Rust, be it a module or an include: its text, its place, and what is wrong with it.

use std::path::Path;

use anyhow::{Context, Error, Result, anyhow};

/// A longer chain of files that load each other is taken for a loop.
pub(crate) const DEEPEST: usize = 32;

/// The code at `path` as the compiler sees it: a line end is `\n`, even inside a string.
pub(crate) fn text(path: &Path) -> Result<String> {
    let text =
        std::fs::read_to_string(path).with_context(|| format!("cannot read {}", path.display()))?;
    Ok(text.trim_start_matches('\u{feff}').replace("\r\n", "\n"))
}

pub(crate) fn folder(file: &Path) -> &Path {
    file.parent().unwrap_or(Path::new(""))
}

pub(crate) fn syntax_error(path: &Path, error: &syn::Error) -> Error {
    let line = error.span().start().line;
    let mut why = error.to_string();
    if why.contains("token stream") {
        why = "a bracket or a quote has no partner, or a character is not Rust".to_owned();
    }
    anyhow!("cannot parse {}: line {line}: {why}", path.display())
}
