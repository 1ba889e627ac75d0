//! What `check` and `gen` need: the rules, the clues that put each to the test, and random cases.

mod clues;
mod drafts;
mod rules;
mod what_if;

use puzzle_harness::Case;
use puzzle_harness::check::{Clue, Diagnose, Judge, Lookalike, Rng, Rule, Scale};

use crate::Board;

impl Diagnose for Board {
    const RULES: &[Rule] = rules::RULES;
    const CLUES: &[Clue<Self>] = clues::CLUES;
    const JUDGE: Judge = Judge::baekjoon(1, 512);
    /// With its official samples.
    const LOOKALIKES: &[Lookalike] = &[Lookalike::new(
        "turret-destruction",
        &[
            ("4 4 1\n0 1 4 4\n8 0 10 13\n8 0 11 26\n0 0 0 0\n", 17),
            ("4 4 2\n0 1 4 4\n8 0 10 13\n8 0 11 26\n0 0 0 0\n", 17),
        ],
    )];

    fn draft(rng: &mut Rng, scale: Scale) -> Case {
        drafts::draft(rng, scale)
    }
}
