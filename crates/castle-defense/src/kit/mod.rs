//! What the harness needs beyond the rules: a few facts, and random cases within the judge's limits.

mod picture;

use std::ops::RangeInclusive;

use gridwalk::{Grid, Pos};
use puzzle_harness::kit::{Flag, Judge, Kit, Lookalike, Objection, Rng, Scale};
use puzzle_harness::{Catalogue, say};

use crate::rules::*;
use crate::{Board, Placement};

impl Kit for Board {
    const NAME: &str = "castle-defense";
    const TITLE: &str = "Castle Defense (Baekjoon 17135)";
    const EXAMPLE: &str = "3 4 2\n1 0 0 1\n0 1 1 0\n1 1 1 1\n";
    const JUDGE: Judge = Judge::baekjoon(1, 512);
    const FLAG: Option<Flag> = Some(Flag {
        name: "archers",
        value: "A,B,C",
        help: "The archers' columns, such as 1,3,5 [default: the best placement]",
    });
    const LOOKALIKES: &[Lookalike] = puzzle_samples::ALL;

    fn catalogue() -> &'static Catalogue {
        &crate::WORDS
    }

    fn solve(&self) -> Result<String, Objection> {
        Ok(crate::solve(self).to_string())
    }

    fn draft(rng: &mut Rng, scale: Scale) -> Vec<i32> {
        match scale {
            Scale::Tiny if rng.u8(..6) == 0 => return low_and_wide(rng, 6..=9),
            Scale::Medium if rng.u8(..3) == 0 => return low_and_wide(rng, 8..=15),
            _ => {}
        }
        let (sides, ranges) = match scale {
            Scale::Tiny if rng.u8(..3) > 0 => (3..=4, 1..=4),
            Scale::Tiny => (3..=6, 1..=5),
            Scale::Medium => (4..=8, 1..=10),
            Scale::Large if rng.bool() => (15..=15, if rng.bool() { 10..=10 } else { 1..=10 }),
            Scale::Large => (3..=15, 1..=10),
        };
        let rows = rng.i32(sides.clone());
        let cols = if rng.bool() { rows } else { rng.i32(sides) };
        let percent = match scale {
            Scale::Tiny => rng.u8(15..=60),
            _ => rng.choice([1, 5, 10, 20, 35, 50, 75, 100]).unwrap_or(50),
        };
        // Enemies in a few rows leave the archers short of time, and a lone top row is the slowest case.
        let band = match rng.u8(..6) {
            0 => 0..1,
            1 => rng.i32(0..rows)..rows,
            _ => 0..rows,
        };
        let percent = if band.len() == 1 { percent.max(50) } else { percent };
        let cells = Grid::from_fn(rows as usize, cols as usize, |pos| {
            (band.contains(&pos.row) && rng.u8(..100) < percent).into()
        });
        [&[rows, cols, rng.i32(ranges)], cells.cells()].concat()
    }

    fn pick_game(&self, flag: Option<&str>) -> Result<State, String> {
        let Some(text) = flag else {
            return Ok(State { is_known_best: true, ..self.game(crate::best_placement(self)) });
        };
        let cols = self.enemies.cols();
        let archers = placement(text, cols).ok_or_else(|| say!("bad-archers", cols))?;
        Ok(self.game(archers))
    }
}

/// Three different columns from 1 to `cols`, in any order.
fn placement(text: &str, cols: usize) -> Option<Placement> {
    let column = |word: &str| word.trim().parse::<usize>().ok()?.checked_sub(1);
    let mut columns: Vec<_> = text.split(',').map(column).collect::<Option<_>>()?;
    columns.sort_unstable();
    let [a, b, c] = columns[..] else { return None };
    (a < b && b < c && c < cols).then_some([a, b, c])
}

/// Few rows, many columns and a long range: only then do the longest shots count. A crowd on one side
/// keeps the archers there, and a few stragglers stand at the edge of their range.
fn low_and_wide(rng: &mut Rng, cols: RangeInclusive<i32>) -> Vec<i32> {
    let rows = if rng.u8(..4) == 0 { 4 } else { 3 };
    let cols = rng.i32(cols);
    let crowd = rng.i32(2..=4);
    let range = rng.i32(rows + 1..=cols.min(10));
    let mut cells = Grid::from_fn(rows as usize, cols as usize, |pos| {
        (pos.col < crowd && rng.u8(..4) > 0).into()
    });
    for _ in 0..rng.u8(1..=2) {
        let col = (range + rng.i32(-1..=crowd)).min(cols - 1);
        cells[Pos::new(rng.i32(0..rows), col)] = 1;
    }
    let cells = if rng.bool() { cells } else { cells.flipped_left_right() };
    [&[rows, cols, range], cells.cells()].concat()
}
