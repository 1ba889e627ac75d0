//! Searches with costs, from corner to corner of a board that has a toll on each cell.

use std::cmp::Reverse;
use std::collections::BinaryHeap;
use std::ops::RangeInclusive;

use fastrand::Rng;
use gridwalk::{Dir, Grid, Pos, explore};
use pathfinding::prelude::{astar, dijkstra, dijkstra_all};
use stopwatch::Suite;

use crate::{Cell, around, race_explore};

type Tolls = Grid<u32>;

const SIDE: usize = 250;
const START: Pos = Pos::new(0, 0);
const EXIT: Pos = Pos::new(SIDE as i32 - 1, SIDE as i32 - 1);

fn tolls(range: RangeInclusive<u32>) -> Tolls {
    let mut rng = Rng::with_seed(1);
    Grid::from_fn(SIDE, SIDE, |_| rng.u32(range.clone()))
}

fn steps(tolls: &Tolls, from: Pos) -> impl Iterator<Item = (Pos, u64)> {
    tolls.neighbors(from, &Dir::FOUR).map(|to| (to, tolls[to].into()))
}

/// The costs that a binary heap has found by the time it gets from `start` to `goal`.
fn by_hand(
    tolls: &Tolls,
    start: Cell,
    goal: Option<Cell>,
    to_go: impl Fn(Cell) -> u32,
) -> Vec<u32> {
    let side = tolls.rows();
    let mut costs = vec![u32::MAX; side * side];
    costs[start.0 * side + start.1] = 0;
    let mut heap = BinaryHeap::from([Reverse((to_go(start), start.0 as u16, start.1 as u16))]);
    while let Some(Reverse((priority, row, col))) = heap.pop() {
        let from = (usize::from(row), usize::from(col));
        let cost = costs[from.0 * side + from.1];
        if Some(from) == goal {
            break;
        }
        if priority > cost + to_go(from) {
            continue;
        }
        for to in around(from, side) {
            let index = to.0 * side + to.1;
            let total = cost + tolls.cells()[index];
            if total < costs[index] {
                costs[index] = total;
                heap.push(Reverse((total + to_go(to), to.0 as u16, to.1 as u16)));
            }
        }
    }
    costs
}

fn exit_by_hand(tolls: &Tolls, to_go: impl Fn(Cell) -> u32) -> Option<u64> {
    by_hand(tolls, (0, 0), Some((SIDE - 1, SIDE - 1)), to_go).pop().map(u64::from)
}

fn add_dijkstra(suite: &mut Suite, name: &str, range: RangeInclusive<u32>) {
    let with_explore = |tolls: &Tolls| {
        let search =
            explore([START]).on(tolls).dijkstra(|&pos, next| next.extend(steps(tolls, pos)));
        search.cost_to(|&pos| pos == EXIT)
    };
    let with_pathfinding =
        |tolls: &Tolls| Some(dijkstra(&START, |&pos| steps(tolls, pos), |&pos| pos == EXIT)?.1);
    let by_hand = |tolls: &Tolls| exit_by_hand(tolls, |_| 0);
    race_explore(suite, name, || tolls(range.clone()), [by_hand, with_pathfinding, with_explore]);
}

/// No toll is below 1, so the steps that are left are a safe estimate.
fn to_go(pos: &Pos) -> u64 {
    pos.manhattan(EXIT).into()
}

fn add_astar(suite: &mut Suite) {
    let with_explore = |tolls: &Tolls| {
        let search = explore([START]).on(tolls);
        search.astar(|&pos, next| next.extend(steps(tolls, pos)), to_go).cost_to(|&pos| pos == EXIT)
    };
    let with_pathfinding =
        |tolls: &Tolls| Some(astar(&START, |&pos| steps(tolls, pos), to_go, |&pos| pos == EXIT)?.1);
    let by_hand = |tolls: &Tolls| exit_by_hand(tolls, |(r, c)| (2 * (SIDE - 1) - r - c) as u32);
    race_explore(suite, "costs/astar", || tolls(1..=3), [by_hand, with_pathfinding, with_explore]);
}

/// How many cells lie on a best path, given the costs `out` from the start and `back` from the exit.
fn count(tolls: &Tolls, out: &dyn Fn(Pos) -> u64, back: &dyn Fn(Pos) -> u64) -> usize {
    // The way back pays for the cell itself a second time, and not for the exit.
    let through = |pos| out(pos) + back(pos) + u64::from(tolls[EXIT]) - u64::from(tolls[pos]);
    let best = out(EXIT);
    tolls.positions().filter(|&pos| through(pos) == best).count()
}

/// The rivals search from both ends, and add up the costs.
fn add_best_paths(suite: &mut Suite) {
    let both_by_hand = |tolls: &Tolls| {
        let [out, back] = [0, SIDE - 1].map(|end| by_hand(tolls, (end, end), None, |_| 0));
        count(tolls, &|pos| out[tolls.index_of(pos)].into(), &|pos| {
            back[tolls.index_of(pos)].into()
        })
    };
    let with_pathfinding = |tolls: &Tolls| {
        let [out, back] = [START, EXIT].map(|end| {
            let all = dijkstra_all(&end, |&pos| steps(tolls, pos));
            move |pos| all.get(&pos).map_or(0, |&(_, cost)| cost)
        });
        count(tolls, &out, &back)
    };
    let with_explore = |tolls: &Tolls| {
        let search =
            explore([START]).on(tolls).dijkstra(|&pos, next| next.extend(steps(tolls, pos)));
        search.on_best_paths(|&pos| pos == EXIT).map_or(0, |(cells, _)| cells.len())
    };
    let rivals = [both_by_hand, with_pathfinding, with_explore];
    race_explore(suite, "costs/best-paths", || tolls(1..=3), rivals);
}

pub(crate) fn add(suite: &mut Suite) {
    add_dijkstra(suite, "costs/digits", 0..=9);
    add_dijkstra(suite, "costs/large", 0..=1_000_000);
    add_astar(suite);
    add_best_paths(suite);
}
