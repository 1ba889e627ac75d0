//! The golems as pieces, and a descent as a route and sentences.

use gridwalk::Dir;
use puzzle_harness::kit::{
    Describe, Look, Piece, Sign, Snapshot, Story, Tone, Value, grid_json, json,
};
use puzzle_harness::say;

use crate::Exploration;
use crate::rules::{ARMS, Descent, Ending, Forest, Golem, southernmost};

const GOLEM: Sign = Sign::new("golem", Look::Piece, Tone::Plain, "");
const NEWEST: Sign = Sign::new("newest", Look::Piece, Tone::Actor, "@");
const STICKS_OUT: Sign = Sign::new("sticks-out", Look::Piece, Tone::Target, "!").landmark();
const EXIT: Sign = Sign::new("exit", Look::Token, Tone::Harm, "e");
const SPIRIT: Sign = Sign::new("spirit", Look::Hatch, Tone::Gain, "*");
const ROUTE: Sign = Sign::new("route", Look::Arrow, Tone::Actor, "");

/// A golem starts wholly above the forest.
const GOLEM_HEIGHT: usize = 3;

impl Describe for Exploration {
    const LEGEND: &[Sign] = &[GOLEM, NEWEST, STICKS_OUT, Sign::GONE, EXIT, SPIRIT, ROUTE];

    fn describe(&self, forest: &Forest) -> Snapshot {
        snapshot(self, &forest.golems, forest.total)
    }

    fn introduce(&self, _: &Forest, story: &mut Story) {
        story.say(say!("opening", golems = self.arrivals.len()));
    }

    fn narrate(&self, descent: &Descent, [before, _]: [&Forest; 2], story: &mut Story) {
        let Descent { route, golem, ending } = descent;
        let number = golem.number as usize;
        let (col, exit) = self.arrivals[before.arrived];
        story.say(say!("starts", golem = number, col = col + 1, exit));
        for step in route.windows(2) {
            match step[1] - step[0] {
                Dir::LEFT => story.say(say!("rolls-west", to = step[1] + Dir::DOWN)),
                Dir::RIGHT => story.say(say!("rolls-east", to = step[1] + Dir::DOWN)),
                _ => {}
            }
        }
        story.mark(ROUTE, route.iter().copied());
        story.say(say!("stops", centre = golem.centre, exit = exit_arm(golem)));
        if let Ending::Explored(reach) = ending {
            story.role(NEWEST, GOLEM, number);
            story.mark(SPIRIT, reach.iter().copied());
            story.say(say!("explored", row = southernmost(reach)));
        } else {
            story.role(STICKS_OUT, GOLEM, number);
            story.end_step(snapshot(self, &[&before.golems[..], &[*golem]].concat(), before.total));
            story.say(say!("emptied"));
        }
    }

    /// A forest that is emptied has the `board` of just before, so that one can see why.
    fn json(&self, _: &Forest, descent: Option<&Descent>) -> Value {
        let Some(Descent { golem, ending: Ending::Emptied(cleared), .. }) = descent else {
            return json!({});
        };
        let overfull = snapshot(self, &[&cleared[..], &[*golem]].concat(), 0);
        json!({ "board": grid_json(&overfull.numbers()) })
    }
}

/// The forest of `case` with these `golems`, and the `total` of their spirits' rows.
fn snapshot(case: &Exploration, golems: &[Golem], total: i32) -> Snapshot {
    let piece = |golem: &Golem| {
        let piece = Piece::new(GOLEM, golem.number as usize, golem.centre);
        piece.covering(golem.cells()).with("facing", exit_arm(golem))
    };
    Snapshot::new(case.rows, case.cols)
        .margins(GOLEM_HEIGHT, 0, 0)
        .pieces(golems.iter().map(piece))
        .scenery(EXIT, golems.iter().map(|golem| golem.exit()))
        .tally("total", total)
}

/// A golem's exit, as the input would number it.
fn exit_arm(golem: &Golem) -> u8 {
    ARMS.iter().take_while(|&&arm| arm != golem.facing).count() as u8
}
