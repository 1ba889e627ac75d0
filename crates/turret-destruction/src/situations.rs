//! The situations in which a wrong program shows itself, where they take more than a line to find.

use gridwalk::{Bfs, Dir, Edges, Pos};
use puzzle_rules::Context;

use crate::Board;
use crate::mistakes::*;
use crate::rules::*;

pub(crate) fn note_case(board: &Board, cx: &Context) {
    let (rows, cols) = (board.powers.rows(), board.powers.cols());
    let turrets = board.powers.find_all(|&power| power > 0).count();
    cx.note(SHAPE, "oblong: N and M differ", rows != cols);
    cx.note(SIZE, "many-turrets: there are 12 turrets or more", turrets >= 12);
    cx.note(SIZE, "long-game: K is over 100", board.turns > 100);
    cx.note(SIZE, "longest-side: a side is 10", rows == ROWS.most() || cols == COLS.most());
}

pub(crate) fn note_attacker(attacker: Turret, living: &[Turret], state: &State, cx: &Context) {
    let overkill = state.power.cells().iter().any(|&power| power < 0);
    cx.note(BROKEN, "on-after-overkill: the game goes on after a turret falls below 0", overkill);
    note_ties(attacker, living, state.turn, cx);
    let is_high = attacker.power >= 5000;
    cx.note(HIGH_POWER, "weakest-at-5000: even the weakest turret has 5,000 or more", is_high);
}

pub(crate) fn note_target(
    target: Turret,
    others: &[Turret],
    boosted: i32,
    turn: i32,
    cx: &Context,
) {
    note_ties(target, others, turn, cx);
    let label = "boosted-is-strongest: the boost makes the attacker as strong as any";
    cx.note(SELF_TARGET, label, boosted >= target.power);
}

fn note_ties(chosen: Turret, candidates: &[Turret], turn: i32, cx: &Context) {
    let tied =
        || candidates.iter().filter(|other| other.pos != chosen.pos && other.power == chosen.power);
    cx.note_if(TIE_RECENCY, "tie-after-attack: turrets tie in power after the first turn", || {
        turn > 1 && tied().next().is_some()
    });
    cx.note_if(TIE_POSITION, "tie-by-position: a tie is settled by position", || {
        tied().any(|other| other.last_attack == chosen.last_attack)
    });
}

pub(crate) fn note_laser(path: &[Pos], state: &State, cx: &Context) {
    let steps = path.len() - 1;
    cx.note(LASER, "laser-fired: a laser is fired", true);
    cx.measure(LASER, "laser-moves: the number of moves that a laser makes is high", steps);
    cx.note(LASER, "laser-passes-turrets: a laser passes through other turrets", steps > 1);
    let last_route = || {
        let moves = [Dir::UP, Dir::LEFT, Dir::DOWN, Dir::RIGHT];
        let mut bfs = Bfs::with_moves(&state.power, &moves, Edges::Wrapping, |&power| power > 0);
        bfs.start([path[0]]).path_to(path[steps])
    };
    cx.note_if(LASER_ROUTE, "several-routes: a laser has several shortest paths", || {
        steps > 1 && last_route().is_some_and(|(last, _)| last != path)
    });
    let crosses = path.windows(2).any(|step| wraps(step[0], step[1]));
    cx.note(LASER_WRAP, "laser-wraps: a laser crosses an edge", crosses);
}

pub(crate) fn note_bomb(attacker: Pos, target: Pos, state: &State, cx: &Context) {
    let around = Dir::EIGHT.map(|dir| state.power.wrap(target + dir));
    let living = || around.into_iter().filter(|&pos| state.power[pos] > 0);
    let hits = living().any(|pos| pos != attacker);
    let crosses = around.into_iter().any(|pos| wraps(target, pos));
    let hits_across = living().any(|pos| wraps(target, pos));
    cx.note(BOMB, "bomb-thrown: a bomb is thrown", true);
    cx.note(BOMB, "splash-hits: a bomb's splash hits a turret", hits);
    cx.note(BOMB_WRAP, "splash-wraps: a bomb's splash crosses an edge", crosses);
    let label = "splash-hits-across-edge: a bomb's splash reaches a turret across an edge";
    cx.note(BOMB_WRAP, label, hits_across);
    let label = "attacker-in-splash: the attacker stands beside the target of its bomb";
    cx.note(BOMB_SPARES_ATTACKER, label, around.contains(&attacker));
}
