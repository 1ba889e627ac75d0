//! Connects the puzzle to the harness.

mod clues;
mod drafts;
mod rules;
mod trace;
mod what_if;

use puzzle_harness::check::{Clue, Diagnose, Rng, Rule, Scale};
use puzzle_harness::{Case, Field, Format, Puzzle};

use crate::board::{POWER, SIDE, TURNS};
use crate::{Board, Game};

impl Puzzle for Board {
    const NAME: &str = "turret-destruction";
    const TITLE: &str = "Destroy the Turret (Codetree)";
    const FORMAT: Format = Format {
        header: &[
            Field::new("N", "rows", 4..=10).or_beyond(SIDE),
            Field::new("M", "columns", 4..=10).or_beyond(SIDE),
            Field::new("K", "turns", 1..=1000).or_beyond(TURNS),
        ],
        rows: 0,
        cols: 1,
        cell: Field::new("power", "0 for a broken turret", 0..=5000).or_beyond(POWER),
        example: "4 4 2\n3 9 0 0\n0 20 0 0\n0 0 0 15\n0 0 0 0\n",
    };

    fn from_case(case: &Case) -> Result<Self, String> {
        Self::new(case.cells.map(|&power| power as u32), case.header[2] as u32)
            .map_err(|e| e.to_string())
    }

    fn solve(&self) -> i64 {
        crate::solve(self).into()
    }

    fn solve_plain(&self) -> i64 {
        crate::solve_plain(self).into()
    }

    fn judge_objection(&self) -> Option<&'static str> {
        (living(self.powers()) < 2)
            .then_some("found one living turret; the judge's cases have at least two")
    }
}

fn living(powers: &gridwalk::Grid<u32>) -> usize {
    powers.find_all(|&power| power > 0).count()
}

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
