//! What people do in place of the rules. A function that is given the `right` value gives it back,
//! unless one of its mistakes is being made.

use gridwalk::{Dir, Pos};
use puzzle_rules::{Choice, Context};

use crate::rules::*;

// The ids by which reports name the rules.
pub(crate) const ENTRY: &str = "entry";
pub(crate) const ROLL: &str = "roll";
pub(crate) const EXIT_TURN: &str = "exit-turn";
pub(crate) const OVERFLOW: &str = "overflow";
pub(crate) const SPIRIT: &str = "spirit";
pub(crate) const SIZE: &str = "size";

pub(crate) fn start_row(right: i32, cx: &Context) -> i32 {
    cx.decide(ENTRY, right, [("starts-on-row-0", right + 1), ("starts-on-row-1", right + 2)])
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

/// Whether the spirit of this golem takes a step from one cell to the next.
pub(crate) type MayStep = fn(&Forest, Golem, Pos, Pos) -> bool;

pub(crate) const NEVER_NORTH: MayStep =
    |forest, _, from, to| forest.may_walk(from, to) && to.row >= from.row;
pub(crate) const ONLY_FIRST_EXIT: MayStep =
    |forest, golem, from, to| forest.owner(from) == forest.owner(to) || from == golem.exit();
pub(crate) const ANYWHERE: MayStep = |_, _, _, _| true;
const EXIT_TO_EXIT: MayStep = |forest, _, from, to| {
    forest.owner(from) == forest.owner(to) || (forest.is_exit(from) && forest.is_exit(to))
};
const ALSO_INTO_EXITS: MayStep =
    |forest, _, from, to| forest.may_walk(from, to) || forest.is_exit(to);

pub(crate) fn reach(right: Vec<Pos>, forest: &Forest, golem: Golem, cx: &Context) -> Vec<Pos> {
    let wrong = [
        ("never-north", Some(NEVER_NORTH)),
        ("only-first-exit", Some(ONLY_FIRST_EXIT)),
        ("exit-to-exit", Some(EXIT_TO_EXIT)),
        ("also-into-exits", Some(ALSO_INTO_EXITS)),
        ("exits-ignored", Some(ANYWHERE)),
    ];
    cx.decide(SPIRIT, None, wrong).map_or(right, |may_step| reach_by(may_step, forest, golem))
}

pub(crate) fn reach_by(may_step: MayStep, forest: &Forest, golem: Golem) -> Vec<Pos> {
    forest.reach(golem.centre, |from, to| may_step(forest, golem, from, to))
}

/// A roll that is left out above the forest comes of having no rows for it there.
pub(crate) fn roll_from(centre: Pos) -> &'static Choice {
    if centre.row < 1 {
        &Choice { id: "roll", rules: &[None, Some(ENTRY), Some(ROLL)] }
    } else {
        &Choice { id: "roll", rules: &[Some(ROLL); 3] }
    }
}

/// Where a roll to each side would take a golem's `centre`, with room or without; and no roll.
pub(crate) fn rolls(centre: Pos, forest: &Forest) -> Vec<(Option<Pos>, [i32; 3])> {
    let roll = |side| {
        (
            Some(centre + side + SOUTH),
            [(!forest.can_roll(centre, side)).into(), 0, (side == EAST).into()],
        )
    };
    vec![roll(WEST), roll(EAST), (None, [0, 1, 0])]
}
