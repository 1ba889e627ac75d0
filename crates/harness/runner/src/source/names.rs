//! Plain names for the tools, and the author's own names in what the tools say.
//!
//! Compilers on Windows, and Java in some locales, fail on a file whose name is not ASCII. So the
//! source is built as `runner_solution.*`, and Java's identifiers, which become files, are escaped.

use std::path::Path;

use puzzle_text::{Captures, regex, visible};

/// The stem of the source file in the scratch folder.
pub(super) const STEM: &str = "runner_solution";

/// `word` in ASCII, with `_u_00d480` for `풀`.
pub(super) fn escape(word: &str) -> String {
    let escape = |letter: char| {
        if letter.is_ascii() { letter.into() } else { format!("_u_{:06x}", u32::from(letter)) }
    };
    word.chars().map(escape).collect()
}

/// `words`, as if the tool had been given the author's own file, which is at `path`.
pub(super) fn restored(words: &str, path: &Path) -> String {
    let file = path.file_name().unwrap_or_default().to_string_lossy();
    // Python gives the whole path, in quotes.
    let copy = regex!(r#"(")[^"\n]*runner_solution\.py|runner_solution\.(?:py|java|cpp|c)"#);
    let named = copy.replace_all(words, |found: &Captures| {
        format!("{}{file}", found.get(1).map_or("", |quote| quote.as_str()))
    });
    unescaped(&named)
}

/// A [`Variable`](crate::Variable)'s name and a way into it, as its author would write them, fit to show.
pub fn as_written(way: &str) -> String {
    const LONGEST: usize = 60;
    visible(&unescaped(&regex!(r"@[^.#\[]*|#\d").replace_all(way, "")), LONGEST)
}

fn unescaped(words: &str) -> String {
    let unescape = |found: &Captures| {
        let letter = u32::from_str_radix(&found[1], 16).ok().and_then(char::from_u32);
        letter.map_or(found[0].to_owned(), String::from)
    };
    regex!("_u_([0-9a-f]{6})").replace_all(words, unescape).into()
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
