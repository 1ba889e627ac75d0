//! Each pair in `fixtures/maze-runner` is a test, and so is each mistake that the rules know.

puzzle_harness::tests!(maze_runner::Escape);
