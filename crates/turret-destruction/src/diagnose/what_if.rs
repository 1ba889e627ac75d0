//! Steering the plain game off course at one kind of decision, to see whether the answer notices.

use std::cmp::Reverse;

use gridwalk::{Bfs, Dir, Edges, Pos};
use puzzle_harness::check::{Bearing, Stage};
use puzzle_harness::trace::{Cell, Scene, Trace};

use crate::board::strongest;
use crate::format::living;
use crate::game::choose;
use crate::{Board, Choice, Game, Turn, Turret, Weapon};

/// Past this many cells times turns, a game is too long to play again for each what-if. It would
/// exercise nearly every rule anyway.
const MOST_WORK: usize = 1500;

/// The what-if in which `turn` plays each turn, and tells whether it went differently.
fn what_if(
    board: &Stage<Board>,
    mut turn: impl FnMut(&mut Game, Choice, Choice) -> bool,
) -> Bearing {
    if board.powers().cells().len() * board.turns() as usize > MOST_WORK {
        return Bearing::Unknown;
    }
    let (mut game, mut changed) = (Game::new(board), false);
    while let Some((attacker, target)) = game.duel() {
        let before = board.is_watched().then(|| game.clone());
        changed |= turn(&mut game, attacker, target);
        if let Some(right) = before.and_then(|mut by_the_rules| by_the_rules.next()) {
            show_if_apart(board, &right, &game);
        }
    }
    match changed {
        true => Bearing::of(true, strongest(&game.powers()).into(), crate::solve(board).into()),
        false => Bearing::Absent,
    }
}

fn show_if_apart(stage: &Stage<Board>, right: &Turn, wrong: &Game) {
    if right.board != wrong.powers() {
        let cells = wrong.powers().map(|&power| Cell { value: power as i32, ..Cell::default() });
        let wrong = Scene { cells, arrows: Vec::new(), sentences: Vec::new() };
        stage.part(right.number as usize, stage.scene(right), wrong);
    }
}

fn play(game: &mut Game, attacker: Choice, target: Choice) -> Turn {
    let weapon = game.weapon(attacker.turret.pos, target.turret.pos);
    game.attack(attacker, target, weapon)
}

/// Whose choice another order applies to.
#[derive(Clone, Copy, PartialEq)]
pub(super) enum Side {
    Attacker,
    Target,
    Both,
}

/// At equal power, the turret with the higher `key(last attack, row, column)` is the weaker.
pub(super) fn ordering(
    board: &Stage<Board>,
    side: Side,
    key: fn(i32, i32, i32) -> [i32; 3],
) -> Bearing {
    let strength = |t: &Turret| (t.power, Reverse(key(t.last_attack as i32, t.pos.row, t.pos.col)));
    what_if(board, |game, attacker, target| {
        let weakest =
            choose(game.living(), strength).filter(|_| side != Side::Target).unwrap_or(attacker);
        let others = game.living().filter(|turret| turret.pos != weakest.turret.pos);
        let strongest = match side {
            Side::Attacker => choose(others, |turret| Reverse(turret.strength())),
            _ => choose(others, |turret| Reverse(strength(turret))),
        };
        let turn = play(game, weakest, strongest.unwrap_or(target));
        (turn.attacker.turret, turn.target.turret) != (attacker.turret, target.turret)
    })
}

/// What becomes of an attacker that picks itself as the target.
#[derive(Clone, Copy, PartialEq)]
pub(super) enum Fate {
    Unhurt,
    Shot,
    Bombed,
}

/// An attacker that the boost makes strongest picks itself.
pub(super) fn self_target(board: &Stage<Board>, fate: Fate) -> Bearing {
    what_if(board, |game, attacker, target| {
        let (pos, power) = (attacker.turret.pos, attacker.turret.power + game.boost);
        if power <= target.turret.power {
            play(game, attacker, target);
            return false;
        }
        let weapon =
            if fate == Fate::Bombed { game.bomb(pos, pos) } else { Weapon::Bomb(Vec::new()) };
        game.attack(attacker, attacker, weapon);
        if fate == Fate::Unhurt {
            game.turrets[pos].power = power;
            game.bfs.set_open(pos, true);
        }
        true
    })
}

/// `swap(game, attacker, target, weapon)` may give another weapon.
fn arming(
    board: &Stage<Board>,
    mut swap: impl FnMut(&mut Game, Pos, Pos, &Weapon) -> Option<Weapon>,
) -> Bearing {
    what_if(board, |game, attacker, target| {
        let (from, to) = (attacker.turret.pos, target.turret.pos);
        let weapon = game.weapon(from, to);
        let other = swap(game, from, to, &weapon).filter(|other| *other != weapon);
        let changed = other.is_some();
        game.attack(attacker, target, other.unwrap_or(weapon));
        changed
    })
}

/// A bomb is thrown in place of each laser whose path is `too_hard`.
pub(super) fn bombing(board: &Stage<Board>, too_hard: impl Fn(&[Pos]) -> bool) -> Bearing {
    arming(board, |game, from, to, weapon| match weapon {
        Weapon::Laser(path) if too_hard(path) => Some(game.bomb(from, to)),
        _ => None,
    })
}

/// How a laser's path is searched for.
#[derive(Clone, Copy)]
pub(super) struct Route {
    pub(super) moves: [Dir; 4],
    pub(super) from_target: bool,
    pub(super) through_broken: bool,
    /// Whether a step may cross an edge, given the difference between its ends.
    pub(super) may_cross: fn(Dir) -> bool,
}

impl Route {
    /// As the rules have it.
    pub(super) const CORRECT: Self =
        Self { moves: Dir::FOUR, from_target: false, through_broken: false, may_cross: |_| true };
}

pub(super) fn routing(board: &Stage<Board>, route: Route) -> Bearing {
    let mut bfs = Bfs::with_moves(board.powers(), &route.moves, Edges::Wrapping, |_| true);
    arming(board, |game, from, to, _| {
        let (start, goal) = if route.from_target { (to, from) } else { (from, to) };
        let walk = bfs.start([start]).only_if(|a, b| {
            (route.through_broken || game.turrets[b].power > 0)
                && (a.manhattan(b) == 1 || (route.may_cross)(b - a))
        });
        let Some(mut path) = walk.first_shortest_path(goal).map(<[Pos]>::to_vec) else {
            return Some(game.bomb(from, to));
        };
        if route.from_target {
            path.reverse();
        }
        Some(Weapon::Laser(path))
    })
}

/// The splash falls on the living turrets that are `hit(offset from the target, is the attacker)`.
/// An offset across an edge is longer than 1.
pub(super) fn splashing(board: &Stage<Board>, hit: fn(Dir, bool) -> bool) -> Bearing {
    what_if(board, |game, attacker, target| {
        let (from, to) = (attacker.turret.pos, target.turret.pos);
        let (mut weapon, mut changed) = (game.weapon(from, to), false);
        if let Weapon::Bomb(splash) = &mut weapon {
            let around = Dir::EIGHT.map(|dir| game.turrets.wrap(to + dir));
            let living = around.into_iter().filter(|&pos| game.turrets[pos].power > 0);
            changed = living.clone().any(|pos| hit(pos - to, pos == from) == (pos == from));
            *splash = living.filter(|&pos| hit(pos - to, pos == from)).collect();
        }
        game.attack(attacker, target, weapon);
        changed
    })
}

/// A turret's part in a turn.
#[derive(Clone, Copy, PartialEq)]
pub(super) enum Role {
    Attacker,
    LaserTarget,
    BombTarget,
    OnPath,
    Splashed,
    Repaired,
    Broken,
}

/// A turret at the end of a turn.
pub(super) struct Aftermath {
    pub(super) role: Role,
    /// Its power by the rules, which is 0 or less if it is broken.
    pub(super) power: i32,
    /// The attacker's power and boost.
    pub(super) attack: i32,
    pub(super) boost: i32,
    /// Whether it has attacked or been hit in an earlier turn.
    pub(super) marked: bool,
}

/// Each turn ends with every turret at the power that `power` gives it.
pub(super) fn adjusting(board: &Stage<Board>, power: impl Fn(&Aftermath) -> i32) -> Bearing {
    let mut marked = board.powers().map(|_| false);
    what_if(board, |game, attacker, target| {
        let turn = play(game, attacker, target);
        let is_laser = matches!(turn.weapon, Weapon::Laser(_));
        let mut changed = false;
        for (pos, &right) in turn.board.iter() {
            let hit = turn.hits.iter().position(|hit| hit.pos == pos);
            let role = match (hit, is_laser) {
                (Some(0), true) => Role::LaserTarget,
                (Some(0), false) => Role::BombTarget,
                (Some(_), true) => Role::OnPath,
                (Some(_), false) => Role::Splashed,
                (None, _) if pos == attacker.turret.pos => Role::Attacker,
                (None, _) if right > 0 => Role::Repaired,
                (None, _) => Role::Broken,
            };
            let left = hit
                .map_or(right as i32, |i| turn.hits[i].power as i32 - turn.hits[i].damage as i32);
            let (attack, boost) = (turn.power as i32, game.boost as i32);
            let other = power(&Aftermath { role, power: left, attack, boost, marked: marked[pos] })
                .max(0) as u32;
            marked[pos] |= !matches!(role, Role::Repaired | Role::Broken);
            if other != right {
                game.turrets[pos].power = other;
                game.bfs.set_open(pos, other > 0);
                changed = true;
            }
        }
        changed
    })
}

/// Turrets with this role end each turn `change` better off.
pub(super) fn shifting(board: &Stage<Board>, role: Role, change: fn(&Aftermath) -> i32) -> Bearing {
    adjusting(board, |t| if t.role == role { t.power + change(t) } else { t.power })
}

/// After each turn, `meddle` changes the game, and tells whether it did.
pub(super) fn meddling(board: &Stage<Board>, meddle: fn(&mut Game, &Turn) -> bool) -> Bearing {
    what_if(board, |game, attacker, target| {
        let turn = play(game, attacker, target);
        game.turn < game.last_turn && meddle(game, &turn)
    })
}

/// A game that stopped early ends with the answer `other(answer, turns to spare, boost)`.
pub(super) fn playing_on(board: &Stage<Board>, other: fn(i64, i64, i64) -> i64) -> Bearing {
    if living(&crate::final_board(board)) > 1 {
        return Bearing::Absent;
    }
    let spare = i64::from(board.turns()) - Game::new(board).count() as i64;
    let answer = crate::solve(board).into();
    Bearing::of(
        spare > 0,
        if spare > 0 { other(answer, spare, board.boost().into()) } else { answer },
        answer,
    )
}
