//! Small pieces of messages.

use std::fmt::Display;
use std::path::Path;

/// `1 row`, `2 rows`, `3 enemies`. It knows no irregular plurals.
pub fn counted(count: usize, noun: &str) -> String {
    match noun.strip_suffix('y') {
        _ if count == 1 => format!("1 {noun}"),
        Some(stem) if !stem.ends_with(['a', 'e', 'o', 'u']) => format!("{count} {stem}ies"),
        _ => format!("{count} {noun}s"),
    }
}

/// `a`, `a and b`, `a, b and c`. Past eight, the rest are only counted.
pub fn listed(items: impl IntoIterator<Item = impl Display>) -> String {
    const MOST: usize = 8;
    let mut items = items.into_iter();
    let mut shown: Vec<_> = items.by_ref().take(MOST).map(|item| item.to_string()).collect();
    let last = match items.count() {
        0 => shown.pop().unwrap_or_default(),
        more => format!("{more} more"),
    };
    if shown.is_empty() { last } else { format!("{} and {last}", shown.join(", ")) }
}

/// Someone else's text made safe for a terminal: at most `most` characters, with control and
/// invisible characters escaped.
pub(crate) fn visible(text: &str, most: usize) -> String {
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
pub(crate) fn quoted(text: &str) -> String {
    format!("\"{}\"", visible(text.trim(), 40))
}

pub(crate) fn path_name(path: &Path) -> String {
    visible(&path.to_string_lossy(), 260)
}
