//! A state as a picture, in which a Santa is his number, and a turn as sentences.

use puzzle_harness::kit::{Cell, Feature, Legend, Scene, Tone};
use puzzle_harness::say;

use crate::Rebellion;
use crate::rules::{Event, State};

const RUDOLPH: char = 'R';
const THROWN: char = '*';
const SHOVED: char = '+';
const STUNNED: char = 'z';

pub(super) fn legend() -> Legend {
    Legend::default()
        .mark(RUDOLPH, Tone::Actor, say!("legend-rudolph"))
        .mark(THROWN, Tone::Target, say!("legend-thrown"))
        .mark(SHOVED, Tone::Harm, say!("legend-shoved"))
        .mark(STUNNED, Tone::Plain, say!("legend-stunned"))
        .feature(Feature::Arrow, say!("legend-move"))
        .with_landmarks(&[Feature::Mark(THROWN), Feature::Mark(SHOVED)])
        .with_numbers_as_names()
}

pub(super) fn scene(case: &Rebellion, state: &State, events: Option<&[Event]>) -> Scene {
    let cell = |santa: usize| Cell {
        value: santa as i32 + 1,
        mark: mark(state, santa, events.unwrap_or_default()),
        shaded: false,
    };
    let mut scene = Scene::of(state.board.map(|santa| santa.map(cell).unwrap_or_default()));
    scene.cells[state.rudolph].mark = Some(RUDOLPH);

    let Some(events) = events else {
        let (c, d) = (case.rudolph_power, case.santa_power);
        scene.sentences.push(say!(
            "opening",
            santas = state.santas.len(),
            turns = case.turns,
            c,
            d
        ));
        return scene;
    };
    for &event in events {
        scene.sentences.push(sentence(state, event));
        if let Event::Charges { from, to, .. }
        | Event::Steps { from, to, .. }
        | Event::Thrown { from, to, .. }
        | Event::Shoved { from, to, .. } = event
            && state.board.contains(to)
        {
            scene.arrows.push((from, to - from));
        }
    }
    let scores: Vec<_> = state.santas.iter().map(|santa| santa.score.to_string()).collect();
    scene.sentences.push(match state.in_play().next() {
        Some(_) => say!("scores", scores = scores.join(" ")),
        None => say!("all-out", scores = scores.join(" ")),
    });
    scene
}

/// What last befell a Santa in this turn, or else whether he has slept through it.
fn mark(state: &State, who: usize, events: &[Event]) -> Option<char> {
    let blow = events.iter().rev().find_map(|event| match *event {
        Event::Thrown { santa, .. } if santa == who => Some(THROWN),
        Event::Shoved { santa, .. } if santa == who => Some(SHOVED),
        _ => None,
    });
    blow.or((state.turn < state.santas[who].wakes).then_some(STUNNED))
}

fn sentence(state: &State, event: Event) -> String {
    match event {
        Event::Charges { prey, to, .. } => say!("charges", santa = prey + 1, to),
        Event::Steps { santa, to, .. } => say!("steps", santa = santa + 1, to),
        Event::Stays { santa } => say!("stays", santa = santa + 1),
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
