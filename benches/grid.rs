//! gridwalk beside a plain `VecDeque` BFS and the `pathfinding` crate.

use std::collections::VecDeque;
use std::hint::black_box;

use benches::maps::{self, START};
use gridwalk::{Bfs, BitGrid, Dir, Edges, Flood, Grid};
use pathfinding::prelude::{bfs_reach, dijkstra_all};
use stopwatch::Suite;

type Cell = (i32, i32);

/// Calls `visit` with each open neighbour and its index, as one writes it by hand.
#[inline(always)]
fn neighbors<const WRAP: bool>(map: &Grid<bool>, from: Cell, mut visit: impl FnMut(Cell, usize)) {
    let (rows, cols) = (map.rows() as i32, map.cols() as i32);
    for (down, right) in [(0, 1), (1, 0), (0, -1), (-1, 0)] {
        let (row, col) = match WRAP {
            true => ((from.0 + down + rows) % rows, (from.1 + right + cols) % cols),
            false => (from.0 + down, from.1 + right),
        };
        let index = (row * cols + col) as usize;
        if (0..rows).contains(&row) && (0..cols).contains(&col) && map.cells()[index] {
            visit((row, col), index);
        }
    }
}

fn plain_bfs<const WRAP: bool>(map: &Grid<bool>, start: Cell) -> Vec<u32> {
    let mut distances = vec![u32::MAX; map.cells().len()];
    distances[start.0 as usize * map.cols() + start.1 as usize] = 0;
    let mut queue = VecDeque::from([(start, 0)]);
    while let Some((cell, distance)) = queue.pop_front() {
        neighbors::<WRAP>(map, cell, |next, index| {
            if distances[index] == u32::MAX {
                distances[index] = distance + 1;
                queue.push_back((next, distance + 1));
            }
        });
    }
    distances
}

fn next_cells<const WRAP: bool>(
    map: &Grid<bool>,
    from: Cell,
) -> impl Iterator<Item = Cell> + use<WRAP> {
    let (mut next, mut len) = ([from; 4], 0);
    neighbors::<WRAP>(map, from, |cell, _| (next[len], len) = (cell, len + 1));
    next.into_iter().take(len)
}

fn compare<const WRAP: bool>(suite: &mut Suite, name: &str, map: &Grid<bool>) {
    let start = (START.row, START.col);
    let edges = if WRAP { Edges::Wrapping } else { Edges::Bounded };
    let mut bfs = Bfs::with_moves(map, &Dir::FOUR, edges, |&open| open);
    let reached = plain_bfs::<WRAP>(map, start).iter().filter(|&&d| d != u32::MAX).count();
    assert!(reached > map.cells().len() / 3, "the start of {name} is walled in");
    assert_eq!(bfs.start([START]).distances().count(), reached);

    let named = |rival| format!("bfs/{name}/{rival}");
    suite.bench(&named("plain"), |timer| timer.time(|| plain_bfs::<WRAP>(map, black_box(start))));
    // The first is that crate's way to a distance map. The second is faster, but keeps no distances.
    let next = |&cell: &Cell| next_cells::<WRAP>(map, cell);
    suite.bench(&named("pathfinding-dijkstra_all"), |timer| {
        timer.time(|| dijkstra_all(&black_box(start), |cell| next(cell).map(|to| (to, 1_u32))));
    });
    suite.bench(&named("pathfinding-bfs_reach"), |timer| {
        timer.time(|| bfs_reach(black_box(start), next).count());
    });
    suite.bench(&named("distances"), |timer| {
        timer.time(|| bfs.start([black_box(START)]).distances().farthest());
    });
    if !WRAP {
        suite.bench(&named("flood"), |timer| {
            let (open, mut flood) = (BitGrid::from_grid(map, |&open| open), Flood::new());
            assert_eq!(flood.fill(&open, [START]).len(), reached);
            timer.time(|| flood.fill(&open, [black_box(START)]).len());
        });
    }
}

/// A short search should take the same time on a board of any size.
fn short_search(suite: &mut Suite) {
    for side in [16, 4096] {
        suite.bench(&format!("bfs/five-steps/{side}"), |timer| {
            let mut bfs = Bfs::new(&Grid::new(side, side, ()), |()| true);
            timer.time(|| bfs.start([black_box(START)]).within(5).distances().count());
        });
    }
}

fn main() {
    stopwatch::run(|suite| {
        compare::<false>(suite, "maze", &maps::maze(512));
        compare::<false>(suite, "rooms", &maps::rooms(512));
        compare::<false>(suite, "random", &maps::random(512, 10));
        compare::<true>(suite, "torus", &maps::random(10, 20));
        short_search(suite);
    });
}
