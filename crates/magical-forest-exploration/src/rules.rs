//! Golems, each a cross of five cells, enter a forest from the north, and fall and roll until they
//! are stuck. Each one's spirit then walks from golem to golem through their exits, and scores the
//! southernmost row that it can reach. The answer is the sum of the scores.
//!
//! The golems are simulated one by one, and a breadth-first search finds where a spirit can go.
//! Each call of `cx` is for `check` or `trace`, and changes no value unless a mistake is on.

use std::mem;

use gridwalk::{Dir, Grid, Pos, explore};
use puzzle_rules::{Context, Field, Input, Refusal, Rules};

use crate::{mistakes, situations};

pub(crate) const ROWS: Field = Field::new("R", "rows", 5..=70).or_beyond(1..=700);
pub(crate) const COLS: Field = Field::new("C", "columns", 5..=70).or_beyond(3..=700);
pub(crate) const GOLEMS: Field = Field::new("K", "golems", 1..=1000).or_beyond(0..=10_000);
const COL: Field = Field::new("c", "the column of a golem's centre", 2..=69).or_beyond(2..=699);
const EXIT: Field = Field::new("d", "its exit: 0 north, 1 east, 2 south, 3 west", 0..=3);

const NORTH: Dir = Dir::UP;
pub(crate) const EAST: Dir = Dir::RIGHT;
pub(crate) const SOUTH: Dir = Dir::DOWN;
pub(crate) const WEST: Dir = Dir::LEFT;
pub(crate) const ARMS: [Dir; 4] = [NORTH, EAST, SOUTH, WEST];
/// A golem starts with its south arm just above the forest, whose top row is 0 here.
pub(crate) const START_ROW: i32 = -2;
/// The top left centre that a golem can have: the side walls go on above the forest, and keep it
/// out of the first column.
const FIRST_CENTRE: Dir = Dir::new(START_ROW, 1);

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
pub struct Golem {
    /// Counts from 1, in the order of arrival.
    pub number: i32,
    pub centre: Pos,
    /// One of the [`ARMS`].
    pub facing: Dir,
}

/// The forest, after so many golems have come.
#[derive(Clone, Debug)]
pub struct Forest {
    pub(crate) arrived: usize,
    /// Those that have come since it was last emptied.
    pub(crate) golems: Vec<Golem>,
    /// Which of those each cell belongs to.
    pub(crate) owners: Grid<Option<u16>>,
    /// Of the centres that the walls allow, those on which a golem would overlap one of them.
    crowded: Grid<bool>,
    pub(crate) total: i32,
}

/// What came of one golem.
#[derive(Clone, Debug)]
pub struct Descent {
    /// Each cell that its centre has passed, from the start to where it stopped. A solver keeps none.
    pub route: Vec<Pos>,
    pub golem: Golem,
    pub ending: Ending,
}

#[derive(Clone, Debug)]
pub enum Ending {
    /// It stuck out, and these golems were cleared away with it.
    Emptied(Vec<Golem>),
    /// Its spirit could reach these cells.
    Explored(Vec<Pos>),
}

impl Rules for Exploration {
    type State = Forest;
    type Turn = Descent;

    fn read(input: &mut Input) -> Result<Self, Refusal> {
        let (rows, cols) = (input.count(&ROWS)?, input.count(&COLS)?);
        let count = input.turns(&GOLEMS)?;
        let arrivals = input.lines(count, |input| {
            let col = input.index(&COL, cols)?;
            let is_inside = col + 1 < cols.get();
            input.require(is_inside, "centre: a centre must be in columns 2 to C - 1")?;
            Ok((col as i32, input.number(&EXIT)? as usize))
        })?;
        Ok(Self { rows: rows.get(), cols: cols.get(), arrivals })
    }

    fn start(&self, cx: &Context) -> impl IntoIterator<Item = Forest> {
        cx.aside(|| situations::note_case(self, cx));
        let owners = Grid::new(self.rows, self.cols, None);
        // A centre is on rows -1 to R - 1 and in columns 2 to C - 1, as the statement counts.
        let crowded = Grid::new(self.rows + 1, self.cols - 2, false);
        [Forest { arrived: 0, golems: Vec::new(), owners, crowded, total: 0 }]
    }

    fn turn(&self, forest: &mut Forest, cx: &Context) -> Option<Descent> {
        let &(col, arm) = self.arrivals.get(forest.arrived)?;
        cx.aside(|| situations::note_arrival(forest, cx));
        forest.arrived += 1;

        let centre = Pos::new(cx.revise(START_ROW, |right| mistakes::start_row(right, cx)), col);
        let mut golem = Golem { number: forest.arrived as i32, centre, facing: ARMS[arm] };
        let route = forest.descend(&mut golem, cx);
        let ending = if golem.sticks_out(cx) { forest.empty() } else { forest.explore(golem, cx) };
        Some(Descent { route, golem, ending })
    }

    /// The sum of the spirits' rows.
    fn answer(&self, forest: &Forest, _: &Context) -> String {
        forest.total.to_string()
    }
}

impl Golem {
    pub(crate) fn cells(self) -> [Pos; 5] {
        let Self { centre, .. } = self;
        [centre, centre + NORTH, centre + EAST, centre + SOUTH, centre + WEST]
    }

    pub(crate) fn exit(self) -> Pos {
        self.centre + self.facing
    }

    /// Its exit turns anticlockwise in a roll to the west, and clockwise in one to the east.
    fn step_aside(&mut self, side: Dir, cx: &Context) {
        self.centre += side;
        let turned = if side == WEST { self.facing.turn_left() } else { self.facing.turn_right() };
        self.facing = cx.revise(turned, |right| mistakes::exit(right, self.facing, cx));
    }

    /// Whether any of it is above the forest.
    fn sticks_out(self, cx: &Context) -> bool {
        let top = (self.centre + NORTH).row;
        cx.aside(|| situations::note_top(top, cx));
        cx.revise(top < 0, |right| mistakes::sticks_out(right, top, cx))
    }
}

impl Forest {
    /// A golem goes south if it can, and otherwise rolls, until it can do neither. This gives the
    /// cells that its centre passes.
    fn descend(&self, golem: &mut Golem, cx: &Context) -> Vec<Pos> {
        let mut route = Vec::new();
        loop {
            cx.aside(|| route.push(golem.centre));
            if !self.has_room(golem.centre + SOUTH) {
                let Some(side) = self.side_to_roll(golem.centre, cx) else { break };
                golem.step_aside(side, cx);
                cx.aside(|| route.push(golem.centre));
            }
            golem.centre += SOUTH;
        }
        cx.aside(|| situations::note_route(&route, cx));
        route
    }

    /// A golem rolls west if it can, and otherwise east.
    fn side_to_roll(&self, centre: Pos, cx: &Context) -> Option<Dir> {
        let side = [WEST, EAST].into_iter().find(|&side| self.can_roll(centre, side));
        cx.aside(|| situations::note_roll(side, self, centre, cx));
        let end = side.map(|side| centre + side + SOUTH);
        let end = cx.choose(mistakes::roll_from(centre), end, || mistakes::rolls(centre, self));
        let side = end.map(|end| end - (centre + SOUTH));
        cx.revise(side, |right| mistakes::side_to_roll(right, self, centre, cx))
    }

    /// A roll is a step aside and then one south, and needs room for both.
    pub(crate) fn can_roll(&self, centre: Pos, side: Dir) -> bool {
        self.has_room(centre + side) && self.has_room(centre + side + SOUTH)
    }

    /// Whether a golem could stand on `centre`.
    pub(crate) fn has_room(&self, centre: Pos) -> bool {
        self.crowded.get(centre - FIRST_CENTRE) == Some(&false)
    }

    pub(crate) fn owner(&self, pos: Pos) -> Option<usize> {
        self.owners.get(pos).copied().flatten().map(usize::from)
    }

    /// Clears away every golem.
    fn empty(&mut self) -> Ending {
        self.owners.fill(None);
        self.crowded.fill(false);
        Ending::Emptied(mem::take(&mut self.golems))
    }

    /// The `golem` stays, and its spirit scores the southernmost row that it can reach.
    fn explore(&mut self, golem: Golem, cx: &Context) -> Ending {
        for pos in golem.cells() {
            if let Some(owner) = self.owners.get_mut(pos) {
                *owner = Some(self.golems.len() as u16);
            }
            for arm in ARMS {
                if let Some(is_crowded) = self.crowded.get_mut(pos + arm - FIRST_CENTRE) {
                    *is_crowded = true;
                }
            }
        }
        self.golems.push(golem);

        let reach = self.reach(self.golems.len() - 1);
        cx.aside(|| situations::note_reach(&reach, self, golem, cx));
        let reach = cx.revise(reach, |right| mistakes::reach(right, self, golem, cx));
        self.total += southernmost(&reach);
        Ending::Explored(reach)
    }

    /// The cells to which the spirit of this golem can walk: within a golem, and from a golem's exit
    /// onto any neighbouring cell of another.
    fn reach(&self, start: usize) -> Vec<Pos> {
        let search = explore([start]).numbered(self.golems.len(), |&at| at).bfs(|&at, next| {
            let exit = self.golems[at].exit();
            ARMS.iter()
                .filter_map(|&dir| self.owner(exit + dir))
                .for_each(|other| next.push(other));
        });
        search.reached().map(|(at, _)| self.golems[at].cells()).collect::<Vec<_>>().into_flattened()
    }
}

/// The lowest row of `cells`, counted from 1.
pub(crate) fn southernmost(cells: &[Pos]) -> i32 {
    cells.iter().map(|pos| pos.row + 1).max().unwrap_or(0)
}
