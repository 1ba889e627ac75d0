//! The site as a board, and a turn as its rotation and then a step for each round of relics.

use puzzle_harness::kit::{Candidate, Describe, Look, Sign, Snapshot, Story, Tone};
use puzzle_harness::say;

use crate::rules::{Dig, Ruin, best};

const PIECE: Sign = Sign::new("piece", Look::Kind, Tone::Plain, "");
const SQUARE: Sign = Sign::new("square", Look::Area, Tone::Effect, ":");
const RELIC: Sign = Sign::new("relic", Look::Mark, Tone::Gain, "*");

impl Describe for Dig {
    const LEGEND: &[Sign] = &[PIECE, SQUARE, RELIC];

    fn describe(&self, ruin: &Ruin) -> Snapshot {
        Snapshot::of(PIECE, &ruin.site)
    }

    fn narrate(&self, (rotation, rounds): &Self::Turn, [_, after]: [&Ruin; 2], story: &mut Story) {
        story.mark(SQUARE, rotation.square.cells());
        story.say(say!("turns", centre = rotation.cells()[0], angle = rotation.detail()));
        for (site, holes) in rounds {
            story.mark(RELIC, holes.iter().copied());
            story.say(say!("taken", pieces = holes.len()));
            story.end_step(Snapshot::of(PIECE, site));
            story.say(say!("filled"));
        }
        if after.values.len() < self.turns && best(&after.site).is_none() {
            story.say(say!("ends-early"));
        }
    }
}
