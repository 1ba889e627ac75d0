//! An archer aims at the nearest enemy within distance D, the leftmost among equals.

use gridwalk::{Dir, Pos};
use puzzle_rules::Context;

use super::state::Game;
use crate::rule::{LEFTMOST, NEAREST, RANGE};

/// An enemy, as an archer sees it.
#[derive(Clone, Copy)]
struct Sight {
    up: i32,
    right: i32,
}

impl Sight {
    fn distance(self) -> i32 {
        self.up + self.right.abs()
    }

    fn squared(self) -> i32 {
        self.up.pow(2) + self.right.pow(2)
    }
}

/// How the archers of one turn aim.
pub(super) struct Habit {
    range: i32,
    reaches: fn(Sight, i32) -> bool,
    /// Of those in range, an archer picks the enemy with the lowest of these, and then of `tie`.
    nearness: fn(Sight) -> [i32; 2],
    tie: fn(Sight) -> [i32; 2],
    leftover: Option<Leftover>,
}

/// What a search may wrongly begin with.
#[derive(Clone, Copy)]
enum Leftover {
    Queue,
    Marks,
}

impl Habit {
    pub(super) fn of(game: &mut Game, cx: &Context) -> Self {
        game.marks.clear();
        let range = game.range;
        let mut habit = Self {
            range: cx.decide(
                RANGE,
                range,
                [
                    ("range-one-less", range - 1),
                    ("range-one-more", range + 1),
                    ("range-at-most-n", range.min(game.rows)),
                ],
            ),
            reaches: cx.decide(
                RANGE,
                |it, range| it.distance() <= range,
                [
                    ("only-rows-count", |it, range| it.up <= range),
                    ("only-straight-ahead", |it, range| it.up <= range && it.right == 0),
                    ("square-range", |it, range| it.up <= range && it.right.abs() < range),
                    ("short-to-the-left", |it, range| {
                        it.distance() + i32::from(it.right < 0) <= range
                    }),
                    ("short-to-the-right", |it, range| {
                        it.distance() + i32::from(it.right > 0) <= range
                    }),
                ],
            ),
            nearness: cx.decide(
                NEAREST,
                |it| [it.distance(), 0],
                [
                    ("row-first", |it| [it.up, 0]),
                    ("row-then-distance", |it| [it.up, it.distance()]),
                    ("column-first", |it| [it.right, it.up]),
                    ("own-column-first", |it| [it.right.abs(), it.up]),
                    ("farthest", |it| [-it.distance(), 0]),
                ],
            ),
            tie: cx.decide(
                LEFTMOST,
                |it| [it.right, 0],
                [
                    ("tie-to-rightmost", |it| [-it.right, 0]),
                    ("tie-to-nearest-row", |it| [it.up, it.right]),
                    ("tie-to-nearest-row-then-right", |it| [it.up, -it.right]),
                    ("tie-to-farthest-row", |it| [-it.up, it.right]),
                ],
            ),
            leftover: cx.decide(
                NEAREST,
                None,
                [("stale-queue", Some(Leftover::Queue)), ("stale-marks", Some(Leftover::Marks))],
            ),
        };
        if cx.errs(RANGE, "straight-line") {
            habit.reaches = |it, range| it.squared() <= range.pow(2);
            habit.nearness = |it| [it.squared(), 0];
        }
        habit
    }

    /// The target of `archer`, if anyone is in range.
    pub(super) fn aim(&self, game: &mut Game, archer: usize, cx: &Context) -> Option<Pos> {
        let post = game.post(archer);
        if let Some(leftover) = self.leftover {
            return search(game, post, leftover);
        }
        let sight = |enemy: &Pos| Sight { up: post.row - enemy.row, right: enemy.col - post.col };
        let in_range =
            || game.enemies.iter().filter(|enemy| (self.reaches)(sight(enemy), self.range));
        let target = in_range()
            .min_by_key(|enemy| ((self.nearness)(sight(enemy)), (self.tie)(sight(enemy))))?;

        let is_as_near = |enemy: &&Pos| sight(enemy).distance() == sight(target).distance();
        cx.note_if(NEAREST, "nearer-and-farther", || !in_range().all(|enemy| is_as_near(&enemy)));
        cx.note_if(LEFTMOST, "tie", || in_range().filter(is_as_near).count() > 1);
        Some(*target)
    }
}

/// The first enemy of a search that goes left, up and right, and does not start clean.
fn search(game: &mut Game, post: Pos, leftover: Leftover) -> Option<Pos> {
    match leftover {
        Leftover::Queue => game.marks.clear(),
        Leftover::Marks => game.queue.clear(),
    }
    game.queue.push_back(post + Dir::UP);
    while let Some(pos) = game.queue.pop_front() {
        let is_inside = pos.row >= 0 && (0..game.cols).contains(&pos.col);
        if !is_inside || post.manhattan(pos) > game.range as u32 || game.marks.contains(&pos) {
            continue;
        } else if game.enemies.contains(&pos) {
            return Some(pos);
        }
        game.marks.push(pos);
        game.queue.extend([Dir::LEFT, Dir::UP, Dir::RIGHT].map(|dir| pos + dir));
    }
    None
}
