//! The rules as they are stated, each with the situations that put it to the test and the mistakes
//! that people make.

use gridwalk::{Dir, Grid, Pos, explore};
use puzzle_rules::{Context, Field, Input, Refusal, Rules};

pub(crate) const ENTRY: &str = "entry";
pub(crate) const ROLL: &str = "roll";
pub(crate) const EXIT_TURN: &str = "exit-turn";
pub(crate) const OVERFLOW: &str = "overflow";
pub(crate) const SPIRIT: &str = "spirit";
const SIZE: &str = "size";

const ROWS: Field = Field::new("R", "rows", 5..=70).or_beyond(1..=700);
const COLS: Field = Field::new("C", "columns", 5..=70).or_beyond(3..=700);
const GOLEMS: Field = Field::new("K", "golems", 1..=1000).or_beyond(0..=10_000);
const COL: Field = Field::new("c", "the column of a golem's centre", 2..=69).or_beyond(2..=699);
const EXIT: Field = Field::new("d", "its exit: 0 north, 1 east, 2 south, 3 west", 0..=3);

const NORTH: Dir = Dir::UP;
const EAST: Dir = Dir::RIGHT;
const SOUTH: Dir = Dir::DOWN;
const WEST: Dir = Dir::LEFT;
const NO_STEP: Dir = Dir::new(0, 0);
pub(crate) const ARMS: [Dir; 4] = [NORTH, EAST, SOUTH, WEST];
/// A golem starts with its south arm just above the forest, whose top row is 0 here.
const START_ROW: i32 = -2;

/// One case: the size of a forest, and the golems that are to enter it.
#[derive(Clone, Debug)]
pub struct Exploration {
    pub(crate) rows: usize,
    pub(crate) cols: usize,
    /// Each as its column and the arm that is its exit.
    pub(crate) arrivals: Vec<(i32, usize)>,
}

/// A cross of five cells.
#[derive(Clone, Copy, Debug)]
pub(crate) struct Golem {
    /// Counts from 1, in the order of arrival.
    pub(crate) number: i32,
    pub(crate) centre: Pos,
    /// One of the [`ARMS`].
    pub(crate) facing: Dir,
}

/// The forest, after so many golems have come.
#[derive(Clone, Debug)]
pub struct Forest {
    pub(crate) arrived: usize,
    /// Those that have come since it was last emptied.
    pub(crate) golems: Vec<Golem>,
    /// Which of those each cell belongs to.
    owners: Grid<Option<u16>>,
    pub(crate) total: i32,
}

/// What came of one golem.
#[derive(Clone, Debug)]
pub struct Descent {
    /// Each cell that its centre has passed, from the start to where it stopped.
    pub(crate) route: Vec<Pos>,
    pub(crate) golem: Golem,
    pub(crate) outcome: Outcome,
}

#[derive(Clone, Debug)]
pub(crate) enum Outcome {
    /// It stuck out, and these golems were cleared away with it.
    Emptied(Vec<Golem>),
    /// Its spirit could reach these cells.
    Explored(Vec<Pos>),
}

/// Which steps a spirit takes from one golem to another.
#[derive(Clone, Copy, PartialEq, Eq)]
enum Roaming {
    /// From an exit onto any cell, as the rules say.
    ByExits,
    NeverNorth,
    OnlyFirstExit,
    ExitToExit,
    AlsoIntoExits,
    Anywhere,
}

impl Rules for Exploration {
    type State = Forest;
    type Turn = Descent;

    fn read(input: &mut Input) -> Result<Self, Refusal> {
        let (rows, cols, count) = (input.count(&ROWS)?, input.count(&COLS)?, input.turns(&GOLEMS)?);
        let arrivals = input.lines(count, |input| {
            let col = input.index(&COL, cols)?;
            input.require(col + 1 < cols.get(), "a centre must be in columns 2 to C - 1")?;
            Ok((col as i32, input.number(&EXIT)? as usize))
        })?;
        Ok(Self { rows: rows.get(), cols: cols.get(), arrivals })
    }

    fn start(&self, cx: &Context) -> impl IntoIterator<Item = Forest> {
        cx.note(SIZE, "large-forest", self.rows.max(self.cols) >= 30);
        cx.note(SIZE, "many-golems", self.arrivals.len() >= 100);
        let owners = Grid::new(self.rows, self.cols, None);
        [Forest { arrived: 0, golems: Vec::new(), owners, total: 0 }]
    }

    fn turn(&self, forest: &mut Forest, cx: &Context) -> Option<Descent> {
        let &(col, arm) = self.arrivals.get(forest.arrived)?;
        cx.note(OVERFLOW, "after-emptying", forest.golems.len() < forest.arrived);
        forest.arrived += 1;

        let too_low = [("starts-on-row-0", START_ROW + 1), ("starts-on-row-1", START_ROW + 2)];
        let centre = Pos::new(cx.decide(ENTRY, START_ROW, too_low), col);
        let mut golem = Golem { number: forest.arrived as i32, centre, facing: ARMS[arm] };
        let route = forest.descend(&mut golem, cx);
        let outcome =
            if golem.sticks_out(cx) { forest.empty(cx) } else { forest.explore(golem, cx) };
        Some(Descent { route, golem, outcome })
    }

    /// The sum of the spirits' rows.
    fn answer(&self, forest: &Forest, _: &Context) -> String {
        forest.total.to_string()
    }
}

impl Golem {
    pub(crate) fn cells(self) -> [Pos; 5] {
        [NO_STEP, NORTH, EAST, SOUTH, WEST].map(|arm| self.centre + arm)
    }

    pub(crate) fn exit(self) -> Pos {
        self.centre + self.facing
    }

    /// Its exit turns anticlockwise in a roll to the west, and clockwise in one to the east.
    fn turn_exit(&mut self, side: Dir, cx: &Context) {
        let (left, right) = (self.facing.turn_left(), self.facing.turn_right());
        let (turned, backwards) = if side == WEST { (left, right) } else { (right, left) };
        let mistakes = [
            ("exit-fixed", self.facing),
            ("exit-turns-backwards", backwards),
            ("exit-always-clockwise", right),
            ("exit-always-anticlockwise", left),
        ];
        self.facing = cx.decide(EXIT_TURN, turned, mistakes);
    }

    /// Whether any of it is above the forest.
    fn sticks_out(self, cx: &Context) -> bool {
        let top = (self.centre + NORTH).row;
        cx.note(OVERFLOW, "only-arm-sticks-out", top == -1);
        cx.note(OVERFLOW, "just-fits", top == 0);
        cx.decide(
            OVERFLOW,
            top < 0,
            [("arm-may-stick-out", top < -1), ("top-row-too-high", top < 1)],
        )
    }
}

impl Forest {
    /// Moves a golem for as long as it can, and gives the cells that its centre passes.
    fn descend(&self, golem: &mut Golem, cx: &Context) -> Vec<Pos> {
        let (mut route, mut rolls) = (vec![golem.centre], 0);
        while let Some(side) = self.next_move(golem.centre, rolls > 0, cx) {
            if side != NO_STEP {
                cx.note(ENTRY, "rolls-at-once", golem.centre.row == START_ROW);
                cx.note(ENTRY, "rolls-above", golem.centre.row < 0);
                golem.turn_exit(side, cx);
                route.push(golem.centre + side);
                rolls += 1;
            }
            golem.centre += side + SOUTH;
            route.push(golem.centre);
        }
        cx.measure(ROLL, "rolls", rolls);
        route
    }

    /// The step aside that comes before the next step south: none if it can, or else west, or else east.
    fn next_move(&self, centre: Pos, has_rolled: bool, cx: &Context) -> Option<Dir> {
        if self.has_room(centre + SOUTH) {
            cx.note(ROLL, "falls-after-rolling", has_rolled);
            if !(has_rolled && cx.errs(ROLL, "no-fall-after-rolling")) {
                return Some(NO_STEP);
            }
        }
        let can_roll = |side: Dir| {
            let can_start = self.has_room(centre + side) || cx.errs(ROLL, "only-end-checked");
            can_start && self.has_room(centre + side + SOUTH)
        };
        let sides = cx.decide(ROLL, [WEST, EAST], [("east-first", [EAST, WEST])]);
        let side = sides.into_iter().find(|&side| can_roll(side))?;

        let is_west_half_free = side == EAST && self.has_room(centre + WEST);
        cx.note(ROLL, "west-half-free", is_west_half_free);
        cx.note_if(ROLL, "both-sides-free", || can_roll(-side));
        let gives_up = (is_west_half_free && cx.errs(ROLL, "east-not-tried"))
            || (centre.row == START_ROW && cx.errs(ENTRY, "no-roll-at-once"))
            || (centre.row < 0 && cx.errs(ENTRY, "no-roll-above"))
            || (centre.row < 1 && cx.errs(ENTRY, "no-roll-until-inside"));
        (!gives_up).then_some(side)
    }

    /// Whether a golem could stand on `centre`. The side walls go on above the forest.
    fn has_room(&self, centre: Pos) -> bool {
        let last = self.owners.bottom_right();
        let is_free = |arm: Dir| self.owner(centre + arm).is_none();
        (1..last.col).contains(&centre.col)
            && centre.row < last.row
            && ARMS.into_iter().all(is_free)
    }

    fn owner(&self, pos: Pos) -> Option<usize> {
        self.owners.get(pos).copied().flatten().map(usize::from)
    }

    fn paint(&mut self, golem: Golem, owner: Option<u16>) {
        for pos in golem.cells() {
            if let Some(cell) = self.owners.get_mut(pos) {
                *cell = owner;
            }
        }
    }

    /// Clears away every golem.
    fn empty(&mut self, cx: &Context) -> Outcome {
        let is_kept = cx.errs(OVERFLOW, "not-emptied");
        let cleared = if is_kept { Vec::new() } else { std::mem::take(&mut self.golems) };
        cleared.iter().for_each(|&golem| self.paint(golem, None));
        Outcome::Emptied(cleared)
    }

    /// The `golem` stays, and its spirit scores the southernmost row that it can reach.
    fn explore(&mut self, golem: Golem, cx: &Context) -> Outcome {
        self.paint(golem, Some(self.golems.len() as u16));
        self.golems.push(golem);

        let mistakes = [
            ("never-north", Roaming::NeverNorth),
            ("only-first-exit", Roaming::OnlyFirstExit),
            ("exit-to-exit", Roaming::ExitToExit),
            ("also-into-exits", Roaming::AlsoIntoExits),
            ("exits-ignored", Roaming::Anywhere),
        ];
        let reach = self.reach(golem.centre, cx.decide(SPIRIT, Roaming::ByExits, mistakes));
        cx.measure(SPIRIT, "cells-in-reach", reach.len());
        let row = southernmost(&reach);
        let has_gained = row > southernmost(&golem.cells());
        let could_gain = row < self.owners.rows() as i32;
        let differs = |roaming| southernmost(&self.reach(golem.centre, roaming)) != row;
        cx.note_if(SPIRIT, "must-walk-north", || has_gained && differs(Roaming::NeverNorth));
        cx.note_if(SPIRIT, "second-exit-needed", || has_gained && differs(Roaming::OnlyFirstExit));
        cx.note_if(SPIRIT, "touches-without-exit", || could_gain && differs(Roaming::Anywhere));
        self.total += row;
        Outcome::Explored(reach)
    }

    /// The cells to which a spirit can walk from `centre`: within a golem, and on to others.
    fn reach(&self, centre: Pos, roaming: Roaming) -> Vec<Pos> {
        let is_exit = |pos| self.owner(pos).is_some_and(|owner| self.golems[owner].exit() == pos);
        let may_step = |from: Pos, to: Pos| {
            let is_within = self.owner(from) == self.owner(to);
            match roaming {
                Roaming::ByExits => is_within || is_exit(from),
                Roaming::NeverNorth => (is_within || is_exit(from)) && to.row >= from.row,
                Roaming::OnlyFirstExit => {
                    is_within || (is_exit(from) && from.manhattan(centre) == 1)
                }
                Roaming::ExitToExit => is_within || (is_exit(from) && is_exit(to)),
                Roaming::AlsoIntoExits => is_within || is_exit(from) || is_exit(to),
                Roaming::Anywhere => true,
            }
        };
        let search = explore([centre]).on(&self.owners).bfs(|&from, next| {
            for to in ARMS.map(|dir| from + dir) {
                if self.owner(to).is_some() && may_step(from, to) {
                    next.push(to);
                }
            }
        });
        search.reached().map(|(pos, _)| pos).collect()
    }
}

/// The lowest row of `cells`, counted from 1.
pub(crate) fn southernmost(cells: &[Pos]) -> i32 {
    cells.iter().map(|pos| pos.row + 1).max().unwrap_or(0)
}
