//! The reader never panics, its messages are short and safe to print, and its paths agree.

#![no_main]

use puzzle_harness::kit::Kit;
use puzzle_reader::{Format, ReadError, Pasted, Text};

/// The numbers of each case, unless the input is refused.
fn cases<K: Kit>(bytes: &[u8], is_strict: bool) -> Option<Vec<Vec<i32>>> {
    let read = || {
        let (text, format) = (Text::of(bytes)?, Format::of::<K>(K::catalogue(), is_strict));
        let pasted = Pasted::read(&text, &format)?;
        // Any answers will do.
        pasted.confirm(|case| case.to_string())?;
        Ok((0..pasted.len()).map(|case| pasted.numbers(case)).collect())
    };
    let is_fit_to_print = |error: &ReadError| {
        let message = error.to_string();
        assert!(message.len() < 2000 && !message.contains(char::is_control), "{message:?}");
    };
    read().inspect_err(is_fit_to_print).ok()
}

fn examine<K: Kit>(bytes: &[u8]) {
    let [lenient, strict] = [false, true].map(|is_strict| cases::<K>(bytes, is_strict));
    assert!(strict.is_none() || strict == lenient);

    // An indented line never takes the fast path.
    if let Ok(text) = str::from_utf8(bytes) {
        assert_eq!(cases::<K>(text.replace('\n', "\n ").as_bytes(), false), lenient);
    }
}

libfuzzer_sys::fuzz_target!(|bytes: &[u8]| {
    examine::<castle_defense::Board>(bytes);
    examine::<turret_destruction::Board>(bytes);
    examine::<maze_runner::Escape>(bytes);
});
