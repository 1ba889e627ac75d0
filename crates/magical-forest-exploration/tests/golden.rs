//! Each pair in `fixtures/magical-forest-exploration` is a test, and so is each mistake that the rules know.

puzzle_harness::tests!(magical_forest_exploration::Exploration);
