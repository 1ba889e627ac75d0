//! What people do in place of the rules, and the situations that show it. A function that is given
//! the `right` value gives it back, unless one of its mistakes is being made.

use gridwalk::{Dir, Pos};
use puzzle_rules::Context;

use crate::rules::*;

// The ids by which reports name the rules.
pub(crate) const ENTRY: &str = "entry";
pub(crate) const ROLL: &str = "roll";
pub(crate) const EXIT_TURN: &str = "exit-turn";
pub(crate) const OVERFLOW: &str = "overflow";
pub(crate) const SPIRIT: &str = "spirit";
pub(crate) const SIZE: &str = "size";

pub(crate) fn note_case(case: &Exploration, cx: &Context) {
    cx.note(SIZE, "large-forest", case.rows.max(case.cols) >= 30);
    cx.note(SIZE, "many-golems", case.arrivals.len() >= 100);
}

pub(crate) fn start_row(right: i32, cx: &Context) -> i32 {
    cx.decide(ENTRY, right, [("starts-on-row-0", right + 1), ("starts-on-row-1", right + 2)])
}

pub(crate) fn note_route(route: &[Pos], cx: &Context) {
    let steps = || route.windows(2).map(|step| step[1] - step[0]);
    let rolls_from =
        || route.windows(2).filter(|step| step[0].col != step[1].col).map(|step| step[0]);
    cx.note_if(ENTRY, "rolls-at-once", || rolls_from().any(|pos| pos.row == START_ROW));
    cx.note_if(ENTRY, "rolls-above", || rolls_from().any(|pos| pos.row < 0));
    cx.note_if(ROLL, "falls-after-rolling", || {
        // The first step south after one aside belongs to the roll.
        let from_first_roll: Vec<_> = steps().skip_while(|&step| step == SOUTH).collect();
        from_first_roll.windows(2).any(|pair| pair == [SOUTH, SOUTH])
    });
    cx.measure(ROLL, "rolls", rolls_from().count());
}

pub(crate) fn note_roll(side: Option<Dir>, forest: &Forest, centre: Pos, cx: &Context) {
    cx.note_if(ROLL, "west-half-free", || side == Some(EAST) && forest.has_room(centre + WEST));
    cx.note_if(ROLL, "both-sides-free", || side == Some(WEST) && forest.can_roll(centre, EAST));
}

pub(crate) fn side_to_roll(
    right: Option<Dir>,
    forest: &Forest,
    centre: Pos,
    cx: &Context,
) -> Option<Dir> {
    let first_rows =
        [("no-roll-at-once", START_ROW + 1), ("no-roll-above", 0), ("no-roll-until-inside", 1)];
    if centre.row < cx.decide(ENTRY, START_ROW, first_rows) {
        None
    } else if cx.errs(ROLL, "east-first") {
        [EAST, WEST].into_iter().find(|&side| forest.can_roll(centre, side))
    } else if cx.errs(ROLL, "only-end-checked") {
        [WEST, EAST].into_iter().find(|&side| forest.has_room(centre + side + SOUTH))
    } else if cx.errs(ROLL, "east-not-tried") && forest.has_room(centre + WEST) {
        right.filter(|&side| side == WEST)
    } else {
        right
    }
}

pub(crate) fn exit(right: Dir, before: Dir, cx: &Context) -> Dir {
    let wrong = [
        ("exit-fixed", before),
        ("exit-turns-backwards", -right),
        ("exit-always-clockwise", before.turn_right()),
        ("exit-always-anticlockwise", before.turn_left()),
    ];
    cx.decide(EXIT_TURN, right, wrong)
}

pub(crate) fn sticks_out(right: bool, top: i32, cx: &Context) -> bool {
    cx.decide(OVERFLOW, right, [("arm-may-stick-out", top < -1), ("top-row-too-high", top < 1)])
}

/// Whether a spirit takes a step from one cell to the next.
type MayStep<'a> = &'a dyn Fn(Pos, Pos) -> bool;

pub(crate) fn reach(right: Vec<Pos>, forest: &Forest, golem: Golem, cx: &Context) -> Vec<Pos> {
    let is_within = |from, to| forest.owner(from) == forest.owner(to);
    let never_north: MayStep = &|from, to| forest.may_walk(from, to) && to.row >= from.row;
    let only_first_exit: MayStep = &|from, to| is_within(from, to) || from == golem.exit();
    let exit_to_exit: MayStep =
        &|from, to| is_within(from, to) || (forest.is_exit(from) && forest.is_exit(to));
    let also_into_exits: MayStep = &|from, to| forest.may_walk(from, to) || forest.is_exit(to);
    let anywhere: MayStep = &|_, _| true;

    let row = southernmost(&right);
    let has_gained = row > southernmost(&golem.cells());
    let could_gain = row < forest.owners.rows() as i32;
    let differs = |may_step| southernmost(&forest.reach(golem.centre, may_step)) != row;
    cx.measure(SPIRIT, "cells-in-reach", right.len());
    cx.note_if(SPIRIT, "must-walk-north", || has_gained && differs(never_north));
    cx.note_if(SPIRIT, "second-exit-needed", || has_gained && differs(only_first_exit));
    cx.note_if(SPIRIT, "touches-without-exit", || could_gain && differs(anywhere));

    let wrong = [
        ("never-north", Some(never_north)),
        ("only-first-exit", Some(only_first_exit)),
        ("exit-to-exit", Some(exit_to_exit)),
        ("also-into-exits", Some(also_into_exits)),
        ("exits-ignored", Some(anywhere)),
    ];
    cx.decide(SPIRIT, None, wrong).map_or(right, |may_step| forest.reach(golem.centre, may_step))
}
