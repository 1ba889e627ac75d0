//! The situations in which a wrong program shows itself, where they take more than a line to find.

use gridwalk::{Dir, Pos};
use puzzle_rules::{Context, SIZE};

use crate::mistakes::{ANYWHERE, ENTRY, NEVER_NORTH, ONLY_FIRST_EXIT, ROLL, SPIRIT, reach_by};
use crate::rules::*;

pub(crate) fn note_case(case: &Exploration, cx: &Context) {
    cx.note(SIZE, "large-forest: R or C is 30 or more", case.rows.max(case.cols) >= 30);
    cx.note(SIZE, "many-golems: there are 100 golems or more", case.arrivals.len() >= 100);
}

pub(crate) fn note_route(route: &[Pos], cx: &Context) {
    let steps = || route.windows(2).map(|step| step[1] - step[0]);
    let rolls_from =
        || route.windows(2).filter(|step| step[0].col != step[1].col).map(|step| step[0]);
    cx.note_if(ENTRY, "rolls-at-once: a golem rolls from where it starts", || {
        rolls_from().any(|pos| pos.row == START_ROW)
    });
    cx.note_if(ENTRY, "rolls-above: a golem rolls while its centre is above the forest", || {
        rolls_from().any(|pos| pos.row < 0)
    });
    cx.note_if(ROLL, "falls-after-rolling: a golem goes straight south after a roll", || {
        // The first step south after one aside belongs to the roll.
        let from_first_roll: Vec<_> = steps().skip_while(|&step| step == SOUTH).collect();
        from_first_roll.windows(2).any(|pair| pair == [SOUTH, SOUTH])
    });
    cx.measure(
        ROLL,
        "rolls: the number of rolls that one golem makes is high",
        rolls_from().count(),
    );
}

pub(crate) fn note_roll(side: Option<Dir>, forest: &Forest, centre: Pos, cx: &Context) {
    cx.note_if(
        ROLL,
        "west-half-free: a golem rolls east, having room for only the first step west",
        || side == Some(EAST) && forest.has_room(centre + WEST),
    );
    cx.note_if(ROLL, "both-sides-free: a golem could roll either way", || {
        side == Some(WEST) && forest.can_roll(centre, EAST)
    });
}

pub(crate) fn note_reach(reach: &[Pos], forest: &Forest, golem: Golem, cx: &Context) {
    let row = southernmost(reach);
    let has_gained = row > southernmost(&golem.cells());
    let could_gain = row < forest.owners.rows() as i32;
    let differs = |may_step| southernmost(&reach_by(may_step, forest, golem)) != row;
    cx.measure(
        SPIRIT,
        "cells-in-reach: the number of cells that a spirit can reach is high",
        reach.len(),
    );
    cx.note_if(SPIRIT, "must-walk-north: a spirit must walk north to get furthest south", || {
        has_gained && differs(NEVER_NORTH)
    });
    cx.note_if(
        SPIRIT,
        "second-exit-needed: a spirit needs two exits or more to get furthest south",
        || has_gained && differs(ONLY_FIRST_EXIT),
    );
    cx.note_if(SPIRIT, "touches-without-exit: golems that reach further south touch the spirit's, but no exit leads to them", || could_gain && differs(ANYWHERE));
}
