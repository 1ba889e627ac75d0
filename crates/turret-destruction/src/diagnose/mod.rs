//! What `check` and `gen` need: the rules, the clues that put each to the test, and random cases.

mod clues;
mod drafts;
mod rules;
mod what_if;

use puzzle_harness::Case;
use puzzle_harness::check::{Clue, Diagnose, Rng, Rule, Scale};

use crate::{Board, Game};

impl Diagnose for Board {
    const RULES: &[Rule] = rules::RULES;
    const CLUES: &[Clue<Self>] = clues::CLUES;

    fn draft(rng: &mut Rng, scale: Scale) -> Case {
        drafts::draft(rng, scale)
    }

    /// The same game, begun 1, 2, 4, ... turns before its end. It forgets who attacked when, which
    /// seldom matters.
    fn shortcuts(&self) -> Vec<Case> {
        let (rows, cols) = (self.powers().rows() as i32, self.powers().cols() as i32);
        let later = Game::new(self).filter_map(|turn| {
            let left = self.turns() - turn.number;
            let case = || Case {
                header: vec![rows, cols, left as i32],
                cells: turn.board.map(|&p| p as i32),
            };
            left.is_power_of_two().then(case)
        });
        later.collect()
    }
}
