//! Breadth-first search over states: a cell with the walls broken so far, as in Baekjoon 14442, a
//! cell with a direction, and a whole board, as in 1525. An answer of 0 is no way.

use std::collections::{HashSet, VecDeque};
use std::mem::replace;

use gridwalk::{Dir, Explorer, Grid, Pos, StateStore, explore};
use pathfinding::prelude::bfs;
use stopwatch::Suite;

use crate::{OFFSETS, Rival, START, race, step, walls};

/// How many walls may be broken, and so how many states a cell has.
const MOST: u8 = 10;
const STATES: usize = MOST as usize + 1;

type Walls = Grid<u8>;

fn walls_by_hand(walls: &Walls) -> u64 {
    let side = walls.rows();
    let mut seen = vec![false; side * side * STATES];
    let mut queue = VecDeque::from([(0_u16, 0_u16, 0, 0_u32)]);
    seen[0] = true;
    while let Some((row, col, broken, moves)) = queue.pop_front() {
        let cell = (row.into(), col.into());
        if cell == (side - 1, side - 1) {
            return moves.into();
        }
        for offset in OFFSETS {
            let Some((row, col)) = step(cell, offset, side) else { continue };
            let broken = broken + walls.cells()[row * side + col];
            let number = (row * side + col) * STATES + usize::from(broken);
            if broken <= MOST && !seen[number] {
                seen[number] = true;
                queue.push_back((row as u16, col as u16, broken, moves + 1));
            }
        }
    }
    0
}

#[inline(always)]
fn break_walls(walls: &Walls, start: Explorer<(Pos, u8), impl StateStore<(Pos, u8)>>) -> u64 {
    let search = start.bfs(|&(pos, broken), next| {
        for dir in Dir::FOUR {
            match walls.get(pos + dir) {
                Some(wall) if broken + wall <= MOST => next.push((pos + dir, broken + wall)),
                _ => {}
            }
        }
    });
    search.cost_to(|&(pos, _)| pos == walls.bottom_right()).unwrap_or(0)
}

fn walls_numbered(walls: &Walls) -> u64 {
    let number = |&(pos, broken): &(Pos, u8)| walls.index_of(pos) * STATES + usize::from(broken);
    break_walls(walls, explore([(START, 0)]).numbered(walls.cells().len() * STATES, number))
}

fn walls_by_neighbors(walls: &Walls) -> u64 {
    let search = explore([(START, 0)]).on(walls).bfs(|&(pos, broken), next| {
        for to in walls.neighbors(pos, &Dir::FOUR) {
            if broken + walls[to] <= MOST {
                next.push((to, broken + walls[to]));
            }
        }
    });
    search.cost_to(|&(pos, _)| pos == walls.bottom_right()).unwrap_or(0)
}

/// The sum of the distances to all that a robot can reach, if it turns or goes ahead.
fn robot_by_hand(walls: &Walls) -> u64 {
    let side = walls.rows();
    let mut seen = vec![false; side * side * 4];
    let (mut queue, mut sum) = (VecDeque::from([((0, 0), 0, 0)]), 0);
    seen[0] = true;
    while let Some((cell, dir, moves)) = queue.pop_front() {
        sum += moves;
        let mut go = |(row, col), dir| {
            if !replace(&mut seen[(row * side + col) * 4 + dir], true) {
                queue.push_back(((row, col), dir, moves + 1));
            }
        };
        go(cell, (dir + 3) % 4);
        go(cell, (dir + 1) % 4);
        match step(cell, OFFSETS[dir], side) {
            Some(to) if walls.cells()[to.0 * side + to.1] == 0 => go(to, dir),
            _ => {}
        }
    }
    sum
}

fn robot_with_explore(walls: &Walls) -> u64 {
    let search = explore([(START, Dir::RIGHT)]).on(walls).bfs(|&(pos, dir), next| {
        next.push((pos, dir.turn_left()));
        next.push((pos, dir.turn_right()));
        if walls.get(pos + dir) == Some(&0) {
            next.push((pos + dir, dir));
        }
    });
    search.reached().map(|(_, moves)| moves).sum()
}

type Tiles = [u8; 9];
const SOLVED: Tiles = [1, 2, 3, 4, 5, 6, 7, 8, 0];

fn slides(&tiles: &Tiles) -> impl Iterator<Item = Tiles> + use<> {
    let gap = tiles.iter().position(|&tile| tile == 0).expect("a gap");
    OFFSETS.into_iter().filter_map(move |offset| {
        let (row, col) = step((gap / 3, gap % 3), offset, 3)?;
        let mut slid = tiles;
        slid.swap(gap, row * 3 + col);
        Some(slid)
    })
}

fn tiles_by_hand(&start: &Tiles) -> u64 {
    let (mut seen, mut queue) = (HashSet::from([start]), VecDeque::from([(start, 0)]));
    while let Some((tiles, moves)) = queue.pop_front() {
        if tiles == SOLVED {
            return moves;
        }
        queue.extend(slides(&tiles).filter(|&to| seen.insert(to)).map(|to| (to, moves + 1)));
    }
    0
}

fn tiles_with_pathfinding(start: &Tiles) -> u64 {
    bfs(start, slides, |&tiles| tiles == SOLVED).map_or(0, |path| path.len() as u64 - 1)
}

fn tiles_with_explore(&start: &Tiles) -> u64 {
    let search = explore([start]).bfs(|tiles, next| next.extend(slides(tiles)));
    search.cost_to(|&tiles| tiles == SOLVED).unwrap_or(0)
}

pub(crate) fn add(suite: &mut Suite) {
    let rivals: [Rival<Walls>; 4] = [
        ("by-hand", walls_by_hand),
        ("on", |walls| break_walls(walls, explore([(START, 0)]).on(walls))),
        ("neighbors", walls_by_neighbors),
        ("numbered", walls_numbered),
    ];
    let robots: [Rival<Walls>; 2] = [("by-hand", robot_by_hand), ("on", robot_with_explore)];
    let large = [("walls", 300, 30), ("few-walls", 300, 10), ("no-walls", 300, 0)];
    for (name, side, percent) in large.into_iter().chain([("small", 10, 30), ("tiny", 5, 30)]) {
        race(suite, &format!("states/{name}"), &walls(side, percent), &rivals);
        race(suite, &format!("states/{name}-robot"), &walls(side, percent), &robots);
    }

    let rivals: [Rival<Tiles>; 3] = [
        ("by-hand", tiles_by_hand),
        ("pathfinding", tiles_with_pathfinding),
        ("explore", tiles_with_explore),
    ];
    // This start cannot be solved, so all 181,440 boards are seen.
    race(suite, "states/tiles", &[[2, 1, 3, 4, 5, 6, 7, 8, 0]], &rivals);
}
