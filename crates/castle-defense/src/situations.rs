//! The situations in which a wrong program shows itself, where they take more than a line to find.

use gridwalk::Pos;
use puzzle_rules::Context;

use crate::Board;
use crate::mistakes::{ADVANCE, LEFTMOST, NEAREST, RANGE, SHAPE, SIZE};
use crate::rules::*;

pub(crate) fn note_case(board: &Board, cx: &Context) {
    let (rows, cols) = (board.enemies.rows(), board.enemies.cols());
    let farthest = board.enemies.find(|&enemy| enemy);
    cx.note(SHAPE, "oblong", rows != cols);
    cx.note(RANGE, "range-beyond-board", board.range as usize > rows);
    cx.measure(ADVANCE, "rows-to-walk", farthest.map_or(0, |enemy| rows - enemy.row as usize));
    cx.note(SIZE, "many-enemies", board.enemies.find_all(|&enemy| enemy).count() > 100);
    cx.note(SIZE, "long-range", board.range >= 7);
    cx.note(SIZE, "longest-side", rows == ROWS.most() || cols == COLS.most());
}

pub(crate) fn note_aim(targets: [Option<Pos>; 3], board: &Board, state: &State, cx: &Context) {
    for (col, target) in state.archers.into_iter().zip(targets) {
        let post = board.post(col);
        let Some(nearest) = target.map(|target| post.manhattan(target)) else { continue };
        let distances = || state.enemies.find_all(|&enemy| enemy).map(|pos| post.manhattan(pos));
        cx.note_if(NEAREST, "nearer-and-farther", || {
            distances().any(|distance| nearest < distance && distance <= board.range)
        });
        cx.note_if(LEFTMOST, "tie", || {
            distances().filter(|&distance| distance == nearest).count() > 1
        });
    }
}
