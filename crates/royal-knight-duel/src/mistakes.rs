//! What people do in place of the rules. A function that is given the `right` value gives it back,
//! unless one of its mistakes is being made.

use gridwalk::{Dir, Rect};
use puzzle_rules::Context;

use crate::rules::*;

// The ids by which reports name the rules.
pub(crate) const PUSH: &str = "push";
pub(crate) const WALL: &str = "wall";
pub(crate) const REMOVAL: &str = "removal";
pub(crate) const DAMAGE: &str = "damage";
pub(crate) const MOVER_UNHURT: &str = "mover-unhurt";
pub(crate) const SIZE: &str = "size";
pub(crate) const ANSWER: &str = "answer";

pub(crate) fn pushing_body(right: Rect, cx: &Context) -> Rect {
    cx.decide(PUSH, right, [("sides-swapped", Rect::new(right.corner, right.cols, right.rows))])
}

/// Whether a knight that another would overlap is there to be pushed.
pub(crate) fn is_in_the_way(right: bool, cx: &Context) -> bool {
    cx.note(REMOVAL, "onto-removed", !right);
    right || cx.errs(REMOVAL, "removed-in-the-way")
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
        ("only-corner-checked", duel.board.get(body.corner).is_none_or(|&cell| cell == WALL_CELL)),
        ("walls-ignored", !board.encloses(body)),
        ("far-edges-too-near", right || !short.encloses(body)),
    ];
    cx.decide(WALL, right, wrong)
}

/// The first knight of a chain that is blocked.
pub(crate) fn blocked(right: Option<usize>, mover: usize, cx: &Context) -> Option<usize> {
    right.filter(|&by| by == mover || !cx.errs(WALL, "only-mover-checked"))
}

/// By the rules, nothing happens once a knight of the `chain` is blocked.
pub(crate) fn after_block(
    duel: &Duel,
    knights: &mut [Knight],
    chain: &[usize],
    dir: Dir,
    cx: &Context,
) {
    let is_loose_end = |&knight: &usize| {
        let ahead = knights[knight].body.shifted(dir);
        let pushes = |&other: &usize| other != knight && ahead.overlaps(knights[other].body);
        !duel.blocks(ahead, cx) && !chain.iter().any(pushes)
    };
    let loose_ends: Vec<_> = chain.iter().copied().filter(is_loose_end).collect();
    cx.note(WALL, "one-branch-free", !loose_ends.is_empty());

    let hurt = |knight: &mut Knight| knight.lose(duel.count(TRAP_CELL, knight.body), cx);
    if cx.errs(WALL, "free-branch-moves") {
        for knight in loose_ends {
            knights[knight].body = knights[knight].body.shifted(dir);
            hurt(&mut knights[knight]);
        }
    } else if cx.errs(DAMAGE, "hurt-though-blocked") {
        for &knight in &chain[1..] {
            hurt(&mut knights[knight]);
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
    let new_traps = new_cells.filter(|&pos| duel.board.get(pos) == Some(&TRAP_CELL)).count() as i32;
    let wrong = [
        ("one-for-all-traps", right.min(1)),
        ("only-new-traps", new_traps),
        ("traps-before-the-move", duel.count(TRAP_CELL, before)),
    ];
    cx.decide(DAMAGE, right, wrong)
}

pub(crate) fn is_removed(right: bool, health: i32, cx: &Context) -> bool {
    cx.decide(REMOVAL, right, [("alive-at-zero", health < 0), ("alive-below-zero", health == 0)])
}
