//! Reads what a compiler says, and makes it fit to show.

use puzzle_text::{regex, visible};

use super::names::STEM;

/// How many lines of a complaint are shown. The first error is the one to mend.
const MOST_LINES: usize = 30;
/// An error in a template can run to pages.
const LONGEST_LINE: usize = 400;

/// How GCC, Clang and Microsoft's compiler tag the warnings that foretell a hang, a crash or a random
/// answer: no `return`, a variable that was never set, and an index past an array's end.
const GRAVE_WARNINGS: [&str; 6] = [
    "[-Wreturn-type]",
    "[-Wuninitialized]",
    "[-Waggressive-loop-optimizations]",
    "[-Warray-bounds",
    "warning C4700",
    "warning C4715",
];

/// A compiler's warning of a slip that can make a program do anything, such as a missing `return`.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Warning {
    /// The source line, from 1.
    pub line: u32,
    /// What the compiler said of it, safe to print.
    pub words: String,
}

/// The file and the line in `FILE:7:1: words` or `FILE(7): words`, and those words.
fn place(said: &str) -> Option<(&str, u32, &str)> {
    let (_, [file, line, words]) =
        regex!(r"^(\S.*?)[:(](\d+)[\d:,) ]*: (.*)").captures(said)?.extract();
    Some((file, line.parse().ok()?, words))
}

/// The first grave warning about each line of the program.
pub(super) fn warnings(words: &str) -> Vec<Warning> {
    let is_grave = |said: &&str| GRAVE_WARNINGS.iter().any(|tag| said.contains(tag));
    let places = words.lines().filter(is_grave).filter_map(place);
    let own = places.filter(|(file, ..)| file.contains(STEM));
    let warning = |(_, line, words): (_, _, &str)| Warning {
        line,
        words: shown(words.trim_start_matches("warning: ")),
    };
    let mut warnings: Vec<_> = own.map(warning).collect();
    warnings.sort_by_key(|warning| warning.line);
    warnings.dedup_by_key(|warning| warning.line);
    warnings
}

/// `words`, without each warning, the source that it quotes, its notes, and Clang's count.
pub(super) fn without_warnings(words: &str) -> String {
    let mut in_warning = false;
    let is_kept = |said: &&str| {
        let is_sequel = said.starts_with(' ') || !said.contains(": ") || said.contains(": note");
        in_warning = if is_sequel { in_warning } else { said.contains(": warning") };
        !in_warning && !said.ends_with(" generated.")
    };
    words.lines().filter(is_kept).collect::<Vec<_>>().join("\n")
}

/// How far into the program a compiler got: the line that led to its first error. It is 0 if a header
/// failed by itself. A linker names no line, and has got past them all.
pub(super) fn progress(words: &str) -> u32 {
    for (file, line, words) in words.lines().filter_map(place) {
        if file.contains(STEM) {
            return line;
        } else if words.contains("error") {
            return 0;
        }
    }
    u32::MAX
}

/// The standard headers that the compiler says are missing, in a note with an `#include`.
pub(super) fn suggested_headers(words: &str) -> impl Iterator<Item = &str> {
    let notes = words.lines().filter_map(place).filter(|(.., words)| words.starts_with("note"));
    notes.filter_map(|(.., note)| {
        Some(regex!("include.*<([a-z_.]+)>").captures(note)?.get(1)?.as_str())
    })
}

/// `words`, with each line of `original` in place of what it became in `edited`.
pub(super) fn as_written(words: &str, edited: &str, original: &str) -> String {
    let changes = edited.lines().zip(original.lines()).filter(|(new, old)| new != old);
    let changes = changes.filter(|(new, _)| !new.trim().is_empty());
    let words =
        changes.fold(words.to_owned(), |words, (new, old)| words.replace(new.trim(), old.trim()));
    // Clang does not quote every line letter for letter.
    words.replace("runner_fopen", "fopen").replace("runner_freopen", "freopen")
}

/// The start of `words`, with nothing in it that a terminal would act on.
pub(super) fn shown(words: &str) -> String {
    let lines =
        words.lines().take(MOST_LINES).map(|line| visible(&line.replace('\t', " "), LONGEST_LINE));
    lines.collect::<Vec<_>>().join("\n")
}

#[cfg(test)]
mod tests {
    use super::{STEM, progress, warnings};

    #[test]
    fn a_header_that_fails_by_itself_is_no_progress() {
        let header = r"C:/mingw (x86)/include/bits/fs_path.h";
        for (words, line) in [
            (format!("In file included from {STEM}.cpp:1:\n{header}:237:47: error: no match"), 0),
            (format!("{header}:9:1:   required from 'f'\n{STEM}.cpp:8:3:   required from here"), 8),
            (format!("{STEM}.cpp\n{STEM}.cpp(12): error C2143: syntax error"), 12),
            (
                format!("{STEM}.cpp:(.text+0x9): undefined\ncollect2: error: ld returned 1"),
                u32::MAX,
            ),
        ] {
            assert_eq!(progress(&words), line, "{words}");
        }
    }

    #[test]
    fn microsofts_warnings_are_read() {
        let words = format!(r"C:\a\{STEM}.cpp(4) : warning C4715: 'f': not all paths return");
        assert_eq!(warnings(&words)[0].line, 4);
    }
}
