//! Holding a puzzle's catalogue to its source.

use std::path::Path;

use puzzle_words::translations::assert_whole;

use crate::Cli;

/// Tests the catalogue of the puzzle whose binary is `cli` and whose source is in `src`.
///
/// # Panics
///
/// With a list of the faults, if a message or one of its variables is missing from a language, if
/// the source asks for a message or gives variables that the catalogue lacks, or if a message is
/// never used.
pub fn translations<P>(cli: &Cli<P>, src: impl AsRef<Path>) {
    let catalogue = cli.catalogue.expect("the puzzle has no catalogue");
    let constants: Vec<_> = cli.constants.iter().flat_map(|list| list()).collect();
    assert_whole(catalogue, src, &constants);
}

#[test]
fn every_message_is_in_every_language() {
    assert_whole(&crate::WORDS, "src", &[]);
}
