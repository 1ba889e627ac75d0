//! Steering the plain game off course at one kind of decision, to see whether the answer notices.

use std::collections::VecDeque;

use gridwalk::{Dir, Grid, Pos};
use puzzle_harness::check::Bearing;

use crate::{Board, Game, Placement, Shot, Turn};

/// Past this many cells, every placement is too much to play for each what-if.
const MOST_CELLS: usize = 64;

/// The what-if in which `play` gives each placement's kills, and whether its game went differently.
fn what_if(board: &Board, mut play: impl FnMut(&mut Game) -> (usize, bool)) -> Bearing {
    if board.enemies().cells().len() > MOST_CELLS {
        return Bearing::Unknown;
    }
    let games = Game::all(board).map(|mut game| play(&mut game));
    let (most, changed) = games.fold((0, false), |all, one| (all.0.max(one.0), all.1 | one.1));
    Bearing::of(changed, most as i64, crate::solve(board).into())
}

pub(super) fn kills(turns: impl Iterator<Item = Turn>) -> usize {
    turns.map(|turn| turn.killed.len()).sum()
}

/// Each game is scored by `score`.
pub(super) fn playing(board: &Board, score: fn(&mut Game) -> usize) -> Bearing {
    what_if(board, |game| {
        let other = score(&mut game.clone());
        (other, other != kills(game))
    })
}

/// Only the placements that `allowed(M, placement)` are played.
pub(super) fn placing(board: &Board, allowed: impl Fn(usize, Placement) -> bool) -> Bearing {
    what_if(board, |game| {
        if allowed(game.enemies.cols(), game.archers) { (kills(game), false) } else { (0, true) }
    })
}

/// After each turn, the enemies stand where `is_enemy` says.
pub(super) fn moving(board: &Board, is_enemy: fn(&Turn, Pos) -> bool) -> Bearing {
    what_if(board, |game| {
        let (rows, cols, mut total, mut changed) =
            (game.enemies.rows(), game.enemies.cols(), 0, false);
        for _ in 0..rows {
            let Some(turn) = game.next() else { break };
            game.enemies = Grid::from_fn(rows, cols, |pos| is_enemy(&turn, pos));
            (total, changed) = (turn.total as usize, changed || game.enemies != turn.board);
        }
        (total, changed)
    })
}

/// The shots of each turn are replaced by those of `volley`.
fn shooting(board: &Board, mut volley: impl FnMut(&mut Game) -> [Option<Shot>; 3]) -> Bearing {
    what_if(board, |game| {
        let (mut total, mut changed) = (0, false);
        while !game.is_over() {
            let shots = volley(game);
            let target = |shot: &Option<Shot>| shot.as_ref().map(|shot| shot.target);
            changed =
                changed || (0..3).any(|i| target(&game.aim(game.archers[i])) != target(&shots[i]));
            total += game.fire(shots).killed.len();
        }
        (total, changed)
    })
}

/// Archers aim in this order, and none sees the targets of those before.
pub(super) fn in_turn(board: &Board, order: [usize; 3]) -> Bearing {
    shooting(board, |game| {
        let (before, mut shots) = (game.enemies.clone(), [None, None, None]);
        for archer in order {
            shots[archer] =
                game.aim(game.archers[archer]).inspect(|shot| game.enemies[shot.target] = false);
        }
        game.enemies = before;
        shots
    })
}

/// What one archer's search leaves behind for the next.
#[derive(Clone, Copy, PartialEq)]
pub(super) enum Leftover {
    Queue,
    Marks,
}

/// Archers take the first enemy of a search that goes left, up and right, and does not start clean.
pub(super) fn searching(board: &Board, leftover: Leftover) -> Bearing {
    let (mut queue, mut marks) = (VecDeque::new(), Vec::new());
    shooting(board, |game| {
        marks.clear();
        game.archers.map(|col| {
            let archer = Pos::new(game.enemies.rows() as i32, col as i32);
            if leftover == Leftover::Queue {
                marks.clear()
            } else {
                queue.clear()
            }
            queue.push_back(archer + Dir::UP);
            while let Some(target) = queue.pop_front() {
                let distance = archer.manhattan(target);
                if distance > game.range || marks.contains(&target) {
                    continue;
                } else if game.enemies[target] {
                    return Some(Shot { target, distance, tied: Vec::new() });
                }
                marks.push(target);
                queue.extend(game.enemies.neighbors(target, &[Dir::LEFT, Dir::UP, Dir::RIGHT]));
            }
            None
        })
    })
}

/// An enemy as an archer sees it.
#[derive(Clone, Copy)]
pub(super) struct Enemy {
    pub(super) up: i32,
    pub(super) right: i32,
    pub(super) distance: i32,
    pub(super) range: i32,
    pub(super) rows: i32,
}

/// Archers aim at the enemy with the lowest key; one without a key is out of range.
pub(super) fn aiming(board: &Board, key: impl Fn(Enemy) -> Option<[i32; 2]>) -> Bearing {
    let (rows, range) = (board.enemies().rows() as i32, board.range() as i32);
    shooting(board, |game| {
        game.archers.map(|col| {
            let ranked = game.enemies.find_all(|&enemy| enemy).filter_map(|target| {
                let (up, right) = (rows - target.row, target.col - col as i32);
                let enemy = Enemy { up, right, distance: up + right.abs(), range, rows };
                Some((key(enemy)?, target, enemy.distance as u32))
            });
            ranked.min().map(|(_, target, distance)| Shot { target, distance, tied: Vec::new() })
        })
    })
}

pub(super) fn reaching(board: &Board, in_range: fn(Enemy) -> bool) -> Bearing {
    aiming(board, |enemy| in_range(enemy).then_some([enemy.distance, enemy.right]))
}

pub(super) fn preferring(board: &Board, key: fn(Enemy) -> [i32; 2]) -> Bearing {
    aiming(board, |enemy| (enemy.distance <= enemy.range).then(|| key(enemy)))
}
