//! Each pair in `fixtures/rudolph-rebellion` is a test, and so is each mistake that the rules know.

puzzle_harness::tests!(rudolph_rebellion::Rebellion);
