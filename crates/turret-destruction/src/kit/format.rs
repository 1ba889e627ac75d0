//! A case is a header and a grid, so the forgiving reader can take it.

use puzzle_harness::{Case, Catalogue, Format, Puzzle, phrase, say};

use crate::board::living;
use crate::game::{CELL, HEADER};
use crate::{Board, Error};

impl Puzzle for Board {
    const NAME: &str = "turret-destruction";
    const TITLE: &str = "Destroy the Turret (Codetree)";
    const FORMAT: Format = Format {
        header: &HEADER,
        rows: 0,
        cols: 1,
        cell: CELL,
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
