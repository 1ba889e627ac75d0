//! A robot obeys K orders on a board of gems. An order moves it one cell, unless that is off the
//! board, and it takes the gems there. The answer is how many it has taken.
//!
//! The orders are simulated one by one.
//! Each call of `cx` is for `check`, and leaves the right value as it is unless a mistake is on.

use gridwalk::{Dir, Grid, Pos};
use puzzle_rules::{Context, Field, Input, Refusal, Rules, SIZE};

use crate::mistakes::{self, PICK_UP, STEP};

const SIDE: Field = Field::new("N", "the side of the board", 2..=20).or_beyond(1..=200);
const ORDERS: Field = Field::new("K", "orders", 1..=100).or_beyond(0..=1000);
const GEMS: Field = Field::new("A", "the gems in a cell", 0..=9);
const ROW: Field = Field::new("r", "the robot's row", 1..=20).or_beyond(1..=200);
const COL: Field = Field::new("c", "its column", 1..=20).or_beyond(1..=200);
const WAY: Field = Field::new("d", "which way: 0 up, 1 right, 2 down, 3 left", 0..=3);

pub(crate) const WAYS: [Dir; 4] = [Dir::UP, Dir::RIGHT, Dir::DOWN, Dir::LEFT];

/// One case: a board of gems, where the robot starts, and its orders.
#[derive(Clone, Debug)]
pub struct Case {
    gems: Grid<i32>,
    robot: Pos,
    /// Each is one of the [`WAYS`].
    pub(crate) orders: Vec<usize>,
}

/// All that changes, after so many orders.
#[derive(Clone, Debug)]
pub struct State {
    pub(crate) gems: Grid<i32>,
    pub(crate) robot: Pos,
    pub(crate) total: i32,
    pub(crate) orders_given: usize,
}

/// What came of one order.
#[derive(Clone, Copy, Debug)]
pub enum Turn {
    /// The robot would have left the board.
    Blocked,
    /// It took a step, and found so many gems.
    Moved { found: i32 },
}

impl Rules for Case {
    type State = State;
    type Turn = Turn;

    fn read(input: &mut Input) -> Result<Self, Refusal> {
        let side = input.count(&SIDE)?;
        let turns = input.turns(&ORDERS)?;
        let gems = input.grid(&GEMS, [side; 2])?;
        let robot = input.pos([&ROW, &COL], [side; 2])?;
        input.promise(gems[robot] == 0, "on-gems: the robot starts on gems")?;
        let orders = input.lines(turns, |input| Ok(input.number(&WAY)? as usize))?;
        Ok(Self { gems, robot, orders })
    }

    fn start(&self, cx: &Context) -> impl IntoIterator<Item = State> {
        cx.note_if(SIZE, "large-board: N is 15 or more", || self.gems.rows() >= 15);
        [State { gems: self.gems.clone(), robot: self.robot, total: 0, orders_given: 0 }]
    }

    fn turn(&self, state: &mut State, cx: &Context) -> Option<Turn> {
        let dir = WAYS[*self.orders.get(state.orders_given)?];
        state.orders_given += 1;

        let (from, ahead) = (state.robot, state.robot + dir);
        let at_edge = !state.gems.contains(ahead);
        cx.note(STEP, "at-the-edge: the robot would leave the board", at_edge);
        let to = if at_edge { from } else { ahead };
        let to = cx.revise(to, |right| mistakes::step(right, state, dir, cx));
        if to == from {
            return Some(Turn::Blocked);
        }

        let found = state.gems[to];
        cx.note(PICK_UP, "comes-back: the robot returns to an emptied cell", found < self.gems[to]);
        if !cx.errs(PICK_UP, "gems-stay: gems stayed in their cell after they were picked up") {
            state.gems[to] = 0;
        }
        state.robot = to;
        state.total += found;
        Some(Turn::Moved { found })
    }

    fn answer(&self, state: &State, _: &Context) -> String {
        state.total.to_string()
    }
}
