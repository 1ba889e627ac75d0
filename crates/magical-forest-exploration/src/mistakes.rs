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
    cx.decide(ENTRY, right, [("starts-on-row-0: a golem started one row too low, or had to fall a row before it could roll", right + 1), ("starts-on-row-1: a golem started with its centre on row 1", right + 2)])
}

pub(crate) fn side_to_roll(
    right: Option<Dir>,
    forest: &Forest,
    centre: Pos,
    cx: &Context,
) -> Option<Dir> {
    let first_rows = [
        ("no-roll-at-once: a golem could not roll from where it starts", START_ROW + 1),
        ("no-roll-above: a golem could not roll while its centre is above the forest", 0),
        ("no-roll-until-inside: a golem could not roll until all of it is in the forest", 1),
    ];
    if centre.row < cx.decide(ENTRY, START_ROW, first_rows) {
        None
    } else if cx.errs(ROLL, "east-first: a golem tried east before west") {
        [EAST, WEST].into_iter().find(|&side| forest.can_roll(centre, side))
    } else if cx.errs(ROLL, "only-end-checked: a roll needed room only where it ends") {
        [WEST, EAST].into_iter().find(|&side| forest.has_room(centre + side + SOUTH))
    } else if cx.errs(
        ROLL,
        "east-not-tried: a golem that can step west, but not then south, did not try east",
    ) && forest.has_room(centre + WEST)
    {
        right.filter(|&side| side == WEST)
    } else {
        right
    }
}

pub(crate) fn exit(right: Dir, before: Dir, cx: &Context) -> Dir {
    let wrong = [
        ("exit-fixed: the exit did not turn in a roll", before),
        ("exit-turns-backwards: the exit turned the other way", -right),
        ("exit-always-clockwise: the exit turned clockwise in every roll", before.turn_right()),
        (
            "exit-always-anticlockwise: the exit turned anticlockwise in every roll",
            before.turn_left(),
        ),
    ];
    cx.decide(EXIT_TURN, right, wrong)
}

pub(crate) fn sticks_out(right: bool, top: i32, cx: &Context) -> bool {
    cx.decide(
        OVERFLOW,
        right,
        [
            ("arm-may-stick-out: a golem could stay with its north arm above the forest", top < -1),
            ("top-row-too-high: a golem with its north arm on row 1 emptied the forest", top < 1),
        ],
    )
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
        ("never-north: a spirit never walked north", Some(NEVER_NORTH)),
        ("only-first-exit: a spirit used only the exit of its own golem", Some(ONLY_FIRST_EXIT)),
        (
            "exit-to-exit: a spirit could enter a golem only by that golem's exit",
            Some(EXIT_TO_EXIT),
        ),
        (
            "also-into-exits: a spirit could step onto another golem's exit from any cell",
            Some(ALSO_INTO_EXITS),
        ),
        ("exits-ignored: a spirit could leave a golem from any cell", Some(ANYWHERE)),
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
