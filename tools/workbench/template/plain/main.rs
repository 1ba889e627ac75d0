//! The `PUZZLE_NAME` command. The puzzle is in `lib.rs`.

puzzle_harness::main!(PUZZLE_CRATE);
