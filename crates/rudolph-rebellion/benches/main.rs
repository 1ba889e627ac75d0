//! A benchmark of reading and solving each input in `fixtures/rudolph-rebellion`.

stopwatch::fixtures!(puzzle_rules::answers::<rudolph_rebellion::Rebellion>);
