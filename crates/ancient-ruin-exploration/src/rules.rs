//! Each turn, the 3 by 3 square that makes the most relics turns. Relics are then taken, and their
//! holes filled from a wall of numbers, until there are none. The answer is each turn's value.

use std::cmp::Reverse;

use gridwalk::{Dir, Grid, Pos, Rect};
use puzzle_rules::{Context, Count, Field, Input, Refusal, Rules};

use crate::mistakes::{self, CHAIN, END, REFILL, ROTATION};

const TURNS: Field = Field::new("K", "turns", 1..=10).or_beyond(1..=1000);
const NUMBERS: Field = Field::new("M", "numbers on the wall", 10..=300).or_beyond(0..=100_000);
const PIECE: Field = Field::new("A", "a piece", 1..=7);

pub(crate) const SIDE: usize = 5;

/// One case: the pieces on a site, the numbers on a wall, and the turns to play.
#[derive(Clone, Debug)]
pub struct Dig {
    site: Grid<i32>,
    pub(crate) wall: Vec<i32>,
    pub(crate) turns: usize,
}

/// The site, how many of the wall's numbers have been `used`, and the value of each turn so far.
#[derive(Clone, Debug)]
pub struct Ruin {
    pub(crate) site: Grid<i32>,
    pub(crate) used: usize,
    pub(crate) values: Vec<usize>,
}

/// A `square` that turns clockwise by so many `quarters`.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Rotation {
    pub quarters: i32,
    pub square: Rect,
}

/// A site, and the cells of the relics that are taken from it at once.
pub(crate) type Round = (Grid<i32>, Vec<Pos>);

impl Rules for Dig {
    type State = Ruin;
    type Turn = (Rotation, Vec<Round>);

    fn read(input: &mut Input) -> Result<Self, Refusal> {
        let (turns, numbers) = (input.turns(&TURNS)?.get(), input.count(&NUMBERS)?);
        let site = input.grid(&PIECE, [Count::fixed(SIDE); 2])?;
        input.promise_that(
            || relics(&site).is_empty(),
            "early-relic: it has a relic at the start",
        )?;
        input.promise_that(|| best(&site).is_some(), "no-relic: the first turn finds no relic")?;
        Ok(Self { site, wall: input.stock(&PIECE, numbers)?, turns })
    }

    fn start(&self, _: &Context) -> impl IntoIterator<Item = Ruin> {
        [Ruin { site: self.site.clone(), used: 0, values: Vec::new() }]
    }

    /// The game lasts K turns, and ends when no rotation makes a relic.
    fn turn(&self, ruin: &mut Ruin, cx: &Context) -> Option<Self::Turn> {
        if ruin.values.len() == self.turns {
            return None;
        }
        let rotation = best(&ruin.site);
        cx.note_if(END, "ends-early: no rotation makes a relic", || rotation.is_none());
        let rotation = cx.revise(rotation?, |right| mistakes::rotation(right, &ruin.site, cx));
        let rotation = cx.choose(&ROTATION, rotation, || mistakes::ranked(&ruin.site));
        ruin.site = rotation.of(&ruin.site);

        let used_before = ruin.used;
        let mut rounds = Vec::new();
        let mut holes = relics(&ruin.site);
        while !holes.is_empty() {
            // They are filled by smallest column, and then by largest row.
            holes.sort_by_key(|hole| (hole.col, Reverse(hole.row)));
            if cx.errs(REFILL, "top-down: holes were filled from the top") {
                holes.sort_by_key(|hole| (hole.col, hole.row));
            }
            let before = ruin.site.clone();
            for &hole in &holes {
                ruin.site[hole] =
                    *cx.require(self.wall.get(ruin.used), "short-wall: the wall runs out")?;
                ruin.used += 1;
            }
            rounds.push((before, holes));
            if cx.errs(CHAIN, "no-chain: the relics that a refill makes were left") {
                break;
            }
            holes = relics(&ruin.site);
        }
        ruin.values.push(ruin.used - used_before);
        cx.aside(|| mistakes::after_turn(self, ruin, &rounds, cx));
        Some((rotation, rounds))
    }

    fn answer(&self, ruin: &Ruin, cx: &Context) -> String {
        let values = cx.revise(ruin.values.clone(), |right| mistakes::values(right, self, cx));
        values.iter().map(usize::to_string).collect::<Vec<_>>().join(" ")
    }
}

/// The first rotation of those that make the most pieces into relics, if any does.
pub(crate) fn best(site: &Grid<i32>) -> Option<Rotation> {
    let valued = Rotation::all().map(|rotation| (rotation, relics(&rotation.of(site)).len()));
    let (best, value) = valued.min_by_key(|&(_, value)| Reverse(value))?;
    (value > 0).then_some(best)
}

/// The cells of each group of three or more equal pieces. Such a group is made of pieces that have two
/// equal neighbours, and of those neighbours.
pub(crate) fn relics(site: &Grid<i32>) -> Vec<Pos> {
    let mut is_in_relic = Grid::new(SIDE, SIDE, false);
    for (pos, piece) in site.iter() {
        let is_equal = |&dir: &Dir| site.get(pos + dir) == Some(piece);
        if Dir::FOUR.into_iter().filter(is_equal).count() >= 2 {
            is_in_relic[pos] = true;
            for dir in Dir::FOUR.into_iter().filter(is_equal) {
                is_in_relic[pos + dir] = true;
            }
        }
    }
    is_in_relic.find_all(|&is_in| is_in).collect()
}

impl Rotation {
    /// By smallest angle, then smallest column, and then smallest row.
    pub(crate) fn all() -> impl Iterator<Item = Self> {
        let corners = || (0..3).flat_map(|col| (0..3).map(move |row| Pos::new(row, col)));
        (1..=3).flat_map(move |quarters| {
            corners().map(move |corner| Self { quarters, square: Rect::new(corner, 3, 3) })
        })
    }

    pub(crate) fn of(self, site: &Grid<i32>) -> Grid<i32> {
        let mut turned = site.clone();
        let centre = self.square.corner + Dir::DOWN_RIGHT;
        for from in Dir::EIGHT {
            let to = (0..self.quarters).fold(from, |dir, _| dir.turn_right());
            turned[centre + to] = site[centre + from];
        }
        turned
    }
}
