//! A benchmark of reading and solving each input in `fixtures/royal-knight-duel`.

stopwatch::fixtures!(puzzle_rules::answers::<royal_knight_duel::Duel>);
