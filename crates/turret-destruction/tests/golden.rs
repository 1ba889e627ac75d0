//! Each pair in `fixtures/turret-destruction` is a test, and so is each mistake that the rules know.

puzzle_harness::tests!(turret_destruction::Board);
