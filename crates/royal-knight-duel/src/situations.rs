//! The situations in which a wrong program shows itself, where they take more than a line to find.

use gridwalk::Rect;
use puzzle_rules::{Context, SIZE};

use crate::mistakes::{MOVER_UNHURT, PUSH, REMOVAL};
use crate::rules::*;

pub(crate) fn note_case(duel: &Duel, cx: &Context) {
    cx.note(SIZE, "large-board: L is 20 or more", duel.board.rows() >= 20);
    cx.note(SIZE, "many-knights: there are 15 knights or more", duel.knights.len() >= 15);
}

/// Notes whom the `pusher` meets `ahead` of it, before they join the `chain`.
pub(crate) fn note_push(
    knights: &[Knight],
    pusher: usize,
    ahead: Rect,
    chain: &[usize],
    cx: &Context,
) {
    let is_ahead = |&other: &usize| other != pusher && knights[other].body.overlaps(ahead);
    let (removed, met): (Vec<_>, Vec<_>) =
        (0..knights.len()).filter(is_ahead).partition(|&other| knights[other].is_removed);
    let situation = "onto-removed: a knight moves to where a removed one stood";
    cx.note(REMOVAL, situation, !removed.is_empty());

    let (is_pushed, meets_any) = (pusher != chain[0], !met.is_empty());
    let is_in_chain = met.iter().any(|other| chain.contains(other));
    cx.note(PUSH, "pushes: a knight has another in its way", meets_any);
    cx.note(PUSH, "pushes-on: a pushed knight pushes another", is_pushed && meets_any);
    cx.note(PUSH, "pushes-several: one knight pushes several at once", met.len() > 1);
    cx.note(PUSH, "pushed-by-two: two knights push the same one", is_in_chain);
}

pub(crate) fn note_mover(duel: &Duel, body: Rect, cx: &Context) {
    let traps = duel.traps.under(body);
    cx.note(MOVER_UNHURT, "mover-on-trap: the ordered knight lands on a trap", traps > 0);
}
