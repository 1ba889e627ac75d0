//! What `check` and `gen` need: the rules, the clues that put each to the test, and random cases.

mod clues;
mod drafts;
mod rules;
mod what_if;

use puzzle_harness::Case;
use puzzle_harness::check::{Clue, Diagnose, Rng, Rule, Scale};

use crate::Board;

impl Diagnose for Board {
    const RULES: &[Rule] = rules::RULES;
    const CLUES: &[Clue<Self>] = clues::CLUES;

    fn draft(rng: &mut Rng, scale: Scale) -> Case {
        drafts::draft(rng, scale)
    }
}
