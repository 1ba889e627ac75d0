//! A state as a picture, in which a cell's number is its gems, and an order as a sentence.

use puzzle_harness::kit::{Cell, Feature, Legend, Scene, Tone};
use puzzle_harness::say;

use crate::rules::{State, Turn};

const ROBOT: char = 'R';

pub(super) fn legend() -> Legend {
    Legend::default()
        .mark(ROBOT, Tone::Actor, say!("legend-robot"))
        .feature(Feature::Arrow, say!("legend-step"))
}

pub(super) fn scene(state: &State, turn: Option<&Turn>) -> Scene {
    let mut scene = Scene::of(state.gems.map(|&value| Cell { value, ..Cell::default() }));
    scene.cells[state.robot].mark = Some(ROBOT);
    scene.sentences.push(match turn {
        None => say!("opening", at = state.robot),
        Some(Turn::Blocked) => say!("blocked"),
        Some(&Turn::Moved { from, dir, found }) => {
            scene.arrows.push((from, dir));
            say!("moved", to = state.robot, found, total = state.total)
        }
    });
    scene
}
