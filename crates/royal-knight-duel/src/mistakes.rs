//! What people do in place of the rules. A function that is given the `right` value gives it back,
//! unless one of its mistakes is being made.

use gridwalk::{Dir, Rect};
use puzzle_rules::{Context, Rule};

use crate::rules::*;

pub(crate) const PUSH: Rule = Rule::new(
    "push: An order moves its knight one cell, and every knight that a moving one would overlap \
     moves too, once.",
    "a knight that enters the chain twice; h written for w; a grid of knights' numbers that is \
     stale, or is repainted in the wrong order",
);
pub(crate) const WALL: Rule = Rule::new(
    "wall: If any knight that would move meets a wall or the edge, none moves.",
    "moving knights while the chain is still being checked; checking only a corner; an edge that \
     is off by one",
);
pub(crate) const REMOVAL: Rule = Rule::new(
    "removal: A knight whose health falls to 0 or below is removed: it takes no orders, and blocks \
     nobody.",
    "no test of the ordered knight; leaving it in the grid of knights' numbers; < for <=",
);
pub(crate) const DAMAGE: Rule = Rule::new(
    "damage: Each knight that is pushed loses one health for each trap under the whole of its new \
     rectangle.",
    "counting before the move; counting only the new cells; hurting knights that did not move",
);
pub(crate) const MOVER_UNHURT: Rule = Rule::new(
    "mover-unhurt: The knight that is ordered loses no health, whatever it stands on.",
    "no test for it in the loop over the moved knights",
);

/// The knights who are `standing` are those that can be pushed.
pub(crate) fn before_push(
    standing: &mut Vec<usize>,
    knights: &[Knight],
    mover: usize,
    cx: &Context,
) {
    if cx.errs(REMOVAL, "removed-in-the-way: a removed knight were still in the way") {
        *standing = (0..knights.len()).filter(|&other| other != mover).collect();
    }
}

pub(crate) fn pushing_body(right: Rect, cx: &Context) -> Rect {
    let swapped = Rect::new(right.corner, right.cols, right.rows);
    let wrong = [("sides-swapped: a pushing knight's height and width were swapped", swapped)];
    cx.decide(PUSH, right, wrong)
}

/// One knight's push has added to the `earlier` knights of the `chain`. Any that it misses stay `standing`.
pub(crate) fn after_push(
    chain: &mut Vec<usize>,
    earlier: usize,
    standing: &mut Vec<usize>,
    cx: &Context,
) {
    let (all, is_movers) = (chain.len() - earlier, earlier == 1);
    let wrong = [
        ("one-at-a-time: a knight pushed only one of those in its way", all.min(1)),
        ("no-chain: a pushed knight pushed nobody", if is_movers { all } else { 0 }),
    ];
    standing.extend(chain.drain(earlier + cx.decide(PUSH, all, wrong)..));
    standing.sort_unstable();
}

pub(crate) fn blocks(right: bool, duel: &Duel, body: Rect, cx: &Context) -> bool {
    let board = duel.board.bounds();
    let short = Rect::new(board.corner, board.rows - 1, board.cols - 1);
    let wrong = [
        (
            "only-corner-checked: only a knight's top left cell were checked for walls and edges",
            duel.board.get(body.corner).is_none_or(|&cell| cell == WALL_CELL),
        ),
        (
            "walls-ignored: only the edges stopped a knight, and walls did not",
            !board.encloses(body),
        ),
        (
            "far-edges-too-near: the last row and the last column were off the board",
            right || !short.encloses(body),
        ),
    ];
    cx.decide(WALL, right, wrong)
}

/// The first knight of a chain that is blocked.
pub(crate) fn blocked(right: Option<usize>, mover: usize, cx: &Context) -> Option<usize> {
    let mistake = "only-mover-checked: only the ordered knight were checked for walls and edges";
    cx.decide(WALL, right, [(mistake, right.filter(|&by| by == mover))])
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
    let situation = "one-branch-free: one knight is blocked while another that is pushed is free";
    cx.note(WALL, situation, !loose_ends.is_empty());

    let hurt = |knight: &mut Knight| knight.lose(duel.traps.under(knight.body), cx);
    if cx.errs(WALL, "free-branch-moves: a pushed knight that is free moved, though one is blocked")
    {
        for knight in loose_ends {
            knights[knight].body = knights[knight].body.shifted(dir);
            hurt(&mut knights[knight]);
        }
    } else if cx.errs(DAMAGE, "hurt-though-blocked: pushed knights were hurt when nobody moves") {
        for &knight in &chain[1..] {
            hurt(&mut knights[knight]);
        }
    }
}

/// Which of the `count` knights are hurt.
pub(crate) fn hurt(right: Vec<usize>, mover: usize, count: usize, cx: &Context) -> Vec<usize> {
    let mut hurt = right;
    if cx.errs(DAMAGE, "bystanders-hurt: knights that did not move were hurt too") {
        hurt = (0..count).filter(|&knight| knight != mover).collect();
    }
    if cx.errs(MOVER_UNHURT, "mover-hurt: the ordered knight were hurt too") {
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
        ("one-for-all-traps: a knight lost 1 however many traps are under it", right.min(1)),
        ("only-new-traps: only the traps that a knight newly covers counted", new_traps),
        (
            "traps-before-the-move: traps were counted where a knight stood before",
            duel.traps.under(before),
        ),
    ];
    cx.decide(DAMAGE, right, wrong)
}

pub(crate) fn is_removed(right: bool, health: i32, cx: &Context) -> bool {
    let wrong = [
        ("alive-at-zero: a knight with exactly 0 health stayed", health < 0),
        ("alive-below-zero: a knight were removed only at exactly 0 health", health == 0),
    ];
    cx.decide(REMOVAL, right, wrong)
}
