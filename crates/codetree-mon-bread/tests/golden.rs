//! Each pair in `fixtures/codetree-mon-bread` is a test, and so is each mistake that the rules know.

puzzle_harness::tests!(codetree_mon_bread::Town);
