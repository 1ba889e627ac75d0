//! Whether an input puts a rule to the test.

use puzzle_harness::check::{Bearing, Clue, Stage};

use super::what_if::{Advance, Enemy, Habit, Leftover};
use crate::{Board, Placement};

const CORRECT: Habit = Habit::CORRECT;

pub(super) const CLUES: &[Clue<Board>] = &[
    Clue::staged("range", "archers reached one cell less", |b| {
        reaching(b, |e| e.distance < e.range)
    }),
    Clue::staged("range", "archers reached one cell more", |b| {
        reaching(b, |e| e.distance <= e.range + 1)
    }),
    Clue::staged("range", "only rows counted towards the range", |b| {
        reaching(b, |e| e.up <= e.range)
    }),
    Clue::staged("range", "archers shot only straight ahead", |b| {
        reaching(b, |e| e.right == 0 && e.up <= e.range)
    }),
    Clue::staged("range", "distance were measured in a straight line", |b| {
        let in_range = |e: Enemy| squared_distance(e) <= e.range.pow(2);
        Habit { in_range, key: |e| [squared_distance(e), e.right], ..CORRECT }.on(b)
    }),
    Clue::staged("range", "the range were at most N", |b| {
        reaching(b, |e| e.distance <= e.range.min(e.rows))
    }),
    Clue::staged("range", "the range were at most N + 1", |b| {
        reaching(b, |e| e.distance <= e.range.min(e.rows + 1))
    }),
    Clue::staged("range", "the range were at most N + 2", |b| {
        reaching(b, |e| e.distance <= e.range.min(e.rows + 2))
    }),
    Clue::staged("range", "the range were a square and not a diamond", |b| {
        reaching(b, |e| e.up <= e.range && e.right.abs() < e.range)
    }),
    Clue::staged("range", "archers reached one cell less to the left", |b| {
        reaching(b, |e| e.distance + i32::from(e.right < 0) <= e.range)
    }),
    Clue::staged("range", "archers reached one cell less to the right", |b| {
        reaching(b, |e| e.distance + i32::from(e.right > 0) <= e.range)
    }),
    Clue::event("range", "D is larger than N", |b| b.range() as usize > b.enemies().rows()),
    Clue::staged("advance", "enemies moved before the first shots", |b| {
        moving(b, Advance::AlsoBeforeFirstShots)
    }),
    Clue::staged("advance", "the game were one turn shorter", |b| {
        Habit { turns: |rows, _| rows - 1, ..CORRECT }.on(b)
    }),
    Clue::staged("advance", "a turn without kills ended the game", |b| {
        Habit { stops_without_kill: true, ..CORRECT }.on(b)
    }),
    Clue::staged("advance", "the top row were never cleared", |b| moving(b, Advance::TopRowKept)),
    Clue::staged("advance", "enemies stayed at the wall", |b| moving(b, Advance::StopsAtWall)),
    Clue::staged("advance", "the bottom row never changed", |b| {
        moving(b, Advance::BottomRowFrozen)
    }),
    Clue::event("advance", "an enemy starts over ten rows away", |b| {
        b.enemies()
            .find(|&enemy| enemy)
            .is_some_and(|top| b.enemies().rows() > top.row as usize + 10)
    }),
    Clue::staged("placement", "only the first placement were played", |b| {
        placing(b, |_, p| p == [0, 1, 2])
    }),
    Clue::staged("placement", "only the last placement counted", |b| {
        placing(b, |b, p| p[0] == b.enemies().cols() - 3)
    }),
    Clue::staged("placement", "no archer stood in the first column", |b| {
        placing(b, |_, p| p[0] > 0)
    }),
    Clue::staged("placement", "no archer stood in the last column", |b| {
        placing(b, |b, p| p[2] < b.enemies().cols() - 1)
    }),
    Clue::staged("placement", "archers always stood side by side", |b| {
        placing(b, |_, p| p[2] == p[0] + 2)
    }),
    Clue::staged("nearest", "the nearest row came before distance", |b| {
        preferring(b, |e| [e.up, e.right])
    }),
    Clue::staged("nearest", "the nearest row came first, then distance", |b| {
        preferring(b, |e| [e.up, 2 * e.distance + e.right.signum()])
    }),
    Clue::staged("nearest", "the leftmost column came before distance", |b| {
        preferring(b, |e| [e.right, e.up])
    }),
    Clue::staged("nearest", "the archer's own column came before distance", |b| {
        preferring(b, |e| [e.right.abs(), e.up])
    }),
    Clue::staged("nearest", "a search began with the last one's queue", |b| {
        Habit { search: Some(Leftover::Queue), ..CORRECT }.on(b)
    }),
    Clue::staged("nearest", "a search kept the last archer's marks", |b| {
        Habit { search: Some(Leftover::Marks), ..CORRECT }.on(b)
    }),
    Clue::staged("nearest", "the farthest enemy were shot", |b| {
        preferring(b, |e| [-e.distance, e.right])
    }),
    Clue::staged("leftmost", "a tie went to the rightmost", |b| {
        preferring(b, |e| [e.distance, -e.right])
    }),
    Clue::staged("leftmost", "a tie went to the nearest row", |b| {
        preferring(b, |e| [e.distance, 2 * e.up + e.right.signum()])
    }),
    Clue::staged("leftmost", "a tie went to the nearest row, then the right", |b| {
        preferring(b, |e| [e.distance, 2 * e.up - e.right.signum()])
    }),
    Clue::staged("leftmost", "a tie went to the farthest row", |b| {
        preferring(b, |e| [e.distance, -2 * e.up + e.right.signum()])
    }),
    Clue::staged("simultaneous", "archers shot in turn from the left", |b| {
        Habit { in_turn: Some([0, 1, 2]), ..CORRECT }.on(b)
    }),
    Clue::staged("simultaneous", "archers shot in turn from the right", |b| {
        Habit { in_turn: Some([2, 1, 0]), ..CORRECT }.on(b)
    }),
    Clue::staged("simultaneous", "a shared target counted for each archer", |b| {
        Habit { counts_each_shot: true, ..CORRECT }.on(b)
    }),
    Clue::setting("shape", "N and M differ", |b| b.enemies().rows() != b.enemies().cols()),
    Clue::setting("shape", "N is less than M", |b| b.enemies().rows() < b.enemies().cols()),
    Clue::setting("shape", "N is greater than M", |b| b.enemies().rows() > b.enemies().cols()),
    Clue::staged("shape", "archers stood only in the first N columns", |b| {
        placing(b, |b, p| p[2] < b.enemies().rows())
    }),
    Clue::staged("shape", "the game lasted at most M turns", |b| {
        Habit { turns: |rows, cols| rows.min(cols), ..CORRECT }.on(b)
    }),
    Clue::event("size", "there are over 100 enemies", |b| enemies(b) > 100),
    Clue::event("size", "a side is 15", |b| b.enemies().rows().max(b.enemies().cols()) == 15),
    Clue::load("size", "archers search far on a large board", |b| {
        let field = b.enemies();
        b.range() >= 7 && field.cells().len() >= 100 && enemies(b) <= 2 * field.cols()
    }),
];

fn reaching(board: &Stage<Board>, in_range: fn(Enemy) -> bool) -> Bearing {
    Habit { in_range, ..CORRECT }.on(board)
}

fn preferring(board: &Stage<Board>, key: fn(Enemy) -> [i32; 2]) -> Bearing {
    Habit { key, ..CORRECT }.on(board)
}

fn moving(board: &Stage<Board>, advance: Advance) -> Bearing {
    Habit { advance, ..CORRECT }.on(board)
}

fn placing(board: &Stage<Board>, tries: fn(&Board, Placement) -> bool) -> Bearing {
    Habit { tries, ..CORRECT }.on(board)
}

fn squared_distance(enemy: Enemy) -> i32 {
    enemy.up.pow(2) + enemy.right.pow(2)
}

fn enemies(board: &Board) -> usize {
    board.enemies().find_all(|&enemy| enemy).count()
}
