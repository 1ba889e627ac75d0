//! The situations in which a wrong program shows itself, where they take more than a line to find.

use gridwalk::{Dir, Pos};
use puzzle_rules::{Context, SIZE};

use crate::mistakes::*;
use crate::rules::*;

pub(crate) fn note_case(case: &Exploration, cx: &Context) {
    cx.note(SIZE, "large-forest: R or C is 30 or more", case.rows.max(case.cols) >= 30);
    cx.note(SIZE, "many-golems: there are 100 golems or more", case.arrivals.len() >= 100);
}

pub(crate) fn note_arrival(forest: &Forest, cx: &Context) {
    let is_later = forest.golems.len() < forest.arrived;
    cx.note(OVERFLOW, "after-emptying: a golem comes after the forest has been emptied", is_later);
}

/// Notes the row of a stopped golem's north arm.
pub(crate) fn note_top(top: i32, cx: &Context) {
    cx.note(OVERFLOW, "only-arm-sticks-out: a golem stops with only its north arm out", top == -1);
    cx.note(OVERFLOW, "just-fits: a golem stops with its north arm on row 1", top == 0);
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
    let rolls = rolls_from().count();
    cx.measure(ROLL, "rolls: the number of rolls that one golem makes is high", rolls);
}

pub(crate) fn note_roll(side: Option<Dir>, forest: &Forest, centre: Pos, cx: &Context) {
    cx.note_if(ROLL, "west-half-free: a golem can step west, but must roll east", || {
        side == Some(EAST) && forest.has_room(centre + WEST)
    });
    cx.note_if(ROLL, "both-sides-free: a golem could roll either way", || {
        side == Some(WEST) && forest.can_roll(centre, EAST)
    });
}

pub(crate) fn note_reach(reach: &[Pos], forest: &Forest, golem: Golem, cx: &Context) {
    let row = southernmost(reach);
    let has_gained = row > southernmost(&golem.cells());
    let could_gain = row < forest.owners.rows() as i32;
    let differs = |may_step| southernmost(&reach_by(may_step, forest, golem)) != row;
    let cells = reach.len();
    cx.measure(SPIRIT, "cells-in-reach: the number of cells in a spirit's reach is high", cells);
    cx.note_if(SPIRIT, "must-walk-north: a spirit must walk north to get furthest south", || {
        has_gained && differs(NEVER_NORTH)
    });
    cx.note_if(
        SPIRIT,
        "second-exit-needed: a spirit needs two exits to get furthest south",
        || has_gained && differs(ONLY_FIRST_EXIT),
    );
    let situation = "touches-without-exit: golems that reach further south touch the spirit's, but \
                     no exit leads to them";
    cx.note_if(SPIRIT, situation, || could_gain && differs(ANYWHERE));
}
