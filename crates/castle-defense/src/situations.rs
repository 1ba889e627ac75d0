//! The situations in which a wrong program shows itself, where they take more than a line to find.

use gridwalk::Pos;
use puzzle_rules::Context;

use crate::Board;
use crate::mistakes::{ADVANCE, LEFTMOST, NEAREST, RANGE, SHAPE, SIZE};
use crate::rules::*;

pub(crate) fn note_case(board: &Board, cx: &Context) {
    let (rows, cols) = (board.enemies.rows(), board.enemies.cols());
    let enemies = board.enemies.find_all(|&enemy| enemy).count();
    let walk =
        board.enemies.find(|&enemy| enemy).map_or(0, |farthest| rows - farthest.row as usize);
    cx.note(SHAPE, "oblong: N and M differ", rows != cols);
    cx.note(RANGE, "range-beyond-board: D is larger than N", board.range as usize > rows);
    cx.measure(ADVANCE, "rows-to-walk: the number of rows that an enemy has to walk is high", walk);
    cx.note(SIZE, "many-enemies: there are over 100 enemies", enemies > 100);
    cx.note(SIZE, "long-range: D is 7 or more", board.range >= 7);
    cx.note(SIZE, "longest-side: a side is 15", rows == ROWS.most() || cols == COLS.most());
}

pub(crate) fn note_aim(targets: [Option<Pos>; 3], board: &Board, state: &State, cx: &Context) {
    for (col, target) in state.archers.into_iter().zip(targets) {
        let post = board.post(col);
        let Some(nearest) = target.map(|target| post.manhattan(target)) else { continue };
        let distances = || state.enemies.find_all(|&enemy| enemy).map(|pos| post.manhattan(pos));
        let label = "nearer-and-farther: an archer has enemies in range at several distances";
        let is_farther = |distance| nearest < distance && distance <= board.range;
        cx.note_if(NEAREST, label, || distances().any(is_farther));
        cx.note_if(LEFTMOST, "tie: an archer has several nearest enemies", || {
            distances().filter(|&distance| distance == nearest).count() > 1
        });
    }
}
