//! A benchmark of reading and solving each input in `fixtures/magical-forest-exploration`.

stopwatch::fixtures!(puzzle_rules::answers::<magical_forest_exploration::Exploration>);
