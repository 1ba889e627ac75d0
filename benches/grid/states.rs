//! Breadth-first search over states: numbered in Baekjoon 16933, and hashed in 1525.

use std::collections::{HashSet, VecDeque};

use benches::maps;
use gridwalk::{Dir, Grid, Pos, explore};
use pathfinding::prelude::bfs;
use stopwatch::Suite;

use crate::{Cell, around, race_explore};

/// How many walls may be broken, and so how many states a cell has by day and night.
const MOST: u8 = 10;
const STATES: usize = (MOST as usize + 1) * 2;

/// 1 is a wall.
type Walls = Grid<u8>;

fn walls_by_hand(walls: &Walls) -> Option<u64> {
    let side = walls.rows();
    let mut seen = vec![false; side * side * STATES];
    let mut queue = VecDeque::from([((0, 0), 0, true, 0)]);
    seen[1] = true;
    while let Some((cell, broken, day, moves)) = queue.pop_front() {
        if cell == (side - 1, side - 1) {
            return Some(moves);
        }
        let mut offer = |to: Cell, broken: u8| {
            let number =
                (to.0 * side + to.1) * STATES + usize::from(broken) * 2 + usize::from(!day);
            if !seen[number] {
                seen[number] = true;
                queue.push_back((to, broken, !day, moves + 1));
            }
        };
        let spare = if day { MOST - broken } else { 0 };
        for to in around(cell, side) {
            let wall = walls.cells()[to.0 * side + to.1];
            if wall <= spare {
                offer(to, broken + wall);
            }
        }
        if !day {
            offer(cell, broken);
        }
    }
    None
}

type Walker = (Pos, (u8, bool));
const WALKER: Walker = (Pos::new(0, 0), (0, true));

fn steps(walls: &Walls, (pos, (broken, day)): Walker) -> impl Iterator<Item = Walker> {
    let spare = if day { MOST - broken } else { 0 };
    let open = walls.neighbors(pos, &Dir::FOUR).filter(move |&to| walls[to] <= spare);
    let moves = open.map(move |to| (to, (broken + walls[to], !day)));
    moves.chain((!day).then_some((pos, (broken, true))))
}

fn walls_with_pathfinding(walls: &Walls) -> Option<u64> {
    let path = bfs(&WALKER, |&from| steps(walls, from), |&(pos, _)| pos == walls.bottom_right())?;
    Some(path.len() as u64 - 1)
}

fn walls_with_explore(walls: &Walls) -> Option<u64> {
    let exit = walls.bottom_right();
    explore([WALKER])
        .numbered(walls.cells().len() * STATES, |&(pos, (broken, day))| {
            walls.index_of(pos) * STATES + usize::from(broken) * 2 + usize::from(day)
        })
        .bfs(|&(pos, (broken, day)), next| {
            let spare = if day { MOST - broken } else { 0 };
            for dir in Dir::FOUR {
                if let Some(&wall) = walls.get(pos + dir).filter(|&&wall| wall <= spare) {
                    next.push((pos + dir, (broken + wall, !day)));
                }
            }
            if !day {
                next.push((pos, (broken, true)));
            }
        })
        .cost_to(|&(pos, _)| pos == exit)
}

type Tiles = [u8; 9];
const SOLVED: Tiles = [1, 2, 3, 4, 5, 6, 7, 8, 0];

fn slides(tiles: Tiles) -> impl Iterator<Item = Tiles> {
    let gap = tiles.iter().position(|&tile| tile == 0).expect("a gap");
    around((gap / 3, gap % 3), 3).map(move |(row, col)| {
        let mut slid = tiles;
        slid.swap(gap, row * 3 + col);
        slid
    })
}

fn tiles_by_hand(&start: &Tiles) -> Option<u64> {
    let (mut seen, mut queue) = (HashSet::from([start]), VecDeque::from([(start, 0)]));
    while let Some((tiles, moves)) = queue.pop_front() {
        if tiles == SOLVED {
            return Some(moves);
        }
        queue.extend(slides(tiles).filter(|&to| seen.insert(to)).map(|to| (to, moves + 1)));
    }
    None
}

fn tiles_with_pathfinding(start: &Tiles) -> Option<u64> {
    Some(bfs(start, |&tiles| slides(tiles), |&tiles| tiles == SOLVED)?.len() as u64 - 1)
}

fn tiles_with_explore(&start: &Tiles) -> Option<u64> {
    explore([start]).bfs(|&tiles, next| next.extend(slides(tiles))).cost_to(|&at| at == SOLVED)
}

pub(crate) fn add(suite: &mut Suite) {
    let walls = || maps::random(200, 10, 1).map(|&open| u8::from(!open));
    let rivals = [walls_by_hand, walls_with_pathfinding, walls_with_explore];
    race_explore(suite, "states/walls", walls, rivals);

    // This start cannot be solved, so all 181,440 boards are seen.
    let tiles = || [2, 1, 3, 4, 5, 6, 7, 8, 0];
    let rivals = [tiles_by_hand, tiles_with_pathfinding, tiles_with_explore];
    race_explore(suite, "states/tiles", tiles, rivals);
}
