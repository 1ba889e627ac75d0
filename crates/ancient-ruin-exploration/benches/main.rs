//! A benchmark of reading and solving each input in `fixtures/ancient-ruin-exploration`.

stopwatch::fixtures!(puzzle_rules::answers::<ancient_ruin_exploration::Dig>);
