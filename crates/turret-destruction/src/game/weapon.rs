//! How the attack gets there: a laser if living turrets join the two, and otherwise a bomb.

use gridwalk::{Bfs, Dir, Edges, Pos};
use puzzle_rules::Context;

use super::duel::{Duel, Fate};
use super::state::Game;
use crate::Weapon;
use crate::rule::{BOMB, BOMB_SPARES_ATTACKER, BOMB_WRAP, BROKEN, LASER, LASER_ROUTE, LASER_WRAP};

const RIGHT: Dir = Dir::RIGHT;
const DOWN: Dir = Dir::DOWN;
const LEFT: Dir = Dir::LEFT;
const UP: Dir = Dir::UP;

pub(super) fn pick(game: &Game, duel: &Duel, cx: &Context) -> Weapon {
    let path = match duel.on_itself {
        None => laser(game, duel, cx),
        Some(Fate::Bombed) => None,
        Some(_) => Some(vec![duel.attacker.turret.pos; 2]),
    };
    path.map_or_else(|| Weapon::Bomb(splash(game, duel, cx)), Weapon::Laser)
}

/// Of the shortest paths, the one whose moves come first in the order right, down, left, up.
fn laser(game: &Game, duel: &Duel, cx: &Context) -> Option<Vec<Pos>> {
    let moves = cx.decide(
        LASER_ROUTE,
        [RIGHT, DOWN, LEFT, UP],
        [
            ("down-first", [DOWN, RIGHT, UP, LEFT]),
            ("left-before-down", [RIGHT, LEFT, DOWN, UP]),
            ("up-before-down", [RIGHT, UP, LEFT, DOWN]),
            ("moves-reversed", [UP, LEFT, DOWN, RIGHT]),
        ],
    );
    let is_open =
        cx.decide(BROKEN, duel.is_alive, [("laser-crosses-negative", |power| power != 0)]);
    let is_open = cx.decide(LASER, is_open, [("laser-crosses-broken", |_| true)]);
    let may_step = wrapping(
        cx,
        LASER_WRAP,
        ["laser-never-wraps", "laser-wraps-only-on", "laser-wraps-only-back"],
    );
    let search = |moves: &[Dir], from, to| {
        let mut bfs = Bfs::with_moves(&game.power, moves, Edges::Wrapping, |&power| is_open(power));
        bfs.start([from]).only_if(may_step).path_to(to).map(|(path, _)| path)
    };

    let (attacker, target) = duel.ends();
    let path = match cx.errs(LASER_ROUTE, "route-from-target") {
        false => search(&moves, attacker, target)?,
        true => search(&moves, target, attacker)?.into_iter().rev().collect(),
    };
    let steps = path.len() - 1;
    cx.note(LASER, "laser-fired", true);
    cx.measure(LASER, "laser-moves", steps);
    cx.note(LASER, "laser-passes-turrets", steps > 1);
    cx.note_if(LASER_ROUTE, "laser-could-turn-off", || {
        let mut beside =
            path[..steps].iter().flat_map(|&pos| Dir::FOUR.map(|dir| game.power.wrap(pos + dir)));
        steps > 1 && beside.any(|pos| game.power[pos] > 0 && !path.contains(&pos))
    });
    cx.note_if(LASER_ROUTE, "several-routes", || {
        steps > 1 && search(&[UP, LEFT, DOWN, RIGHT], attacker, target).as_ref() != Some(&path)
    });
    cx.note(LASER_WRAP, "laser-wraps", path.windows(2).any(|step| wraps(step[0], step[1])));
    let gives_up =
        cx.decide(LASER, false, [("always-bombs", true), ("adjacent-target-bombed", steps == 1)]);
    (!gives_up).then_some(path)
}

/// The target's eight neighbours, but never the attacker.
fn splash(game: &Game, duel: &Duel, cx: &Context) -> Vec<Pos> {
    let (attacker, target) = duel.ends();
    let around = cx.decide(BOMB, &Dir::EIGHT[..], [("splash-misses-diagonals", &Dir::FOUR)]);
    let mut splash: Vec<_> = around.iter().map(|&dir| game.power.wrap(target + dir)).collect();
    let is_across = |pos: &Pos| wraps(target, *pos);
    let is_living = |pos: &&Pos| game.power[**pos] > 0;
    cx.note(BOMB, "bomb-thrown", true);
    cx.note(BOMB, "splash-hits", splash.iter().filter(is_living).any(|&pos| pos != attacker));
    cx.note(BOMB_WRAP, "splash-wraps", splash.iter().any(is_across));
    cx.note(BOMB_WRAP, "splash-hits-across-edge", splash.iter().filter(is_living).any(is_across));
    cx.note(BOMB_SPARES_ATTACKER, "attacker-in-splash", splash.contains(&attacker));

    let may_step = wrapping(
        cx,
        BOMB_WRAP,
        ["splash-never-wraps", "splash-wraps-only-on", "splash-wraps-only-back"],
    );
    let hurts_attacker = cx.decide(
        BOMB_SPARES_ATTACKER,
        false,
        [
            ("splash-hurts-attacker", true),
            ("splash-hurts-attacker-across-edge", is_across(&attacker)),
        ],
    );
    splash.retain(|&pos| may_step(target, pos) && (pos != attacker || hurts_attacker));
    splash
}

/// Whether a step between two neighbours can be made. By the rules, every one can.
fn wrapping(
    cx: &Context,
    rule: &'static str,
    [never, only_on, only_back]: [&'static str; 3],
) -> fn(Pos, Pos) -> bool {
    cx.decide(
        rule,
        |_, _| true,
        [
            (never, |from, to| !wraps(from, to)),
            (only_on, |from, to| !wraps_back(from, to)),
            (only_back, |from, to| !wraps_back(to, from)),
        ],
    )
}

fn wraps(from: Pos, to: Pos) -> bool {
    wraps_back(from, to) || wraps_back(to, from)
}

/// Whether a step between two neighbours leaves by the top or the left edge, and so lands far on.
fn wraps_back(from: Pos, to: Pos) -> bool {
    to.row - from.row > 1 || to.col - from.col > 1
}
