//! Each pair in `fixtures/royal-knight-duel` is a test, and so is each mistake that the rules know.

puzzle_harness::tests!(royal_knight_duel::Duel);
