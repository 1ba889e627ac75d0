//! Searches with costs, from corner to corner of a board that has a toll on each cell.

use std::cmp::Reverse;
use std::collections::BinaryHeap;

use gridwalk::{Dir, Explores, Grid, Pos, Search, explore};
use pathfinding::prelude::dijkstra;
use stopwatch::Suite;

use crate::{Rival, START, around, boards, race};

type Tolls = Grid<u32>;

/// The costs that a binary heap has found by the time it gets from one corner to the other. No toll
/// is below `LEAST`, which makes it A* if that is not 0.
fn by_hand<const LEAST: u32>(tolls: &Tolls, [start, goal]: [usize; 2]) -> Vec<u32> {
    let side = tolls.rows();
    let to_go =
        |(row, col): (usize, usize)| LEAST * (row.abs_diff(goal) + col.abs_diff(goal)) as u32;
    let mut costs = vec![u32::MAX; side * side];
    costs[start * side + start] = 0;
    let mut heap = BinaryHeap::from([Reverse((0, start as u16, start as u16))]);
    while let Some(Reverse((priority, row, col))) = heap.pop() {
        let from = (usize::from(row), usize::from(col));
        let cost = costs[from.0 * side + from.1];
        if from == (goal, goal) {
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

fn exit_by_hand<const LEAST: u32>(tolls: &Tolls) -> u64 {
    by_hand::<LEAST>(tolls, [0, tolls.rows() - 1]).pop().map_or(0, u64::from)
}

/// How many cells lie on a best path, by a search from each end.
fn best_by_hand(tolls: &Tolls) -> u64 {
    let last = tolls.rows() - 1;
    let [out, back] = [[0, last], [last, 0]].map(|ends| by_hand::<0>(tolls, ends));
    let (tolls, exit) = (tolls.cells(), out.len() - 1);
    // The way back pays for the cell itself a second time, and not for the exit.
    let is_best =
        |&at: &usize| out[at].checked_add(back[at]) == Some(out[exit] - tolls[exit] + tolls[at]);
    (0..=exit).filter(is_best).count() as u64
}

fn with_pathfinding(tolls: &Tolls) -> u64 {
    let steps = |&from: &Pos| tolls.neighbors(from, &Dir::FOUR).map(|to| (to, tolls[to]));
    dijkstra(&START, steps, |&pos| pos == tolls.bottom_right()).map_or(0, |(_, cost)| cost.into())
}

#[inline(always)]
fn search(tolls: &Tolls, to_go: impl Fn(&Pos) -> u64) -> Search<impl Explores<State = Pos>> {
    explore([START]).on(tolls).astar(
        |&pos, next| {
            for dir in Dir::FOUR {
                if let Some(&toll) = tolls.get(pos + dir) {
                    next.push(pos + dir, toll.into());
                }
            }
        },
        to_go,
    )
}

fn exit_with_explore<const LEAST: u32>(tolls: &Tolls) -> u64 {
    let exit = tolls.bottom_right();
    search(tolls, |pos| (LEAST * pos.manhattan(exit)).into())
        .cost_to(|&pos| pos == exit)
        .unwrap_or(0)
}

fn best_with_explore(tolls: &Tolls) -> u64 {
    let best = search(tolls, |_| 0).on_best_paths(|&pos| pos == tolls.bottom_right());
    best.map_or(0, |(cells, _)| cells.len() as u64)
}

pub(crate) fn add(suite: &mut Suite) {
    let rivals: [Rival<Tolls>; 3] = [
        ("by-hand", exit_by_hand::<0>),
        ("pathfinding", with_pathfinding),
        ("explore", exit_with_explore::<0>),
    ];
    for (name, side, most) in
        [("digits", 300, 9), ("large", 300, 1_000_000), ("small", 10, 1_000_000)]
    {
        race(suite, &format!("costs/{name}"), &boards(side, |rng, _| rng.u32(0..=most)), &rivals);
    }

    let tolls = boards(300, |rng, _| rng.u32(1..=3));
    race(
        suite,
        "costs/astar",
        &tolls,
        &[("by-hand", exit_by_hand::<1>), ("explore", exit_with_explore::<1>)],
    );
    race(
        suite,
        "costs/best-paths",
        &tolls,
        &[("by-hand", best_by_hand), ("explore", best_with_explore)],
    );
}
