//! Holding a catalogue's languages to each other, and to the source that uses them.

mod calls;
mod messages;

use std::collections::BTreeSet;
use std::path::Path;

pub use calls::Call;

use crate::{Catalogue, Constant, Language};

/// Tests the catalogue of the crate whose source is in `src`, and whose traits give `constants`.
///
/// # Panics
///
/// With a list of the faults, if a message or one of its variables is missing from a language, if
/// the source asks for a message or gives variables that the catalogue lacks, if a message is never
/// used, or if two constants have one id. A language that has no files is let be.
pub fn assert_whole(catalogue: &Catalogue, src: impl AsRef<Path>, constants: &[Constant]) {
    let faults = faults(catalogue, &Call::in_folder(src), constants);
    assert!(faults.is_empty(), "\n{}\n", faults.join("\n"));
}

fn faults(catalogue: &Catalogue, calls: &[Call], constants: &[Constant]) -> Vec<String> {
    let mut faults = BTreeSet::new();
    for Constant { id, english } in constants {
        if constants.iter().any(|other| other.id == *id && other.english != *english) {
            faults.insert(format!("{id} is the id of two different texts"));
        }
    }
    for language in Language::ALL.into_iter().filter(|&of| !catalogue.files(of).is_empty()) {
        let is_in_source =
            |constant: &Constant| language == Language::English && constant.has_english();
        let constants = constants.iter().filter(|constant| !is_in_source(constant));
        let mut needed: Vec<_> = calls.iter().filter_map(Call::message).collect();
        needed.extend(constants.map(|constant| (constant.id.clone(), BTreeSet::new())));
        let found = messages::faults(catalogue.files(language), &needed);
        faults.extend(found.iter().map(|fault| format!("{}: {fault}", language.code())));
    }
    faults.into_iter().collect()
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
        let source = r#"f(say!("a", n = g(1, 2), m), say!("c"), [say!("d")]) // say!("e")"#;
        let constants = ["rows", "a row"].map(|english| Constant::new(&["field", "R"], english));
        let expected = [
            "en: d is missing",
            "en: spare is never used",
            "en: spare is written twice",
            "field-R is the id of two different texts",
            "ko: a has a bad call of JOSA",
            "ko: a is not given $k",
            "ko: a leaves out $m",
            "ko: a refers to -gone, which is missing",
            "ko: c is missing",
            "ko: cannot parse \"}\"",
            "ko: d is missing",
            "ko: field-R is missing",
        ];
        assert_eq!(faults(&Catalogue::new(files), &Call::in_source(source), &constants), expected);
    }

    #[test]
    fn a_catalogue_may_have_no_korean_at_all() {
        let catalogue = Catalogue::new([&["a = A"], &[]]);
        let calls = Call::in_source(r#"say!("a")"#);
        assert_eq!(faults(&catalogue, &calls, &[Constant::new(&["b"], "B")]), [""; 0]);
    }
}
