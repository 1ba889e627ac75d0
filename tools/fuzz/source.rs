//! What reads and edits a learner's source file never panics, and keeps each line's number.

#![no_main]

libfuzzer_sys::fuzz_target!(|bytes: &[u8]| solution_runner::edit_every_way(bytes));
