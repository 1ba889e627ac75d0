//! Each minute, people step along shortest paths to their stores, and the next one appears on a camp.
//! A camp that is taken closes, as does a store that is reached. The answer is the last minute.

use gridwalk::{Bfs, Dir, Edges, Grid, Pos};
use puzzle_rules::{ANSWER, Context, Field, Input, Refusal, Rules};

use crate::mistakes::{self, CAMP_CLOSES, STORE_CLOSES};

const SIDE: Field = Field::new("n", "the side of the town", 2..=15).or_beyond(1..=150);
const PEOPLE: Field = Field::new("m", "people", 1..=30).or_beyond(1..=300);
const CELL: Field = Field::new("A", "a cell, with 1 for a camp", 0..=1);
const ROW: Field = Field::new("r", "a store's row", 1..=15).or_beyond(1..=150);
const COL: Field = Field::new("c", "its column", 1..=15).or_beyond(1..=150);

/// In the order that settles a tie.
const STEPS: [Dir; 4] = [Dir::UP, Dir::LEFT, Dir::RIGHT, Dir::DOWN];

/// One case: which cells are camps, and each person's store.
#[derive(Clone, Debug)]
pub struct Town {
    pub(crate) camps: Grid<bool>,
    pub(crate) stores: Vec<Pos>,
}

/// The `people` who have appeared, the stores `reached` in this minute, the camps that are `free`, and
/// the `ways` through the open cells.
#[derive(Clone, Debug)]
pub struct State {
    pub(crate) minute: usize,
    pub(crate) people: Vec<Pos>,
    pub(crate) reached: Vec<Pos>,
    pub(crate) free: Grid<bool>,
    pub(crate) ways: Bfs,
}

impl Rules for Town {
    type State = State;
    type Turn = ();

    fn read(input: &mut Input) -> Result<Self, Refusal> {
        let (side, count) = (input.count(&SIDE)?, input.count(&PEOPLE)?);
        let camps = input.grid(&CELL, [side; 2])?.map(|&cell| cell == 1);
        let mut taken = camps.clone();
        let stores = input.lines(count, |input| {
            let store = input.pos([&ROW, &COL], [side; 2])?;
            let is_taken = std::mem::replace(&mut taken[store], true);
            input.require(!is_taken, "taken: this cell has a camp or another store").map(|()| store)
        })?;
        Ok(Self { camps, stores })
    }

    fn start(&self, cx: &Context) -> impl IntoIterator<Item = State> {
        let steps = cx.revise(STEPS, |right| mistakes::steps(right, cx));
        let ways = Bfs::with_moves(&self.camps, &steps, Edges::Bounded, |_| true);
        [State { minute: 0, people: vec![], reached: vec![], free: self.camps.clone(), ways }]
    }

    fn turn(&self, state: &mut State, cx: &Context) -> Option<()> {
        if state.people == self.stores {
            return None;
        }
        state.minute += 1;
        state.reached.clear();
        for (person, &store) in state.people.iter_mut().zip(&self.stores) {
            if *person != store {
                // Of the shortest paths, this is the first by the order of the steps.
                let path = state.ways.start([*person]).path_to(store);
                let (path, _) = cx.require(path, "cut-off: someone cannot reach their store")?;
                *person = path[1];
                if *person == store {
                    state.reached.push(store);
                }
                cx.aside(|| mistakes::after_step(&path, &state.reached, &mut state.ways, cx));
            }
        }
        let stays_open = cx.errs(STORE_CLOSES, "store-stays-open: a store never closed");
        for &store in &state.reached {
            state.ways.set_open(store, stays_open);
        }

        if let Some(&store) = self.stores.get(state.minute - 1) {
            let camp = state.nearest_camp(store, |camp| camp);
            let camp = cx.revise(camp, |right| mistakes::camp(right, store, state, cx));
            let camp = cx.require(camp, "no-camp: someone has no camp to start from")?;
            state.people.push(camp);
            state.free[camp] = false;
            let stays_open = cx.errs(CAMP_CLOSES, "camp-stays-open: people crossed taken camps");
            state.ways.set_open(camp, stays_open);
        }
        Some(())
    }

    fn answer(&self, state: &State, cx: &Context) -> String {
        let wrong = [("minute-too-many: the minute after the last were printed", state.minute + 1)];
        cx.decide(ANSWER, state.minute, wrong).to_string()
    }
}

impl State {
    /// The free camp with the shortest path to `store`, and among equals the lowest `rank`.
    pub(crate) fn nearest_camp(&mut self, store: Pos, rank: fn(Pos) -> Pos) -> Option<Pos> {
        let nearest = self.ways.start([store]).nearest(|pos| self.free[pos].then(|| rank(pos)));
        nearest.map(|(camp, _)| camp)
    }
}
