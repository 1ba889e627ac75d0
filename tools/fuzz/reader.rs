//! The reader never panics, its messages are short and safe to print, and its paths agree.

#![no_main]

use std::fmt::Debug;

use puzzle_harness::Puzzle;
use puzzle_harness::input::{read, read_strict};

fn examine<P: Puzzle + Debug + PartialEq>(bytes: &[u8]) {
    let [lenient, strict] = [read::<P>, read_strict::<P>].map(|read| {
        let result = read(bytes).map_err(|error| error.to_string()).map(|input| {
            // Any answers will do, even too few.
            input.notes(&[0, 1, 2]).for_each(|note| assert!(!note.to_string().is_empty()));
            input.cases
        });
        let message = result.as_ref().err().map_or("", String::as_str);
        assert!(message.len() < 1200 && !message.contains(char::is_control), "{message:?}");
        result.ok()
    });
    assert!(strict.is_none() || strict == lenient);

    // An indented line never takes the fast path.
    if let Ok(text) = str::from_utf8(bytes) {
        let indented = read::<P>(text.replace('\n', "\n ").as_bytes());
        assert_eq!(indented.ok().map(|input| input.cases), lenient);
    }
}

libfuzzer_sys::fuzz_target!(|bytes: &[u8]| {
    examine::<castle_defense::Board>(bytes);
    examine::<turret_destruction::Board>(bytes);
});
