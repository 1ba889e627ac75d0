//! How a case is written, and the way from a case to its answer.

use puzzle_harness::{Case, Catalogue, Field, Format, Puzzle, phrase, say};

use crate::board::{POWER, SIDE, TURNS};
use crate::{Board, Error};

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

    fn catalogue() -> Option<&'static Catalogue> {
        Some(&crate::WORDS)
    }

    fn from_case(case: &Case) -> Result<Self, String> {
        let board = Self::new(case.cells.map(|&power| power as u32), case.header[2] as u32);
        board.map_err(|error| match error {
            Error::NoTurret => say!("no-turret"),
            // The reader has held each number to its limits, and says so in its own words.
            _ => error.to_string(),
        })
    }

    fn solve(&self) -> i64 {
        crate::solve(self).into()
    }

    fn solve_plain(&self) -> i64 {
        crate::solve_plain(self).into()
    }

    fn judge_objection(&self) -> Option<&'static str> {
        (living(self.powers()) < 2)
            .then_some(phrase!("found one living turret; the judge's cases have at least two"))
    }
}

/// How many of `powers` are not broken.
pub(crate) fn living(powers: &gridwalk::Grid<u32>) -> usize {
    powers.find_all(|&power| power > 0).count()
}
