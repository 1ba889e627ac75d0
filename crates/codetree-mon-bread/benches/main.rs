//! A benchmark of reading and solving each input in `fixtures/codetree-mon-bread`.

stopwatch::fixtures!(puzzle_rules::answers::<codetree_mon_bread::Town>);
