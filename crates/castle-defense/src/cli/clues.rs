//! Whether an input puts a rule to the test. A what-if steers the plain game off course at one kind
//! of decision, and sees whether the answer notices.

use gridwalk::{Dir, Grid, Pos};
use puzzle_harness::check::{Bearing, Clue};

use crate::{Board, Game, Placement, Shot, Turn};

#[rustfmt::skip]
pub(super) const CLUES: &[Clue<Board>] = &[
    Clue::what_if("range", "archers reached one cell less", |b| reaching(b, |e| e.distance < e.range)),
    Clue::what_if("range", "archers reached one cell more", |b| reaching(b, |e| e.distance <= e.range + 1)),
    Clue::what_if("range", "only rows counted towards the range", |b| reaching(b, |e| e.up <= e.range)),
    Clue::what_if("range", "archers shot only straight ahead", |b| reaching(b, |e| e.right == 0 && e.up <= e.range)),
    Clue::what_if("range", "distance were measured in a straight line", |b| aiming(b, |e| {
        let square = e.up.pow(2) + e.right.pow(2);
        (square <= e.range.pow(2)).then_some([square, e.right])
    })),
    Clue::what_if("range", "the range were at most N", |b| reaching(b, |e| e.distance <= e.range.min(e.rows))),
    Clue::event("range", "D is larger than N", |b| b.range() as usize > b.enemies().rows()),

    Clue::what_if("advance", "enemies moved before the first shots", |b| playing(b, |game| {
        game.fire([None, None, None]);
        kills(game)
    })),
    Clue::what_if("advance", "the game were one turn shorter", |b| playing(b, |game| {
        let turns = game.enemies.rows() - 1;
        kills(game.take(turns))
    })),
    Clue::what_if("advance", "a turn without kills ended the game", |b| playing(b, |game| {
        kills(game.take_while(|turn| !turn.killed.is_empty()))
    })),
    Clue::what_if("advance", "the top row were never cleared", |b| moving(b, |turn, pos| {
        pos.row == 0 && turn.board[pos + Dir::DOWN]
    })),
    Clue::what_if("advance", "enemies stayed at the wall", |b| moving(b, |turn, pos| turn.escaped.contains(&pos))),
    Clue::event("advance", "an enemy starts over ten rows away", |b| {
        b.enemies().find(|&enemy| enemy).is_some_and(|top| b.enemies().rows() > top.row as usize + 10)
    }),

    Clue::what_if("placement", "only the first placement were played", |b| placing(b, |_, p| p == [0, 1, 2])),
    Clue::what_if("placement", "only the last placement counted", |b| placing(b, |cols, p| p[0] == cols - 3)),
    Clue::what_if("placement", "no archer stood in the first column", |b| placing(b, |_, p| p[0] > 0)),
    Clue::what_if("placement", "no archer stood in the last column", |b| placing(b, |cols, p| p[2] < cols - 1)),
    Clue::what_if("placement", "archers always stood side by side", |b| placing(b, |_, p| p[2] == p[0] + 2)),

    Clue::what_if("nearest", "the nearest row came before distance", |b| preferring(b, |e| [e.up, e.right])),
    Clue::what_if("nearest", "the nearest row came first, then distance", |b| preferring(b, |e| [e.up, 2 * e.distance + e.right.signum()])),
    Clue::what_if("nearest", "the leftmost column came before distance", |b| preferring(b, |e| [e.right, e.up])),
    Clue::what_if("nearest", "the archer's own column came before distance", |b| preferring(b, |e| [e.right.abs(), e.up])),
    Clue::what_if("nearest", "the farthest enemy were shot", |b| preferring(b, |e| [-e.distance, e.right])),

    Clue::what_if("leftmost", "a tie went to the rightmost", |b| preferring(b, |e| [e.distance, -e.right])),
    Clue::what_if("leftmost", "a tie went to the nearest row", |b| preferring(b, |e| [e.distance, 2 * e.up + e.right.signum()])),
    Clue::what_if("leftmost", "a tie went to the nearest row, then the right", |b| preferring(b, |e| [e.distance, 2 * e.up - e.right.signum()])),
    Clue::what_if("leftmost", "a tie went to the farthest row", |b| preferring(b, |e| [e.distance, -2 * e.up + e.right.signum()])),

    Clue::what_if("simultaneous", "archers shot in turn from the left", |b| in_turn(b, [0, 1, 2])),
    Clue::what_if("simultaneous", "archers shot in turn from the right", |b| in_turn(b, [2, 1, 0])),
    Clue::what_if("simultaneous", "a shared target counted for each archer", |b| playing(b, |game| {
        game.map(|turn| turn.shots.iter().flatten().count()).sum()
    })),

    Clue::setting("shape", "N and M differ", |b| b.enemies().rows() != b.enemies().cols()),
    Clue::setting("shape", "N is less than M", |b| b.enemies().rows() < b.enemies().cols()),
    Clue::setting("shape", "N is greater than M", |b| b.enemies().rows() > b.enemies().cols()),
    Clue::what_if("shape", "archers stood only in the first N columns", |b| placing(b, |_, p| p[2] < b.enemies().rows())),
    Clue::what_if("shape", "the game lasted at most M turns", |b| playing(b, |game| {
        let turns = game.enemies.cols();
        kills(game.take(turns))
    })),

    Clue::event("size", "there are over 100 enemies", |b| b.enemies().find_all(|&enemy| enemy).count() > 100),
    Clue::event("size", "a side is 15", |b| b.enemies().rows().max(b.enemies().cols()) == 15),
    Clue::load("size", "archers search far on a large board", |b| {
        let field = b.enemies();
        b.range() >= 7 && field.cells().len() >= 100 && field.find_all(|&enemy| enemy).count() <= 2 * field.cols()
    }),
];

/// Past this many cells, every placement is too much to play for each what-if.
const MOST_CELLS: usize = 64;

/// The what-if in which `play` gives each placement's kills, and whether its game went differently.
fn what_if(board: &Board, play: impl Fn(&mut Game) -> (usize, bool)) -> Bearing {
    if board.enemies().cells().len() > MOST_CELLS {
        return Bearing::Unknown;
    }
    let games = Game::all(board).map(|mut game| play(&mut game));
    let (most, changed) = games.fold((0, false), |all, one| (all.0.max(one.0), all.1 | one.1));
    Bearing::of(changed, most as i64, crate::solve(board).into())
}

fn kills(turns: impl Iterator<Item = Turn>) -> usize {
    turns.map(|turn| turn.killed.len()).sum()
}

/// Each game is scored by `score`.
fn playing(board: &Board, score: fn(&mut Game) -> usize) -> Bearing {
    what_if(board, |game| {
        let other = score(&mut game.clone());
        (other, other != kills(game))
    })
}

/// Only the placements that `allowed(M, placement)` are played.
fn placing(board: &Board, allowed: impl Fn(usize, Placement) -> bool) -> Bearing {
    what_if(board, |game| {
        if allowed(game.enemies.cols(), game.archers) { (kills(game), false) } else { (0, true) }
    })
}

/// After each move, there is also an enemy wherever `extra` says.
fn moving(board: &Board, extra: fn(&Turn, Pos) -> bool) -> Bearing {
    what_if(board, |game| {
        let (rows, cols, mut total, mut changed) =
            (game.enemies.rows(), game.enemies.cols(), 0, false);
        for _ in 0..rows {
            let Some(turn) = game.next() else { break };
            game.enemies = Grid::from_fn(rows, cols, |pos| turn.board[pos] || extra(&turn, pos));
            (total, changed) = (turn.total as usize, changed || game.enemies != turn.board);
        }
        (total, changed)
    })
}

/// The shots of each turn are replaced by those of `volley`.
fn shooting(board: &Board, volley: impl Fn(&mut Game) -> [Option<Shot>; 3]) -> Bearing {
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
fn in_turn(board: &Board, order: [usize; 3]) -> Bearing {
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

/// An enemy as an archer sees it.
#[derive(Clone, Copy)]
struct Enemy {
    up: i32,
    right: i32,
    distance: i32,
    range: i32,
    rows: i32,
}

/// Archers aim at the enemy with the lowest key; one without a key is out of range.
fn aiming(board: &Board, key: impl Fn(Enemy) -> Option<[i32; 2]>) -> Bearing {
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

fn reaching(board: &Board, in_range: fn(Enemy) -> bool) -> Bearing {
    aiming(board, |enemy| in_range(enemy).then_some([enemy.distance, enemy.right]))
}

fn preferring(board: &Board, key: fn(Enemy) -> [i32; 2]) -> Bearing {
    aiming(board, |enemy| (enemy.distance <= enemy.range).then(|| key(enemy)))
}
