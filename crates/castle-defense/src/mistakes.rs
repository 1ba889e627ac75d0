//! What people do in place of the rules. A function that is given the `right` value gives it back,
//! unless one of its mistakes is being made.

use std::collections::VecDeque;

use gridwalk::{Dir, Grid, Pos};
use puzzle_rules::{Context, Rule};

use crate::rules::*;
use crate::{Board, Placement};

pub(crate) const RANGE: Rule = Rule::new(
    "range: An archer reaches every enemy whose row distance plus column distance is at most D.",
    "< for <=; counting only rows; a search that stops after N steps; a negative index when D > N",
);
pub(crate) const NEAREST: Rule = Rule::new(
    "nearest: An archer aims at the nearest enemy in range; distance counts before row or column.",
    "sorting by row or column first; a BFS queue or marks left over from the last archer",
);
pub(crate) const LEFTMOST: Rule = Rule::new(
    "leftmost: Of equally near enemies, an archer aims at the one in the leftmost column.",
    "keeping the first or last one found in a scan by rows; BFS moves not in the order left, up, \
     right",
);
pub(crate) const SIMULTANEOUS: Rule = Rule::new(
    "simultaneous: All three archers aim before anyone is removed, and a shared target counts \
     once.",
    "removing an enemy as soon as one archer has aimed; adding 1 for every shot",
);
pub(crate) const ADVANCE: Rule = Rule::new(
    "advance: After the shots, every enemy moves down one row, until the board is empty.",
    "not clearing the top row; shifting in the wrong order; too few turns; stopping on a turn \
     without kills",
);
pub(crate) const PLACEMENT: Rule = Rule::new(
    "placement: Every choice of three different columns is played, each on a fresh copy of the \
     board.",
    "not restoring the board or the count; a shallow copy; a loop that misses a column",
);
pub(crate) const SHAPE: Rule = Rule::new(
    "shape: The board has N rows and M columns, and they may differ.",
    "N written for M, or the reverse, in a loop, a bounds check or the archers' columns",
);
pub(crate) const SIZE: Rule = Rule::new(
    "size: The board can be 15 by 15, with up to 225 enemies and D up to 10.",
    "a BFS that does not mark cells as it queues them; an array that is too small",
);

/// Whether a placement is never played.
pub(crate) fn skips([left, _, right]: Placement, board: &Board, cx: &Context) -> bool {
    let (rows, cols) = (board.enemies.rows(), board.enemies.cols());
    let skipped = [
        ("only-first-placement: only the first placement were played", right > 2),
        ("only-last-placement: only the last placement counted", left < cols - 3),
        ("first-column-unused: no archer stood in the first column", left == 0),
        ("last-column-unused: no archer stood in the last column", right == cols - 1),
        ("side-by-side: archers always stood side by side", right > left + 2),
    ];
    let past_n = [("first-n-columns: archers stood only in the first N columns", right >= rows)];
    cx.decide(SHAPE, cx.decide(PLACEMENT, false, skipped), past_n)
}

pub(crate) fn last_turn(right: usize, board: &Board, cx: &Context) -> usize {
    let last =
        cx.decide(ADVANCE, right, [("one-turn-fewer: the game were one turn shorter", right - 1)]);
    let capped = last.min(board.enemies.cols());
    cx.decide(SHAPE, last, [("m-turns: the game lasted at most M turns", capped)])
}

/// An enemy, as an archer sees it.
#[derive(Clone, Copy)]
struct Sight {
    up: i64,
    right: i64,
}

impl Sight {
    fn new(post: Pos, enemy: Pos) -> Self {
        Self { up: (post.row - enemy.row).into(), right: (enemy.col - post.col).into() }
    }

    fn distance(self) -> i64 {
        self.up + self.right.abs()
    }

    fn squared(self) -> i64 {
        self.up.pow(2) + self.right.pow(2)
    }
}

/// Whether an archer with this range reaches an enemy.
type Reach = fn(Sight, i64) -> bool;
/// The enemy with the lowest is shot.
type Rank = fn(Sight) -> [i64; 2];

const REACHES: [(&str, Reach); 8] = [
    ("range-one-less: archers reached one cell less", |enemy, range| enemy.distance() < range),
    ("range-one-more: archers reached one cell more", |enemy, range| enemy.distance() <= range + 1),
    ("only-rows-count: only rows counted towards the range", |enemy, range| enemy.up <= range),
    ("only-straight-ahead: archers shot only straight ahead", |enemy, range| {
        enemy.up <= range && enemy.right == 0
    }),
    ("square-range: the range were a square and not a diamond", |enemy, range| {
        enemy.up <= range && enemy.right.abs() < range
    }),
    ("short-to-the-left: archers reached one cell less to the left", |enemy, range| {
        enemy.distance() + i64::from(enemy.right < 0) <= range
    }),
    ("short-to-the-right: archers reached one cell less to the right", |enemy, range| {
        enemy.distance() + i64::from(enemy.right > 0) <= range
    }),
    ("straight-line: distance were measured in a straight line", |enemy, range| {
        enemy.squared() <= range.saturating_pow(2)
    }),
];
const NEARNESS: [(&str, Rank); 5] = [
    ("row-first: the nearest row came before distance", |enemy| [enemy.up, 0]),
    ("row-then-distance: the nearest row came first, then distance", |enemy| {
        [enemy.up, enemy.distance()]
    }),
    ("column-first: the leftmost column came before distance", |enemy| [enemy.right, enemy.up]),
    ("own-column-first: the archer's own column came before distance", |enemy| {
        [enemy.right.abs(), enemy.up]
    }),
    ("farthest: the farthest enemy were shot", |enemy| [-enemy.distance(), 0]),
];
const TIES: [(&str, Rank); 4] = [
    ("tie-to-rightmost: a tie went to the rightmost", |enemy| [-enemy.right, 0]),
    ("tie-to-nearest-row: a tie went to the nearest row", |enemy| [enemy.up, enemy.right]),
    ("tie-to-nearest-row-then-right: a tie went to the nearest row, then the right", |enemy| {
        [enemy.up, -enemy.right]
    }),
    ("tie-to-farthest-row: a tie went to the farthest row", |enemy| [-enemy.up, enemy.right]),
];
const ORDERS: [(&str, [usize; 3]); 2] = [
    ("in-turn-from-left: archers shot in turn from the left", [0, 1, 2]),
    ("in-turn-from-right: archers shot in turn from the right", [2, 1, 0]),
];

/// What an archer has in place of each part of its aim, where that part is mistaken.
struct Aim {
    range: Option<u32>,
    reach: Option<Reach>,
    nearness: Option<Rank>,
    tie: Option<Rank>,
}

impl Aim {
    fn new(board: &Board, cx: &Context) -> Self {
        let capped = board.range.min(board.enemies.rows() as u32);
        let range = made(RANGE, [("range-at-most-n: the range were at most N", capped)], cx);
        let reach = made(RANGE, REACHES, cx);
        // Whoever measures the range in a straight line measures nearness so too.
        let squared: Rank = |enemy| [enemy.squared(), 0];
        let nearness =
            made(RANGE, [("straight-line", squared)], cx).or(made(NEAREST, NEARNESS, cx));
        Self { range, reach, nearness, tie: made(LEFTMOST, TIES, cx) }
    }

    fn is_right(&self) -> bool {
        self.range.is_none() && self.reach.is_none() && self.nearness.or(self.tie).is_none()
    }

    /// Which of the `enemies` the archer below `col` shoots.
    fn target(&self, board: &Board, col: usize, enemies: &[Pos]) -> Option<Pos> {
        let range = self.range.unwrap_or(board.range).into();
        let post = board.post(col);
        let mut best = None;
        for &pos in enemies {
            let enemy = Sight::new(post, pos);
            if self.reach.map_or(enemy.distance() <= range, |reach| reach(enemy, range)) {
                let nearness = self.nearness.map_or([enemy.distance(), 0], |rank| rank(enemy));
                let tie = self.tie.map_or([enemy.right, 0], |rank| rank(enemy));
                if best.is_none_or(|(lowest, _)| (nearness, tie) < lowest) {
                    best = Some(((nearness, tie), pos));
                }
            }
        }
        best.map(|(_, pos)| pos)
    }
}

pub(crate) fn targets(
    right: [Option<Pos>; 3],
    board: &Board,
    state: &State,
    cx: &Context,
) -> [Option<Pos>; 3] {
    let order = made(SIMULTANEOUS, ORDERS, cx);
    let aim = Aim::new(board, cx);
    let keeps_marks = cx.errs(NEAREST, "stale-marks: a search kept the last archer's marks");
    if cx.errs(NEAREST, "stale-queue: a search began with the last one's queue") || keeps_marks {
        return stale_search(board, state, keeps_marks);
    }
    if order.is_none() && aim.is_right() {
        return right;
    }
    let mut standing: Vec<_> = state.enemies.find_all(|&enemy| enemy).collect();
    let mut targets = [None; 3];
    for archer in order.unwrap_or([0, 1, 2]) {
        targets[archer] = aim.target(board, state.archers[archer], &standing);
        // Archers who shoot in turn each remove their target before the next aims.
        if order.is_some() {
            standing.retain(|&enemy| Some(enemy) != targets[archer]);
        }
    }
    targets
}

/// The targets of archers who each search left, up and right, and leave to the next either their
/// marks or else their queue.
fn stale_search(board: &Board, state: &State, keeps_marks: bool) -> [Option<Pos>; 3] {
    let mut queue = VecDeque::new();
    let mut is_marked = state.enemies.map(|_| false);
    state.archers.map(|col| {
        if keeps_marks {
            queue.clear();
        } else {
            is_marked.fill(false);
        }
        let post = board.post(col);
        queue.push_back(post + Dir::UP);
        while let Some(pos) = queue.pop_front() {
            if is_marked.get(pos) == Some(&false) && post.manhattan(pos) <= board.range {
                if state.enemies[pos] {
                    return Some(pos);
                }
                is_marked[pos] = true;
                queue.extend([Dir::LEFT, Dir::UP, Dir::RIGHT].map(|dir| pos + dir));
            }
        }
        None
    })
}

/// The value of that one of `mistakes` which is being made, if any is.
fn made<T, const N: usize>(
    rule: Rule,
    mistakes: [(&'static str, T); N],
    cx: &Context,
) -> Option<T> {
    cx.decide(rule, None, mistakes.map(|(id, value)| (id, Some(value))))
}

/// Where the enemies stand after they have moved from where they were `before`.
pub(crate) fn advanced(right: Grid<bool>, before: &Grid<bool>, cx: &Context) -> Grid<bool> {
    let mut enemies = right;
    let bottom = before.rows() - 1;
    let frozen_rows = [
        ("top-row-kept: the top row were never cleared", 0),
        ("bottom-row-frozen: the bottom row never changed", bottom),
    ];
    if let Some(row) = made(ADVANCE, frozen_rows, cx) {
        enemies.row_mut(row).copy_from_slice(before.row(row));
    }
    if cx.errs(ADVANCE, "stay-at-wall: enemies stayed at the wall") {
        for (cell, stays) in enemies.row_mut(bottom).iter_mut().zip(before.row(bottom)) {
            *cell |= stays;
        }
    }
    enemies
}

pub(crate) fn after_turn(state: &mut State, turn: &Turn, cx: &Context) {
    if cx.errs(ADVANCE, "stops-without-kill: a turn without kills ended the game")
        && turn.targets == [None; 3]
    {
        state.enemies.fill(false);
    }
}
