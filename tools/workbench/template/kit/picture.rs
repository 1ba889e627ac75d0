//! The gems as a board, the robot as a piece, and an order as a sentence.

use puzzle_harness::kit::{Describe, Look, Piece, Sign, Snapshot, Story, Tone};
use puzzle_harness::say;

use crate::rules::{Case, State, Turn};

const ROBOT: Sign = Sign::new("robot", Look::Piece, Tone::Actor, "R");
const GEMS: Sign = Sign::new("gems", Look::Amount, Tone::Plain, "");

impl Describe for Case {
    const LEGEND: &[Sign] = &[ROBOT, GEMS, Sign::MOVE];

    fn describe(&self, state: &State) -> Snapshot {
        let robot = Piece::new(ROBOT, 0, state.robot);
        Snapshot::of(GEMS, &state.gems).pieces([robot]).tally("total", state.total)
    }

    fn introduce(&self, start: &State, story: &mut Story) {
        story.say(say!("opening", at = start.robot));
    }

    fn narrate(&self, turn: &Turn, [_, after]: [&State; 2], story: &mut Story) {
        story.say(match turn {
            Turn::Blocked => say!("blocked"),
            Turn::Moved { found } => say!("moved", to = after.robot, found),
        });
    }
}
