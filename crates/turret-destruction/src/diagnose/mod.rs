//! What `check` and `gen` need: the rules, the clues that put each to the test, and random cases.

mod boards;
mod clues;
mod drafts;
mod rules;
mod signs;
mod symptoms;
mod what_if;

use puzzle_harness::Case;
use puzzle_harness::check::{Boards, Clue, Diagnose, Judge, Lookalike, Rng, Rule, Scale};

use crate::{Board, Game};

impl Diagnose for Board {
    const RULES: &[Rule] = rules::RULES;
    const CLUES: &[Clue<Self>] = clues::CLUES;
    const BOARDS: Option<&dyn Boards> = Some(&boards::Powers);
    /// Codetree's rejections give these memory limits. Its others are not known, and are taken from Baekjoon.
    const JUDGE: Judge = Judge::baekjoon(1, 512).with_megabytes(176, 288);
    /// With its official samples.
    const LOOKALIKES: &[Lookalike] = &[Lookalike::new(
        "castle-defense",
        &[
            ("5 5 1\n0 0 0 0 0\n0 0 0 0 0\n0 0 0 0 0\n0 0 0 0 0\n1 1 1 1 1\n", 3),
            ("5 5 5\n1 1 1 1 1\n1 1 1 1 1\n1 1 1 1 1\n1 1 1 1 1\n1 1 1 1 1\n", 15),
            ("6 5 1\n1 0 1 0 1\n0 1 0 1 0\n1 1 0 0 0\n0 0 0 1 1\n1 1 0 1 1\n0 0 1 0 0\n", 9),
        ],
    )];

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
