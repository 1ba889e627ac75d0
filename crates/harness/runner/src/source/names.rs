//! Plain names for the tools, and the author's own names in what the tools say.
//!
//! Compilers on Windows, and Java in some locales, fail on a file whose name is not ASCII. So the
//! source is built as `runner_solution.*`, and Java's identifiers, which become files, are escaped.

use std::path::Path;

/// The stem of the source file in the scratch folder.
pub(super) const STEM: &str = "runner_solution";
/// Stands before the six hexadecimal digits of an escaped letter.
const ESCAPE: &str = "_u_";

/// `word` in ASCII.
pub(super) fn escape(word: &str) -> String {
    let escape = |letter: char| {
        if letter.is_ascii() {
            letter.to_string()
        } else {
            format!("{ESCAPE}{:06x}", u32::from(letter))
        }
    };
    word.chars().map(escape).collect()
}

/// `words`, as if the tool had been given the author's own file, which is at `path`.
pub(super) fn restored(words: &str, path: &Path) -> String {
    let file = path.file_name().unwrap_or_default().to_string_lossy();
    let mut pieces = words.split(STEM);
    let mut restored = pieces.next().unwrap_or_default().to_owned();
    for piece in pieces {
        // Python gives the whole path, in quotes.
        if piece.starts_with(".py\"") {
            restored.truncate(restored.rfind('"').map_or(0, |quote| quote + 1));
        }
        let mut extensions = [".py", ".java", ".cpp", ".c"].into_iter();
        match extensions.find_map(|extension| piece.strip_prefix(extension)) {
            Some(rest) => restored.extend([&file, rest]),
            None => restored.extend([STEM, piece]),
        }
    }
    unescape(&restored)
}

fn unescape(words: &str) -> String {
    let mut pieces = words.split(ESCAPE);
    let mut plain = pieces.next().unwrap_or_default().to_owned();
    for piece in pieces {
        let code = piece.get(..6).and_then(|digits| u32::from_str_radix(digits, 16).ok());
        match code.and_then(char::from_u32) {
            Some(letter) => plain.extend([letter].into_iter().chain(piece[6..].chars())),
            None => plain.extend([ESCAPE, piece]),
        }
    }
    plain
}

#[cfg(test)]
mod tests {
    use super::{escape, restored};

    #[test]
    fn the_authors_names_come_back() {
        let path = "study/성.py".as_ref();
        let traceback = r#"  File "C:\Temp\a b\runner_solution.py", line 3, in my_u_turn"#;
        assert_eq!(restored(traceback, path), r#"  File "성.py", line 3, in my_u_turn"#);
        assert!(escape("A풀이1").is_ascii());
        assert_eq!(restored(&escape("A풀이1"), path), "A풀이1");
    }
}
