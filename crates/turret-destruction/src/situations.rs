//! The situations in which a wrong program shows itself, where they take more than a line to find.

use gridwalk::{Bfs, Dir, Edges, Pos};
use puzzle_rules::Context;

use crate::Board;
use crate::mistakes::{
    BOMB, BOMB_SPARES_ATTACKER, BOMB_WRAP, LASER, LASER_ROUTE, LASER_WRAP, SHAPE, SIZE,
    TIE_POSITION, TIE_RECENCY, wraps,
};
use crate::rules::*;

pub(crate) fn note_case(board: &Board, cx: &Context) {
    let (rows, cols) = (board.powers.rows(), board.powers.cols());
    cx.note(SHAPE, "oblong", rows != cols);
    cx.note(SIZE, "many-turrets", board.powers.find_all(|&power| power > 0).count() >= 12);
    cx.note(SIZE, "long-game", board.turns > 100);
    cx.note(SIZE, "longest-side", rows == ROWS.most() || cols == COLS.most());
}

pub(crate) fn note_ties(chosen: Turret, candidates: &[Turret], turn: i32, cx: &Context) {
    let tied =
        || candidates.iter().filter(|other| other.pos != chosen.pos && other.power == chosen.power);
    cx.note_if(TIE_RECENCY, "tie-after-attack", || turn > 1 && tied().next().is_some());
    cx.note_if(TIE_POSITION, "tie-by-position", || {
        tied().any(|other| other.last_attack == chosen.last_attack)
    });
}

pub(crate) fn note_laser(path: &[Pos], state: &State, cx: &Context) {
    let steps = path.len() - 1;
    cx.note(LASER, "laser-fired", true);
    cx.measure(LASER, "laser-moves", steps);
    cx.note(LASER, "laser-passes-turrets", steps > 1);
    let last_route = || {
        let moves = [Dir::UP, Dir::LEFT, Dir::DOWN, Dir::RIGHT];
        let mut bfs = Bfs::with_moves(&state.power, &moves, Edges::Wrapping, |&power| power > 0);
        bfs.start([path[0]]).path_to(path[steps])
    };
    cx.note_if(LASER_ROUTE, "several-routes", || {
        steps > 1 && last_route().is_some_and(|(last, _)| last != path)
    });
    cx.note(LASER_WRAP, "laser-wraps", path.windows(2).any(|step| wraps(step[0], step[1])));
}

pub(crate) fn note_bomb(attacker: Pos, target: Pos, state: &State, cx: &Context) {
    let around = Dir::EIGHT.map(|dir| state.power.wrap(target + dir));
    let is_living = |pos: Pos| state.power[pos] > 0;
    let is_across = |pos: Pos| wraps(target, pos);
    cx.note(BOMB, "bomb-thrown", true);
    cx.note(BOMB, "splash-hits", around.into_iter().any(|pos| is_living(pos) && pos != attacker));
    cx.note(BOMB_WRAP, "splash-wraps", around.into_iter().any(is_across));
    let hits_across = around.into_iter().any(|pos| is_living(pos) && is_across(pos));
    cx.note(BOMB_WRAP, "splash-hits-across-edge", hits_across);
    cx.note(BOMB_SPARES_ATTACKER, "attacker-in-splash", around.contains(&attacker));
}
