//! Each pair in `fixtures/castle-defense` is a test, and so is each mistake that the rules know.

puzzle_harness::tests!(castle_defense::Board);
