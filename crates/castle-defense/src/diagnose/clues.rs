//! Whether an input puts a rule to the test.

use gridwalk::Dir;
use puzzle_harness::check::Clue;

use super::what_if::{
    Leftover, aiming, in_turn, kills, moving, placing, playing, preferring, reaching, searching,
};
use crate::Board;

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
        turn.board[if pos.row == 0 { pos + Dir::DOWN } else { pos }]
    })),
    Clue::what_if("advance", "enemies stayed at the wall", |b| moving(b, |turn, pos| turn.board[pos] || turn.escaped.contains(&pos))),
    Clue::what_if("advance", "the bottom row never changed", |b| moving(b, |turn, pos| {
        if turn.board.contains(pos + Dir::DOWN) { turn.board[pos] } else { turn.escaped.contains(&pos) }
    })),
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
    Clue::what_if("nearest", "a search began with the last one's queue", |b| searching(b, Leftover::Queue)),
    Clue::what_if("nearest", "a search kept the last archer's marks", |b| searching(b, Leftover::Marks)),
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
