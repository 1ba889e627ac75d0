//! A benchmark of reading and solving each input in `fixtures/PUZZLE_NAME`.

stopwatch::fixtures!(puzzle_rules::answers::<PUZZLE_CRATE::Case>);
