//! The rules by name, what people do in their place, and the situations that show it.

use gridwalk::{Grid, Pos};
use puzzle_rules::{Candidate, Choice, Context, Rule};

use crate::rules::*;

const ROTATE: Rule = Rule::new(
    "rotate: One 3 by 3 square turns clockwise by 90°, 180° or 270°.",
    "turning a site that an earlier try has turned; a square that is never tried",
);
const CHOOSE: Rule = Rule::new(
    "choose: The rotation that makes the most pieces into relics at once is chosen: among equals \
     the smallest angle, then the smallest column, then the smallest row.",
    "loops in the wrong order; >= for >; counting only the largest relic",
);
const RELIC: Rule = Rule::new(
    "relic: Three or more equal pieces that are joined in four directions are a relic.",
    "a first cell that is not marked as visited; marks that are not cleared",
);
pub(crate) const REFILL: Rule = Rule::new(
    "refill: Holes take the wall's next unused numbers, by smallest column and then largest row.",
    "rows in the wrong order; a place on the wall that is reset, or moved by a try",
);
pub(crate) const CHAIN: Rule = Rule::new(
    "chain: Relics are taken and their holes filled again and again, until there are none.",
    "an if for a while; holes that are kept from the round before",
);
pub(crate) const END: Rule = Rule::new(
    "end: If no rotation makes a relic, the game ends, and nothing is printed for that turn.",
    "printing 0; a best rotation that is kept from the turn before",
);

pub(crate) const ROTATION: Choice = Choice::new(
    "rotation: the centre and the angle",
    &[
        (None, "it makes more pieces into relics"),
        (Some(CHOOSE), "the two are worth the same, so the smaller angle wins"),
        (Some(CHOOSE), "the two have one worth and one angle, so the smaller column wins"),
        (Some(CHOOSE), "the two differ only in their rows, so the smaller row wins"),
    ],
);

impl Candidate for Rotation {
    fn cells(&self) -> Vec<Pos> {
        vec![Pos::new(self.square.corner.row + 1, self.square.corner.col + 1)]
    }

    fn detail(&self) -> String {
        format!("{}°", 90 * self.quarters)
    }
}

pub(crate) fn ranked(site: &Grid<i32>) -> Vec<(Rotation, [i32; 4])> {
    let with_key = |rotation @ Rotation { quarters, square }| {
        let value = relics(&rotation.of(site)).len() as i32;
        (rotation, [-value, quarters, square.corner.col, square.corner.row])
    };
    Rotation::all().map(with_key).collect()
}

pub(crate) fn rotation(right: Rotation, site: &Grid<i32>, cx: &Context) -> Rotation {
    let all = ranked(site);
    let first_by = |rank: fn([i32; 4]) -> [i32; 4]| {
        all.iter().min_by_key(|&&(_, key)| rank(key)).map_or(right, |&(first, _)| first)
    };
    let last = first_by(|[value, angle, col, row]| [value, -angle, -col, -row]);
    let by_row = first_by(|[value, angle, col, row]| [value, angle, row, col]);
    let by_place = first_by(|[value, angle, col, row]| [value, col, row, angle]);
    cx.note(CHOOSE, "tied: several rotations are worth the most", last != right);
    cx.note(ROTATE, "turns-far: a square turns by more than 90°", right.quarters > 1);
    let wrong = [
        ("last-wins: a tie went to the last rotation", last),
        ("row-before-column: a tie went by the row before the column", by_row),
        ("place-before-angle: a tie went by the place before the angle", by_place),
    ];
    cx.decide(CHOOSE, right, wrong)
}

pub(crate) fn after_turn(dig: &Dig, ruin: &mut Ruin, rounds: &[Round], cx: &Context) {
    // A wrong program may need a whole site's worth of numbers more than the right game.
    cx.prefer(ruin.used + SIDE * SIDE <= dig.wall.len());
    let is_large = rounds.iter().any(|(_, holes)| holes.len() > 3);
    cx.note(RELIC, "more-than-three: more than three pieces are taken at once", is_large);
    cx.note(CHAIN, "chains: a refill makes a relic", rounds.len() > 1);
    cx.measure(CHAIN, "rounds: the number of rounds in one turn is high", rounds.len());
    if cx.errs(REFILL, "wall-restarts: each turn began at the start of the wall") {
        ruin.used = 0;
    }
}

pub(crate) fn values(mut right: Vec<usize>, dig: &Dig, cx: &Context) -> Vec<usize> {
    if cx.errs(END, "zero-printed: 0 were printed for no relic") && right.len() < dig.turns {
        right.push(0);
    }
    right
}
