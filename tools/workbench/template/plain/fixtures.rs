//! A benchmark of `solve` on each input in `fixtures/PUZZLE_NAME`.

stopwatch::fixtures!(PUZZLE_CRATE::solve);
