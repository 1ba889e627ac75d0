//! Breadth-first search between cells: how many can be reached, and how far is each?

use std::collections::VecDeque;
use std::hint::black_box;

use benches::maps::{self, START};
use gridwalk::{Bfs, BitGrid, Dir, Edges, Flood, Grid, Pos};
use pathfinding::prelude::dijkstra_all;
use stopwatch::Suite;

use crate::{Rival, race};

type Map = Grid<bool>;

fn by_hand<const WRAP: bool>(map: &Map) -> usize {
    let (rows, cols) = (map.rows() as i32, map.cols() as i32);
    let mut distances = vec![u32::MAX; map.cells().len()];
    distances[map.index_of(START)] = 0;
    let mut queue = VecDeque::from([(START.row, START.col, 0)]);
    let mut count = 0;
    while let Some((row, col, distance)) = queue.pop_front() {
        count += 1;
        for (down, right) in [(0, 1), (1, 0), (0, -1), (-1, 0)] {
            let (row, col) = if WRAP {
                ((row + down + rows) % rows, (col + right + cols) % cols)
            } else {
                (row + down, col + right)
            };
            let index = (row * cols + col) as usize;
            let is_inside = (0..rows).contains(&row) && (0..cols).contains(&col);
            if is_inside && map.cells()[index] && distances[index] == u32::MAX {
                distances[index] = distance + 1;
                queue.push_back((row, col, distance + 1));
            }
        }
    }
    black_box(distances);
    count
}

/// That crate's way to a distance map, whose result leaves out the start.
fn with_pathfinding<const WRAP: bool>(map: &Map) -> usize {
    let steps = |&from: &Pos| {
        let ends = Dir::FOUR.map(|dir| if WRAP { map.wrap(from + dir) } else { from + dir });
        ends.into_iter().filter(|&to| map.get(to) == Some(&true)).map(|to| (to, 1))
    };
    dijkstra_all::<_, u32, _, _>(&START, steps).len() + 1
}

fn compare<const WRAP: bool>(suite: &mut Suite, name: &str, maps: impl Fn() -> Vec<Map>) {
    let edges = if WRAP { Edges::Wrapping } else { Edges::Bounded };
    let build = |map: &Map| Bfs::with_moves(map, &Dir::FOUR, edges, |&open| open);
    let measure = |bfs: &mut Bfs| bfs.start([START]).reached().count();
    let only_if = |map: &Map| {
        let mut bfs = Bfs::with_moves(map, &Dir::FOUR, edges, |_| true);
        bfs.start([START]).only_if(|_, to| map[to]).reached().count()
    };
    let flood =
        |map: &Map| Flood::new().fill(&BitGrid::from_grid(map, |&open| open), [START]).len();

    let total =
        |maps: &[Map], search: &dyn Fn(&Map) -> usize| maps.iter().map(search).sum::<usize>();
    let rivals: [Rival<Vec<Map>, usize>; 5] = [
        ("by-hand", &|maps| total(maps, &by_hand::<WRAP>)),
        ("pathfinding", &|maps| total(maps, &with_pathfinding::<WRAP>)),
        ("bfs", &|maps| total(maps, &|map| measure(&mut build(map)))),
        ("only-if", &|maps| total(maps, &only_if)),
        ("flood", &|maps| total(maps, &flood)),
    ];
    // A flood cannot wrap.
    race(suite, name, &maps, &rivals[..if WRAP { 4 } else { 5 }]);

    suite.bench(&format!("{name}/bfs-reused"), |timer| {
        let mut searches: Vec<_> = maps().iter().map(build).collect();
        timer.time(|| searches.iter_mut().map(measure).sum::<usize>());
    });
    if !WRAP {
        suite.bench(&format!("{name}/flood-reused"), |timer| {
            let sets: Vec<_> = maps().iter().map(|map| BitGrid::from_grid(map, |&c| c)).collect();
            let mut flood = Flood::new();
            timer.time(|| sets.iter().map(|open| flood.fill(open, [START]).len()).sum::<usize>());
        });
    }
}

pub(crate) fn add(suite: &mut Suite) {
    compare::<false>(suite, "bfs/maze", || vec![maps::maze(512)]);
    compare::<false>(suite, "bfs/rooms", || vec![maps::rooms(512)]);
    compare::<false>(suite, "bfs/random", || vec![maps::random(512, 10, 1)]);
    // So many small boards that the CPU cannot learn their branches.
    let small = || (0..200).map(|seed| maps::random(10, 20, seed)).collect();
    compare::<false>(suite, "bfs/small", small);
    compare::<true>(suite, "bfs/torus", small);

    // A short search should take the same time on a board of any size.
    for side in [16, 4096] {
        suite.bench(&format!("bfs/five-steps/{side}-reused"), |timer| {
            let mut bfs = Bfs::new(&Grid::new(side, side, ()), |()| true);
            timer.time(|| bfs.start([black_box(START)]).up_to(5).reached().count());
        });
    }
}
