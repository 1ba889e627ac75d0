//! Holding a catalogue's languages to each other, and to the source that uses them.

mod calls;
mod messages;

use std::collections::BTreeSet;
use std::path::Path;

use calls::Call;
use messages::Messages;

use crate::{Catalogue, Constant, Language};

/// Tests the catalogue of the crate whose source is in `src`, and whose traits give `constants`.
///
/// # Panics
///
/// With a list of the faults, if a message or one of its variables is missing from a language, if
/// the source asks for a message or gives variables that the catalogue lacks, or if a message is
/// never used.
pub fn assert_whole(catalogue: &Catalogue, src: impl AsRef<Path>, constants: &[Constant]) {
    let mut calls = calls::in_folder(src.as_ref());
    calls.extend(constants.iter().map(|constant| Call {
        is_constant: constant.has_english(),
        ..Call::of_constant(constant.id.clone())
    }));
    let faults = faults(catalogue, &calls);
    assert!(faults.is_empty(), "\n{}\n", faults.join("\n"));
}

fn faults(catalogue: &Catalogue, calls: &[Call]) -> Vec<String> {
    let mut faults = BTreeSet::new();
    for language in Language::ALL {
        let (messages, mut found) = Messages::parse(catalogue.files(language));
        let is_needed = |call: &&Call| !(call.is_constant && language == Language::English);
        let calls: Vec<_> = calls.iter().filter(is_needed).collect();

        found.extend(calls.iter().flat_map(|call| mismatches(call, &messages)));
        let unused = messages.unreached_from(calls.iter().map(|call| call.id.as_str()));
        found.extend(unused.iter().map(|id| format!("{id} is never used")));
        faults.extend(found.iter().map(|fault| format!("{}: {fault}", language.code())));
    }
    faults.into_iter().collect()
}

/// How a call and its message differ.
fn mismatches(Call { id, given, .. }: &Call, messages: &Messages) -> Vec<String> {
    let Some(used) = messages.variables(id) else { return vec![format!("{id} is missing")] };
    let not_given = used.difference(given).map(|name| format!("{id} is not given ${name}"));
    let left_out = given.difference(&used).map(|name| format!("{id} leaves out ${name}"));
    not_given.chain(left_out).collect()
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn every_message_is_in_every_language() {
        assert_whole(&crate::WORDS, "src", &[]);
    }

    #[test]
    fn each_kind_of_fault_is_found() {
        let english = "a = { $n } { b }\nb = { $m }\nc = C\nspare = S\nspare = T\n";
        let korean = "a = { JOSA($n, \"가/이\") } { $k } { -gone }\n}\n";
        let files = [english, korean].map(|file| &*vec![file].leak());
        let source = r#"f(say!("a", n = g(1, 2), m), say!("c"), [say!("d")]) // say!("e")
            input.require(false, "Too few.")"#;
        let expected = [
            "en: d is missing",
            "en: spare is never used",
            "en: spare is written twice",
            "ko: a has a bad call of JOSA",
            "ko: a is not given $k",
            "ko: a leaves out $m",
            "ko: a refers to -gone, which is missing",
            "ko: c is missing",
            "ko: cannot parse \"}\"",
            "ko: d is missing",
            "ko: phrase-too-few is missing",
        ];
        assert_eq!(faults(&Catalogue::new(files), &calls::in_source(source)), expected);
    }
}
