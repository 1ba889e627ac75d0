//! Which standard of C or C++ to compile by. Judges offer several, so a program need only suit one.

use std::cmp::Reverse;

use super::BuildError;
use super::code::Code;
use super::names::STEM;
use crate::Language;

const C11: &str = "11";
/// The commonest on judges.
const CPP17: &str = "++17";
/// For a program whose own names, such as `size` and `data`, C++17 took for its library.
const CPP14: &str = "++14";
/// The slowest to compile, so it is tried only on a sign of it.
const CPP20: &str = "++20";

/// Words that C++20 brought, or gave a new use: `emplace` no longer needs a constructor.
const CPP20_WORDS: &str = "bind_front bit_cast bit_ceil bit_floor bit_width concept consteval \
    constinit contains countl_one countl_zero countr_one countr_zero emplace emplace_back \
    emplace_front ends_with erase_if format has_single_bit identity lerp midpoint numbers popcount \
    ranges requires rotl rotr shift_left shift_right span ssize starts_with to_array views";

/// Calls `compile` with one standard after another, until one takes the program `text`. If none
/// does, the error is from the one that got furthest, as the others stumbled on something else.
pub(super) fn try_in_turn(
    text: &str,
    language: Language,
    mut compile: impl FnMut(&str) -> Result<(), BuildError>,
) -> Result<(), BuildError> {
    let standards: &[&str] = if language == Language::C { &[C11] } else { &[CPP17, CPP14, CPP20] };
    let mut complaints = Vec::<String>::new();
    for &standard in standards {
        if standard == CPP20 && !may_need_cpp20(text, &complaints) {
            continue;
        }
        match compile(standard) {
            // An old compiler does not know the standard, which is not the program's fault.
            Err(BuildError::Refused(words)) if !words.contains(STEM) && words.contains("-std=") => {
            }
            Err(BuildError::Refused(words)) => complaints.push(words),
            outcome => return outcome,
        }
    }
    let furthest = complaints.into_iter().min_by_key(|words| Reverse(progress(words)));
    Err(furthest.map_or(BuildError::NoTool(language), BuildError::Refused))
}

fn may_need_cpp20(text: &str, complaints: &[String]) -> bool {
    let code = Code::new(text, Language::Cpp);
    let words: Vec<&str> = CPP20_WORDS.split(' ').collect();
    let compiler_says_so = |said: &String| said.contains("++20") || said.contains("++2a");
    let is_free_erase = |at| code.at(at) == "erase" && code.before(at, 1) != ".";
    code.has(code.all(), &words)
        || code.all().any(|at| code.reads(at, "< = >") || is_free_erase(at))
        || complaints.iter().any(compiler_says_so)
}

/// The first source line that a complaint names, as `FILE:7:` or `FILE(7)`. A linker names none, and
/// has got past them all.
fn progress(complaint: &str) -> u32 {
    let line_number = |said: &str| {
        let place = said.strip_prefix(STEM)?;
        place.split([':', '(', ')', ',']).nth(1)?.parse().ok()
    };
    complaint.lines().find_map(line_number).unwrap_or(u32::MAX)
}

#[cfg(test)]
mod tests {
    use super::{BuildError, Language, STEM, try_in_turn};

    /// The standards that are tried when each fails at its line in `lines`, and the error.
    fn refused(text: &str, lines: &[u32]) -> (Vec<String>, String) {
        let mut tried = Vec::new();
        let outcome = try_in_turn(text, Language::Cpp, |standard| {
            let line = lines[tried.len()];
            tried.push(standard.to_owned());
            Err(BuildError::Refused(format!(
                "{STEM}.cpp: In main:\n{STEM}.cpp:{line}:1: {standard}"
            )))
        });
        (tried, outcome.unwrap_err().to_string())
    }

    #[test]
    fn a_slip_costs_one_retry_and_the_first_complaint_is_kept() {
        let (tried, error) = refused("int main() { v.erase(at); retrun 0; }", &[5, 5]);
        assert_eq!(tried, ["++17", "++14"]);
        assert!(error.ends_with("++17"), "{error}");
    }

    #[test]
    fn the_standard_that_got_furthest_has_the_word() {
        let (_, error) = refused("ranges::sort(v);", &[9, 9, 12]);
        assert!(error.ends_with("++20"), "{error}");
    }
}
