//! Searches with costs, from corner to corner of a board that has a toll on each cell.

use std::cmp::Reverse;
use std::collections::{BinaryHeap, VecDeque};

use gridwalk::{Dir, Explorer, Grid, Pos, PricedNext, StateStore, explore};
use pathfinding::prelude::dijkstra;
use stopwatch::Suite;

use crate::{Cell, OFFSETS, Rival, START, boards, race, step};

type Tolls = Grid<u32>;

/// The costs that a binary heap has found by the time it gets from one corner to the other. No toll
/// is below `LEAST`, which makes it A* if that is not 0. A 0-1 BFS has a `DEQUE` for the heap.
fn by_hand<const LEAST: u32, const DEQUE: bool>(tolls: &Tolls, ends: [usize; 2]) -> Vec<u32> {
    let (side, [start, goal]) = (tolls.rows(), ends);
    let to_go = |(row, col): Cell| LEAST * (row.abs_diff(goal) + col.abs_diff(goal)) as u32;
    let mut costs = vec![u32::MAX; side * side];
    costs[start * side + start] = 0;
    let (mut heap, mut deque) = (BinaryHeap::new(), VecDeque::new());
    let first = Reverse((0, start as u16, start as u16));
    if DEQUE {
        deque.push_back(first)
    } else {
        heap.push(first)
    }
    while let Some(Reverse((rank, row, col))) = if DEQUE { deque.pop_front() } else { heap.pop() } {
        let from = (usize::from(row), usize::from(col));
        let cost = costs[from.0 * side + from.1];
        if from == (goal, goal) {
            break;
        }
        if rank > cost + to_go(from) {
            continue;
        }
        for offset in OFFSETS {
            let Some(to) = step(from, offset, side) else { continue };
            let index = to.0 * side + to.1;
            let total = cost + tolls.cells()[index];
            if total < costs[index] {
                costs[index] = total;
                let entry = Reverse((total + to_go(to), to.0 as u16, to.1 as u16));
                match DEQUE {
                    true if total == cost => deque.push_front(entry),
                    true => deque.push_back(entry),
                    false => heap.push(entry),
                }
            }
        }
    }
    costs
}

fn exit_by_hand<const LEAST: u32, const DEQUE: bool>(tolls: &Tolls) -> u64 {
    by_hand::<LEAST, DEQUE>(tolls, [0, tolls.rows() - 1]).pop().map_or(0, u64::from)
}

/// How many cells lie on a best path, by a search from each end.
fn best_by_hand(tolls: &Tolls) -> u64 {
    let last = tolls.rows() - 1;
    let [out, back] = [[0, last], [last, 0]].map(|ends| by_hand::<0, false>(tolls, ends));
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
fn steps(tolls: &Tolls, pos: Pos, next: &mut PricedNext<Pos, impl StateStore<Pos>>) {
    for to in tolls.neighbors(pos, &Dir::FOUR) {
        next.push(to, tolls[to].into());
    }
}

#[inline(always)]
fn with_dijkstra(tolls: &Tolls, start: Explorer<Pos, impl StateStore<Pos>>) -> u64 {
    let search = start.dijkstra(|&pos, next| steps(tolls, pos, next));
    search.cost_to(|&pos| pos == tolls.bottom_right()).unwrap_or(0)
}

fn with_astar(tolls: &Tolls) -> u64 {
    let to_go = |pos: &Pos| pos.manhattan(tolls.bottom_right()).into();
    let search = explore([START]).on(tolls).astar(|&pos, next| steps(tolls, pos, next), to_go);
    search.cost_to(|&pos| pos == tolls.bottom_right()).unwrap_or(0)
}

fn best_with_explore(tolls: &Tolls) -> u64 {
    let search = explore([START]).on(tolls).dijkstra(|&pos, next| steps(tolls, pos, next));
    let best = search.on_best_paths(|&pos| pos == tolls.bottom_right());
    best.map_or(0, |(cells, _)| cells.len() as u64)
}

pub(crate) fn add(suite: &mut Suite) {
    let on: Rival<Tolls> = ("on", |tolls| with_dijkstra(tolls, explore([START]).on(tolls)));
    let rivals: [Rival<Tolls>; 4] = [
        ("by-hand", exit_by_hand::<0, false>),
        ("pathfinding", with_pathfinding),
        on,
        ("hashed", |tolls| with_dijkstra(tolls, explore([START]))),
    ];
    let tolls = |side, most| boards(side, |rng, _| rng.u32(0..=most));
    race(suite, "costs/digits", &tolls(300, 9), &rivals);
    race(suite, "costs/large", &tolls(300, 1_000_000), &rivals);
    race(suite, "costs/small", &tolls(10, 1_000_000), &rivals);
    race(suite, "costs/tiny", &tolls(5, 1_000_000), &rivals);
    race(suite, "costs/zero-one", &tolls(300, 1), &[("by-hand", exit_by_hand::<0, true>), on]);

    let (tolls, astar) = (boards(300, |rng, _| rng.u32(1..=3)), exit_by_hand::<1, false>);
    race(suite, "costs/astar", &tolls, &[("by-hand", astar), ("on", with_astar)]);
    let rivals: [Rival<Tolls>; 2] = [("by-hand", best_by_hand), ("on", best_with_explore)];
    race(suite, "costs/best-paths", &tolls, &rivals);
}
