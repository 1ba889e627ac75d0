//! What people do in place of the rules, and the situations that show it. A function that is given
//! the `right` value gives it back, unless one of its mistakes is being made.

use gridwalk::{Dir, Rect};
use puzzle_rules::Context;

use crate::rules::*;

pub(crate) fn pushing_body(right: Rect, cx: &Context) -> Rect {
    cx.decide(PUSH, right, [("sides-swapped", Rect::new(right.corner, right.cols, right.rows))])
}

/// The knights that one knight adds to the chain.
pub(crate) fn pushed(mut right: Vec<usize>, is_by_mover: bool, cx: &Context) -> Vec<usize> {
    let all = right.len();
    let wrong = [("one-at-a-time", 1), ("no-chain", if is_by_mover { all } else { 0 })];
    right.truncate(cx.decide(PUSH, all, wrong));
    right
}

pub(crate) fn blocks(right: bool, duel: &Duel, body: Rect, cx: &Context) -> bool {
    let board = duel.board.bounds();
    let short = Rect::new(board.corner, board.rows - 1, board.cols - 1);
    let wrong = [
        ("only-corner-checked", duel.board.get(body.corner).is_none_or(|&cell| cell == BRICK)),
        ("walls-ignored", !board.encloses(body)),
        ("far-edges-too-near", right || !short.encloses(body)),
    ];
    cx.decide(WALL, right, wrong)
}

pub(crate) fn blocked(mut right: Vec<usize>, mover: usize, cx: &Context) -> Vec<usize> {
    right.retain(|&knight| knight == mover || !cx.errs(WALL, "only-mover-checked"));
    right
}

/// By the rules, nothing happens once a knight of the `chain` is blocked.
pub(crate) fn after_block(
    duel: &Duel,
    knights: &mut [Knight],
    chain: &[usize],
    blocked: &[usize],
    dir: Dir,
    cx: &Context,
) {
    let is_loose_end = |&knight: &usize| {
        let ahead = knights[knight].body.shifted(dir);
        let pushes = |&other: &usize| other != knight && ahead.overlaps(knights[other].body);
        !blocked.contains(&knight) && !chain.iter().any(pushes)
    };
    let loose_ends: Vec<_> = chain.iter().copied().filter(is_loose_end).collect();
    cx.note(WALL, "pushed-is-blocked", blocked[0] != chain[0]);
    cx.note(WALL, "one-branch-free", !loose_ends.is_empty());

    if cx.errs(WALL, "free-branch-moves") {
        for knight in loose_ends {
            knights[knight].body = knights[knight].body.shifted(dir);
            duel.hurt(&mut knights[knight], dir, cx);
        }
    } else if cx.errs(DAMAGE, "hurt-though-blocked") {
        for &knight in &chain[1..] {
            duel.hurt(&mut knights[knight], Dir::new(0, 0), cx);
        }
    }
}

/// Which of the `count` knights are hurt.
pub(crate) fn hurt(right: Vec<usize>, mover: usize, count: usize, cx: &Context) -> Vec<usize> {
    let mut hurt = right;
    if cx.errs(DAMAGE, "bystanders-hurt") {
        hurt = (0..count).filter(|&knight| knight != mover).collect();
    }
    if cx.errs(MOVER_UNHURT, "mover-hurt") {
        hurt.insert(0, mover);
    }
    hurt
}

/// What a knight loses that has moved by `dir` to `body`.
pub(crate) fn damage(right: i32, duel: &Duel, body: Rect, dir: Dir, cx: &Context) -> i32 {
    let before = body.shifted(-dir);
    let new_cells = body.cells().filter(|&pos| !before.contains(pos));
    let new_traps = new_cells.filter(|&pos| duel.board.get(pos) == Some(&TRAP)).count() as i32;
    let wrong = [
        ("one-for-all-traps", right.min(1)),
        ("only-new-traps", new_traps),
        ("traps-before-the-move", duel.count(TRAP, before)),
    ];
    cx.decide(DAMAGE, right, wrong)
}

pub(crate) fn is_removed(right: bool, health: i32, cx: &Context) -> bool {
    cx.decide(REMOVAL, right, [("alive-at-zero", health < 0), ("alive-below-zero", health == 0)])
}
