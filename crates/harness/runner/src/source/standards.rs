//! Which standard and headers to compile C or C++ with. Judges offer several, and a
//! program need only suit one.

use std::cmp::Reverse;
use std::collections::{BTreeSet, VecDeque};

use super::complaint::{progress, suggested_headers, without_warnings};
use super::names::STEM;
use super::tools;
use crate::{Error, SourceLanguage};

const C11: &str = "11";
/// The commonest on judges.
const CPP17: &str = "++17";
/// For a program whose own names, such as `size` and `data`, C++17 took for its library.
const CPP14: &str = "++14";
/// The slowest to compile.
const CPP20: &str = "++20";

const ALL_HEADERS: &str = "bits/stdc++.h";

/// One way to compile a program.
pub(super) struct Dialect {
    pub(super) standard: &'static str,
    /// Standard headers to include first. Which of them brings in which varies between compilers.
    pub(super) headers: BTreeSet<String>,
}

impl Dialect {
    /// The one that every working compiler has.
    pub(super) fn plainest(language: SourceLanguage) -> Self {
        Self {
            standard: if language == SourceLanguage::C { C11 } else { CPP14 },
            headers: BTreeSet::new(),
        }
    }
}

/// Calls `compile` with one dialect after another, until one takes the program `text`. If none
/// does, the error is from the one that got furthest, as the others stumbled on something else.
pub(super) fn try_in_turn<T>(
    text: &str,
    language: SourceLanguage,
    mut compile: impl FnMut(&Dialect) -> Result<T, Error>,
) -> Result<T, Error> {
    let standards: &[&str] =
        if language == SourceLanguage::C { &[C11] } else { &[CPP17, CPP14, CPP20] };
    let mut dialects: VecDeque<_> =
        standards.iter().map(|standard| Dialect { standard, headers: BTreeSet::new() }).collect();
    if language == SourceLanguage::Cpp && !text.contains(ALL_HEADERS) {
        dialects.push_back(Dialect { standard: CPP17, headers: [ALL_HEADERS.into()].into() });
    }
    let mut complaints = Vec::<String>::new();
    while let Some(mut dialect) = dialects.pop_front() {
        let words = match compile(&dialect) {
            Err(Error::Refused(words)) => without_warnings(&words),
            outcome => return outcome,
        };
        let tried = dialect.headers.len();
        dialect.headers.extend(suggested_headers(&words).map(String::from));
        if dialect.headers.len() > tried {
            dialects.push_front(dialect);
        }
        // An old compiler does not know the standard, which is not the program's fault.
        if words.contains(STEM) || !words.contains("-std=") {
            complaints.push(words);
        }
    }
    let furthest = complaints.into_iter().min_by_key(|words| Reverse(progress(words)));
    Err(furthest.map_or_else(|| tools::missing(language), Error::Refused))
}

#[cfg(test)]
mod tests {
    use super::{Error, STEM, SourceLanguage, try_in_turn};

    /// The standards that are tried when each fails at its line in `lines`, and the error.
    fn refused(text: &str, lines: &[u32]) -> (Vec<String>, String) {
        let mut tried = Vec::new();
        let outcome = try_in_turn::<()>(text, SourceLanguage::Cpp, |dialect| {
            let standard = dialect.standard;
            let line = lines[tried.len()];
            tried.push(standard.to_owned());
            Err(Error::Refused(format!("{STEM}.cpp: In main:\n{STEM}.cpp:{line}:1: {standard}")))
        });
        (tried, outcome.unwrap_err().to_string())
    }

    #[test]
    fn of_equal_complaints_the_first_is_kept() {
        let (tried, error) =
            refused("#include <bits/stdc++.h>\nint main() { retrun 0; }", &[5, 5, 5]);
        assert_eq!(tried, ["++17", "++14", "++20"]);
        assert!(error.ends_with("++17"), "{error}");
    }

    #[test]
    fn the_standard_that_got_furthest_has_the_word() {
        let (_, error) = refused("ranges::sort(v);", &[9, 9, 12, 9]);
        assert!(error.ends_with("++20"), "{error}");
    }
}
