//! Rudolph and the Santas as pieces, and a turn as steps in each of which nobody moves twice.

use gridwalk::Pos;
use puzzle_harness::kit::{Describe, Look, Piece, Sign, Snapshot, Story, Tone};
use puzzle_harness::say;

use crate::Rebellion;
use crate::rules::{Event, Santa, State};

const RUDOLPH: Sign = Sign::new("rudolph", Look::Piece, Tone::Actor, "R");
const SANTA: Sign = Sign::new("santa", Look::Piece, Tone::Plain, "").showing("score");
const RUNS_IN: Sign = Sign::new("runs-in", Look::Piece, Tone::Target, "!");
const THROWN: Sign = Sign::new("thrown", Look::Piece, Tone::Target, "*").landmark();
const SHOVED: Sign = Sign::new("shoved", Look::Piece, Tone::Harm, "+").landmark();
const STUNNED: Sign = Sign::new("stunned", Look::Piece, Tone::Effect, "z");

impl Describe for Rebellion {
    const LEGEND: &[Sign] =
        &[RUDOLPH, SANTA, RUNS_IN, THROWN, SHOVED, STUNNED, Sign::GONE, Sign::MOVE];

    fn describe(&self, state: &State) -> Snapshot {
        let piece = |(santa, number): (&Santa, usize)| {
            let is_in_play = santa.pos.is_some_and(|pos| state.board.contains(pos));
            let turns_to_miss =
                if is_in_play { santa.wakes.saturating_sub(state.turn + 1) } else { 0 };
            let piece = Piece::new(SANTA, number, santa.pos).gone_if(!is_in_play);
            piece.with("score", santa.score).with("stun", turns_to_miss as i64)
        };
        Snapshot::new(state.board.rows(), state.board.cols())
            .margins(1, 1, 1)
            .pieces([Piece::new(RUDOLPH, 0, state.rudolph)])
            .pieces(state.santas.iter().zip(1..).map(piece))
    }

    fn introduce(&self, _: &State, story: &mut Story) {
        let Self { turns, rudolph_power: c, santa_power: d, .. } = *self;
        story.say(say!("opening", santas = self.listed.len(), turns, c, d));
    }

    fn narrate(&self, (): &(), [before, after]: [&State; 2], story: &mut Story) {
        let mut now = State { turn: after.turn, ..before.clone() };
        for (index, &event) in after.events.iter().enumerate() {
            story.say(sentence(after, event));
            match event {
                Event::Charges { to, .. } => now.rudolph = to,
                Event::Steps { santa, to, .. } => {
                    now.santas[santa].pos = Some(to);
                    if to == now.rudolph {
                        story.role(RUNS_IN, SANTA, santa + 1);
                    }
                }
                Event::Sleeps { santa } => story.role(STUNNED, SANTA, santa + 1),
                Event::Thrown { santa, points, from, to } => {
                    story.role(THROWN, SANTA, santa + 1);
                    let score = now.santas[santa].score + points;
                    now.santas[santa] =
                        Santa { pos: landing(after, from, to), score, ..after.santas[santa] };
                }
                Event::Shoved { santa, from, to } => {
                    story.role(SHOVED, SANTA, santa + 1);
                    now.santas[santa].pos = landing(after, from, to);
                }
            }
            if ends_step(event, after.events.get(index + 1)) {
                story.end_step(self.describe(&now));
            }
        }
        story.say(if after.in_play().next().is_some() { say!("scores") } else { say!("all-out") });
    }
}

/// Rudolph's move is a step with the collision that it causes, and so is a Santa's collision.
fn ends_step(event: Event, next: Option<&Event>) -> bool {
    match next {
        Some(Event::Shoved { .. }) => false,
        Some(Event::Thrown { .. }) => matches!(event, Event::Steps { .. }),
        _ => matches!(event, Event::Charges { .. } | Event::Thrown { .. } | Event::Shoved { .. }),
    }
}

/// Where a flight is drawn to end: at `to`, or on its first cell off the board.
fn landing(state: &State, from: Pos, to: Pos) -> Option<Pos> {
    let mut flight = (1..).map(|cells| from + (to - from).signum() * cells);
    flight.find(|&pos| pos == to || !state.board.contains(pos))
}

fn sentence(state: &State, event: Event) -> String {
    match event {
        Event::Charges { prey, to, .. } => say!("charges", santa = prey + 1, to),
        Event::Steps { santa, from, to } if to == from => say!("stays", santa = santa + 1),
        Event::Steps { santa, to, .. } => say!("steps", santa = santa + 1, to),
        Event::Sleeps { santa } => say!("sleeps", santa = santa + 1),
        Event::Thrown { santa, points, to, .. } if state.board.contains(to) => {
            say!("thrown", santa = santa + 1, points, to, until = state.turn + 1)
        }
        Event::Thrown { santa, points, .. } => say!("thrown-out", santa = santa + 1, points),
        Event::Shoved { santa, to, .. } if state.board.contains(to) => {
            say!("shoved", santa = santa + 1, to)
        }
        Event::Shoved { santa, .. } => say!("shoved-out", santa = santa + 1),
    }
}
