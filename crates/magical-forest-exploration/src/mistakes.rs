//! What people do in place of the rules. A function that is given the `right` value gives it back,
//! unless one of its mistakes is being made.

use gridwalk::{Dir, Pos, explore};
use puzzle_rules::{Choice, Context, Criterion, Rule};

use crate::rules::*;

pub(crate) const ENTRY: Rule = Rule::new(
    "entry: A golem starts wholly above the forest, with its centre on row -1, and can already \
     roll there.",
    "fewer than three spare rows above the forest; starting a row too low; a bounds test that \
     takes the north for a wall; a negative index",
);
pub(crate) const ROLL: Rule = Rule::new(
    "roll: A golem repeats the first of these that it can: south; west and then south; east and \
     then south. A roll needs room for both of its steps.",
    "one loop for each direction, one after another; not trying east when only the first step west \
     is free; a cell missing from the test",
);
pub(crate) const EXIT_TURN: Rule = Rule::new(
    "exit-turn: The exit turns anticlockwise in a roll to the west, and clockwise in a roll to the \
     east.",
    "the two turns swapped; a negative remainder; turning for a roll that is not made",
);
pub(crate) const OVERFLOW: Rule = Rule::new(
    "overflow: If any of a golem is above row 1 when it stops, the forest is emptied, and that \
     golem scores nothing.",
    "testing the centre and not the north arm; exits that are not cleared; a new grid of another \
     size",
);
pub(crate) const SPIRIT: Rule = Rule::new(
    "spirit: A spirit walks in four directions within a golem, and from its exit onto any \
     neighbouring cell of another. It scores the southernmost row that it can reach.",
    "keeping kinds of cell in place of golems' numbers; never walking north; a remembered depth \
     that later golems make stale",
);

pub(crate) fn start_row(right: i32, cx: &Context) -> i32 {
    let wrong = [
        ("starts-on-row-0: a golem started a row too low, or could not roll at once", right + 1),
        ("starts-on-row-1: a golem started with its centre on row 1", right + 2),
    ];
    cx.decide(ENTRY, right, wrong)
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
    } else if cx.errs(ROLL, "east-not-tried: a golem that can step west never tried east")
        && forest.has_room(centre + WEST)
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
        ("exit-always-anticlockwise: the exit always turned anticlockwise", before.turn_left()),
    ];
    cx.decide(EXIT_TURN, right, wrong)
}

pub(crate) fn sticks_out(right: bool, top: i32, cx: &Context) -> bool {
    let wrong = [
        ("arm-may-stick-out: a golem could stay with its north arm above the forest", top < -1),
        ("top-row-too-high: a golem with its north arm on row 1 emptied the forest", top < 1),
    ];
    cx.decide(OVERFLOW, right, wrong)
}

/// Whether the spirit of this golem takes a step from one cell to the next.
pub(crate) type MayStep = fn(&Forest, Golem, Pos, Pos) -> bool;

pub(crate) const NEVER_NORTH: MayStep =
    |forest, _, from, to| may_walk(forest, from, to) && to.row >= from.row;
pub(crate) const ONLY_FIRST_EXIT: MayStep =
    |forest, golem, from, to| forest.owner(from) == forest.owner(to) || from == golem.exit();
pub(crate) const ANYWHERE: MayStep = |_, _, _, _| true;
const EXIT_TO_EXIT: MayStep = |forest, _, from, to| {
    forest.owner(from) == forest.owner(to) || (is_exit(forest, from) && is_exit(forest, to))
};
const ALSO_INTO_EXITS: MayStep =
    |forest, _, from, to| may_walk(forest, from, to) || is_exit(forest, to);

/// The rule, cell by cell.
fn may_walk(forest: &Forest, from: Pos, to: Pos) -> bool {
    forest.owner(from) == forest.owner(to) || is_exit(forest, from)
}

fn is_exit(forest: &Forest, pos: Pos) -> bool {
    forest.owner(pos).is_some_and(|owner| forest.golems[owner].exit() == pos)
}

pub(crate) fn reach(right: Vec<Pos>, forest: &Forest, golem: Golem, cx: &Context) -> Vec<Pos> {
    let wrong = [
        ("never-north: a spirit never walked north", Some(NEVER_NORTH)),
        ("only-first-exit: a spirit used only the exit of its own golem", Some(ONLY_FIRST_EXIT)),
        ("exit-to-exit: a spirit could enter a golem only by its exit", Some(EXIT_TO_EXIT)),
        ("also-into-exits: a spirit could enter any exit from any cell", Some(ALSO_INTO_EXITS)),
        ("exits-ignored: a spirit could leave a golem from any cell", Some(ANYWHERE)),
    ];
    cx.decide(SPIRIT, None, wrong).map_or(right, |may_step| reach_by(may_step, forest, golem))
}

pub(crate) fn reach_by(may_step: MayStep, forest: &Forest, golem: Golem) -> Vec<Pos> {
    let search = explore([golem.centre]).on(&forest.owners).bfs(|&from, next| {
        let steps = ARMS.into_iter().map(|dir| from + dir).filter(|&to| forest.owner(to).is_some());
        steps.filter(|&to| may_step(forest, golem, from, to)).for_each(|to| next.push(to));
    });
    search.reached().map(|(pos, _)| pos).collect()
}

/// A roll that is left out above the forest comes of having no rows for it there.
pub(crate) fn roll_from(centre: Pos) -> &'static Choice {
    const LABEL: &str = "roll: the end of a golem's roll";
    const ROOM: &str = "a roll needs room for its step aside and for its step south";
    const MUST: &str =
        "a golem that cannot go south rolls whenever it has room, above the forest too";
    const WEST: Criterion = (Some(ROLL), "it has room on both sides, and west goes first");
    const ABOVE: Choice =
        Choice::new(LABEL, &[(None, ROOM), (Some(ENTRY), MUST), WEST]).or_none("no roll");
    const WITHIN: Choice =
        Choice::new(LABEL, &[(Some(ROLL), ROOM), (Some(ROLL), MUST), WEST]).or_none("no roll");
    if centre.row < 1 { &ABOVE } else { &WITHIN }
}

/// Where a roll to each side would take a golem's `centre`, with room or without; and no roll.
pub(crate) fn rolls(centre: Pos, forest: &Forest) -> Vec<(Option<Pos>, [i32; 3])> {
    let key = |side| [(!forest.can_roll(centre, side)).into(), 0, (side == EAST).into()];
    let roll = |side| (Some(centre + side + SOUTH), key(side));
    vec![roll(WEST), roll(EAST), (None, [0, 1, 0])]
}
