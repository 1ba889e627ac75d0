//! Text that is safe to show.

use std::path::Path;

/// Someone else's text made safe for a terminal: at most `most` characters, with control and
/// invisible characters escaped.
pub fn visible(text: &str, most: usize) -> String {
    let mut shown = String::new();
    for (count, c) in text.chars().enumerate() {
        match c {
            _ if count == most => return shown + "...",
            '"' | '\'' | '\\' => shown.push(c),
            _ => shown.extend(c.escape_debug()),
        }
    }
    shown
}

/// A piece of input, cut short and in quotes.
pub fn quoted(text: &str) -> String {
    format!("\"{}\"", visible(text.trim(), 40))
}

/// A path, as messages give it.
pub fn path_name(path: &Path) -> String {
    visible(&path.to_string_lossy(), 260)
}
