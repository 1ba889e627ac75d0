//! What people do in place of the rules, and the situations that show it. A function that is given
//! the `right` value gives it back, unless one of its mistakes is being made.

use gridwalk::{Dir, Pos};
use puzzle_rules::{Context, Rule};

use crate::rules::*;

pub(crate) const STEP: Rule = Rule::new(
    "step: An order moves the robot one cell, unless that would take it off the board.",
    "no test for the edge; a negative index",
);
pub(crate) const PICK_UP: Rule = Rule::new(
    "pick-up: The robot takes all the gems from a cell that it steps onto.",
    "not emptying the cell",
);

pub(crate) fn step(right: Pos, state: &State, dir: Dir, cx: &Context) -> Pos {
    let wrapped = state.gems.wrap(state.robot + dir);
    cx.decide(STEP, right, [("wraps-around: a step over the edge came in opposite", wrapped)])
}
