//! Small pieces of messages.

use std::fmt::Display;
use std::path::Path;

use unicode_width::UnicodeWidthStr;

/// `1 row`, `2 rows`, `3 enemies`, for a puzzle in English only. It knows no irregular plurals.
pub fn counted(count: usize, noun: &str) -> String {
    match noun.strip_suffix('y') {
        _ if count == 1 => format!("1 {noun}"),
        Some(stem) if !stem.ends_with(['a', 'e', 'o', 'u']) => format!("{count} {stem}ies"),
        _ => format!("{count} {noun}s"),
    }
}

/// `a`, `a and b`, `a, b and c`, for a puzzle in English only. Past eight, the rest are only counted.
pub fn listed(items: impl IntoIterator<Item = impl Display>) -> String {
    let (mut shown, more) = shortlist(items.into_iter().map(|item| item.to_string()));
    let last = if more == 0 { shown.pop().unwrap_or_default() } else { format!("{more} more") };
    if shown.is_empty() { last } else { format!("{} and {last}", shown.join(", ")) }
}

/// As many items as a sentence can hold, and how many more there are.
pub(super) fn shortlist(mut items: impl Iterator<Item = String>) -> (Vec<String>, usize) {
    const MOST: usize = 8;
    (items.by_ref().take(MOST).collect(), items.count())
}

/// `text` and enough spaces to fill `columns` of a terminal, where Hangul takes two a syllable.
pub(crate) fn padded(text: &str, columns: usize) -> String {
    format!("{text}{}", " ".repeat(columns.saturating_sub(text.width())))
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
