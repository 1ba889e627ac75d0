//! A benchmark of reading and solving each input in `fixtures/maze-runner`.

stopwatch::fixtures!(puzzle_rules::answers::<maze_runner::Escape>);
