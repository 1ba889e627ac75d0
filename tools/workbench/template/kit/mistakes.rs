//! What people do in place of the rules, and the situations that show it. A function that is given
//! the `right` value gives it back, unless one of its mistakes is being made.

use gridwalk::{Dir, Pos};
use puzzle_rules::Context;

use crate::rules::*;

// The ids by which reports name the rules.
pub(crate) const STEP: &str = "step";
pub(crate) const PICK_UP: &str = "pick-up";
pub(crate) const SIZE: &str = "size";

pub(crate) fn step(right: Pos, state: &State, dir: Dir, cx: &Context) -> Pos {
    let wrapped = state.gems.wrap(state.robot + dir);
    cx.decide(
        STEP,
        right,
        [("wraps-around: a step over the edge came in on the far side", wrapped)],
    )
}
