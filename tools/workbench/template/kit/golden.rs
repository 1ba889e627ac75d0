//! Each pair in `fixtures/PUZZLE_NAME` is a test, and so is each mistake that the rules know.

puzzle_harness::tests!(PUZZLE_CRATE::Case);
