//! Each pair in `fixtures/ancient-ruin-exploration` is a test, and so is each mistake that the rules know.

puzzle_harness::tests!(ancient_ruin_exploration::Dig);
