//! Breadth-first search between cells: how many can be reached, and how far is each?

use std::collections::VecDeque;
use std::hint::black_box;

use fastrand::Rng;
use gridwalk::{Bfs, BitGrid, Dir, Edges, Flood, Grid};
use stopwatch::Suite;

use crate::{OFFSETS, Rival, START, race, walls};

type Walls = Grid<u8>;

/// Corridors one cell wide, with exactly one way between any two cells.
fn maze(side: usize) -> Walls {
    let mut rng = Rng::with_seed(1);
    let mut map = Grid::from_fn(side, side, |pos| u8::from(pos != START));
    let mut trail = vec![START];
    while let Some(pos) = trail.pop() {
        let mut dirs = Dir::FOUR;
        rng.shuffle(&mut dirs);
        if let Some(dir) = dirs.into_iter().find(|&dir| map.get(pos + dir * 2) == Some(&1)) {
            (map[pos + dir], map[pos + dir * 2]) = (0, 0);
            trail.extend([pos, pos + dir * 2]);
        }
    }
    map
}

fn by_hand<const WRAP: bool>(map: &Walls) -> u64 {
    let side = map.rows() as i32;
    let wrap = |at| if WRAP { (at + side) % side } else { at };
    let mut distances = vec![u32::MAX; map.cells().len()];
    distances[0] = 0;
    let mut queue = VecDeque::from([(0, 0, 0)]);
    let mut count = 0;
    while let Some((row, col, distance)) = queue.pop_front() {
        count += 1;
        for (down, right) in OFFSETS {
            let (row, col) = (wrap(row + down as i32), wrap(col + right as i32));
            let index = (row * side + col) as usize;
            let is_inside = (0..side).contains(&row) && (0..side).contains(&col);
            if is_inside && map.cells()[index] == 0 && distances[index] == u32::MAX {
                distances[index] = distance + 1;
                queue.push_back((row, col, distance + 1));
            }
        }
    }
    black_box(distances);
    count
}

fn count(bfs: &mut Bfs) -> u64 {
    bfs.start([START]).reached().count() as u64
}

fn only_if(map: &Walls) -> u64 {
    Bfs::new(map, |_| true).start([START]).only_if(|_, to| map[to] == 0).reached().count() as u64
}

fn flood(map: &Walls) -> u64 {
    Flood::new().fill(&BitGrid::from_grid(map, |&wall| wall == 0), [START]).len() as u64
}

pub(crate) fn add(suite: &mut Suite) {
    let rivals: [Rival<Walls>; 4] = [
        ("by-hand", by_hand::<false>),
        ("bfs", |map| count(&mut Bfs::new(map, |&wall| wall == 0))),
        ("only-if", only_if),
        ("flood", flood),
    ];
    for (name, maps) in [
        ("maze", vec![maze(512)]),
        ("random", walls(512, 10)),
        ("small", walls(10, 20)),
        ("tiny", walls(5, 20)),
    ] {
        race(suite, &format!("bfs/{name}"), &maps, &rivals);
        suite.bench(&format!("bfs/{name}/bfs-reused"), |timer| {
            let mut searches: Vec<_> =
                maps.iter().map(|map| Bfs::new(map, |&wall| wall == 0)).collect();
            timer.time(|| searches.iter_mut().map(count).sum::<u64>());
        });
    }

    let torus = |map: &Walls| {
        count(&mut Bfs::with_moves(map, &Dir::FOUR, Edges::Wrapping, |&wall| wall == 0))
    };
    race(suite, "bfs/torus", &walls(10, 20), &[("by-hand", by_hand::<true>), ("bfs", torus)]);

    // A short search should take the same time on a board of any size.
    for side in [16, 4096] {
        suite.bench(&format!("bfs/five-steps/{side}-reused"), |timer| {
            let mut bfs = Bfs::new(&Grid::new(side, side, ()), |()| true);
            timer.time(|| bfs.start([black_box(START)]).up_to(5).reached().count());
        });
    }
}
