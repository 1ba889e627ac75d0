//! The situations in which a wrong program shows itself, where they take more than a line to find.

use gridwalk::{Dir, Pos};
use puzzle_rules::{Context, SIZE};

use crate::mistakes::{CHAIN, COLLISION, PREY, SANTA_ORDER, SANTA_STEP};
use crate::rules::*;

pub(crate) fn note_case(case: &Rebellion, cx: &Context) {
    cx.note(SIZE, "large-board: N is 25 or more", case.side >= 25);
    cx.note(SIZE, "many-turns: M is 100 or more", case.turns >= 100);
    cx.note(SIZE, "most-santas: there are 30 Santas", case.listed.len() == SANTAS.most());
    let is_in_order = case.listed.is_sorted();
    cx.note(SANTA_ORDER, "listed-out-of-order: the Santas are not listed by number", !is_in_order);
}

pub(crate) fn note_prey(goal: Pos, state: &State, cx: &Context) {
    let distance = |pos: Pos| pos.squared_distance(state.rudolph);
    let rivals = || {
        let places = state.in_play().map(|(_, pos)| pos);
        places.filter(|&pos| pos != goal && distance(pos) == distance(goal))
    };
    cx.note_if(PREY, "prey-tied: several Santas are nearest to Rudolph", || {
        rivals().next().is_some()
    });
    cx.note_if(PREY, "prey-tied-in-a-row: the column decides which Santa Rudolph goes for", || {
        rivals().any(|pos| pos.row == goal.row)
    });
    let nearest = distance(goal) as usize;
    cx.measure(PREY, "prey-distance: the nearest Santa's squared distance is high", nearest);
}

/// Notes whether a Santa steps `to` a cell from which another was thrown out in this turn.
pub(crate) fn note_step(to: Pos, state: &State, cx: &Context) {
    let is_out = |santa: usize| state.santas[santa].pos.is_none();
    let empties_cell = |event: &Event| match *event {
        Event::Thrown { santa, from, .. } => from == to && is_out(santa),
        _ => false,
    };
    let situation = "follows-one-who-is-out: a Santa runs into Rudolph in a turn in which another \
                     has been thrown out";
    cx.note_if(COLLISION, situation, || state.events.iter().any(empties_cell));
}

/// A Santa's `best` cell is the one that he would `wish` for, unless that is taken.
pub(crate) fn note_best_step(best: Pos, wish: Option<Pos>, from: Pos, state: &State, cx: &Context) {
    let away = from.squared_distance(state.rudolph) as usize;
    cx.measure(SANTA_STEP, "santa-distance: a moving Santa's squared distance is high", away);
    let situation = "steps-aside: a Santa's best cell is taken, so he takes another";
    cx.note(SANTA_STEP, situation, best != from && Some(best) != wish);
    cx.note(SANTA_STEP, "no-step: a Santa has no step to take", best == from);
}

/// The last event has shoved a Santa `to` a cell.
pub(crate) fn note_shove(to: Pos, dir: Dir, state: &State, cx: &Context) {
    let is_shove = |event: &&Event| matches!(event, Event::Shoved { .. });
    let shoved = state.events.iter().rev().take_while(is_shove).count();
    let is_out = !state.board.contains(to);
    cx.measure(CHAIN, "chain-length: the number of Santas shoved in one chain is high", shoved);
    cx.note(CHAIN, "lands-on-a-santa: a Santa lands on another", true);
    cx.note(CHAIN, "shoves-on: a Santa who is shoved shoves another", shoved > 1);
    cx.note(CHAIN, "shoved-diagonally: a Santa is shoved diagonally", dir.row != 0 && dir.col != 0);
    cx.note(CHAIN, "shoved-off-the-board: a Santa shoves another off the board", is_out);
}
