//! A case is a header and a grid, so the forgiving reader can take it.

use puzzle_harness::{Case, Catalogue, Format, Puzzle};

use crate::Board;
use crate::game::{CELL, HEADER};

impl Puzzle for Board {
    const NAME: &str = "castle-defense";
    const TITLE: &str = "Castle Defense (Baekjoon 17135)";
    const FORMAT: Format = Format {
        header: &HEADER,
        rows: 0,
        cols: 1,
        cell: CELL,
        example: "3 4 2\n1 0 0 1\n0 1 1 0\n1 1 1 1\n",
    };

    fn catalogue() -> Option<&'static Catalogue> {
        Some(&crate::WORDS)
    }

    fn from_case(case: &Case) -> Result<Self, String> {
        Self::new(case.cells.map(|&cell| cell == 1), case.header[2] as u32)
            .map_err(|e| e.to_string())
    }

    fn solve(&self) -> i64 {
        crate::solve(self).into()
    }

    fn solve_plain(&self) -> i64 {
        crate::solve_plain(self).into()
    }
}
