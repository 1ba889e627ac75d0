//! Seeded property tests of every search, against `pathfinding` and brute force.

use std::collections::HashMap;

use fastrand::Rng;
use gridwalk::{Bfs, BitGrid, Dir, Edges, Flood, Grid, Pos, Search};
use pathfinding::prelude::dijkstra_all;

/// A random board, from empty and 1×N upwards, with random moves and edges.
#[derive(Debug)]
struct World {
    open: Grid<bool>,
    moves: Vec<Dir>,
    edges: Edges,
}

impl World {
    fn new(rng: &mut Rng, side: usize) -> Self {
        let percent = rng.u8(40..=100);
        let open =
            Grid::from_fn(rng.usize(..=side), rng.usize(..=side), |_| rng.u8(..100) < percent);
        let mut moves = match rng.u8(..3) {
            0 => Dir::FOUR.to_vec(),
            1 => Dir::EIGHT.to_vec(),
            _ => (0..rng.u8(..6)).map(|_| Dir::new(rng.i32(-3..=3), rng.i32(-9..=9))).collect(),
        };
        rng.shuffle(&mut moves);
        Self { open, moves, edges: if rng.bool() { Edges::Wrapping } else { Edges::Bounded } }
    }

    fn bfs(&self) -> Bfs {
        Bfs::with_moves(&self.open, &self.moves, self.edges, |&open| open)
    }

    fn sources(&self, rng: &mut Rng) -> Vec<Pos> {
        let all: Vec<_> = self.open.positions().collect();
        (0..rng.u8(1..4)).filter_map(|_| rng.choice(&all).copied()).collect()
    }

    fn next(&self, from: Pos) -> Vec<Pos> {
        let land = |to| if self.edges == Edges::Wrapping { self.open.wrap(to) } else { to };
        let steps = self.moves.iter().map(|&dir| land(from + dir));
        steps.filter(|&to| self.open.get(to) == Some(&true)).collect()
    }

    /// The first path of exactly `steps` steps, trying all of them in move order.
    fn first_path(&self, from: Pos, goal: Pos, steps: u32) -> Option<Vec<Pos>> {
        if steps == 0 {
            return (from == goal).then(|| vec![goal]);
        }
        let rest =
            self.next(from).into_iter().find_map(|to| self.first_path(to, goal, steps - 1))?;
        Some([vec![from], rest].concat())
    }
}

/// The lowest costs according to `pathfinding`, with `None` as a node before all the sources.
fn reference<N: Copy + Eq + std::hash::Hash>(
    sources: &[N],
    next: impl Fn(N) -> Vec<(N, u64)>,
) -> HashMap<N, u64> {
    let all = dijkstra_all(&None, |&node| {
        let steps = node.map_or_else(|| sources.iter().map(|&s| (s, 0)).collect(), &next);
        steps.into_iter().map(|(to, cost)| (Some(to), cost))
    });
    all.into_iter().map(|(node, (_, cost))| (node.unwrap(), cost)).collect()
}

fn unit(steps: impl IntoIterator<Item = Pos>) -> Vec<(Pos, u64)> {
    steps.into_iter().map(|to| (to, 1)).collect()
}

#[test]
fn a_reused_bfs_agrees_with_pathfinding() {
    let rng = &mut Rng::with_seed(1);
    for _ in 0..600 {
        let mut world = World::new(rng, 9);
        let mut bfs = world.bfs();
        for _ in 0..3 {
            let (sources, limit, filtered) = (world.sources(rng), rng.u32(..12), rng.bool());
            let allowed = |a: Pos, b: Pos| !filtered || (a.row + 2 * b.col) % 5 != 0;
            let mut expected =
                reference(&sources, |a| unit(world.next(a).into_iter().filter(|&b| allowed(a, b))));
            expected.retain(|_, distance| *distance <= limit.into());

            let walk = bfs.start(sources.clone()).within(limit);
            let map = if filtered { walk.only_if(allowed).distances() } else { walk.distances() };
            assert_eq!(map.count(), expected.len(), "{world:?}");
            assert_eq!(map.farthest().map(u64::from), expected.values().copied().max());
            assert_eq!(map.iter().map(|(p, d)| (p, d.into())).collect::<HashMap<_, _>>(), expected);
            for goal in world.open.positions() {
                let found = bfs.start(sources.clone()).within(limit).only_if(allowed);
                assert_eq!(found.distance_to(goal).map(u64::from), expected.get(&goal).copied());
            }
            for pos in world.sources(rng) {
                world.open[pos] = rng.bool();
                bfs.set_open(pos, world.open[pos]);
            }
        }
    }
}

#[test]
fn both_tie_breaks_agree_with_brute_force() {
    let rng = &mut Rng::with_seed(2);
    for _ in 0..600 {
        let world = World::new(rng, 4);
        let (mut bfs, mut search) = (world.bfs(), Search::new(&world.open));
        let sources = world.sources(rng);
        let distances = reference(&sources, |pos| unit(world.next(pos)));
        search.bfs(sources.clone(), |pos| world.next(pos)).for_each(drop);
        for goal in world.open.positions() {
            let first = distances.get(&goal).and_then(|&steps| {
                sources.iter().find_map(|&source| world.first_path(source, goal, steps as u32))
            });
            assert_eq!(bfs.start(sources.clone()).first_shortest_path(goal), first.as_deref());
            assert_eq!(bfs.start(sources.clone()).distances().path_to(goal), first);
            assert_eq!(search.path_to(goal), first);
        }
        let rank = |pos: Pos| ((pos.row + pos.col) % 2 == 1).then_some((pos.col, -pos.row));
        let best = distances.iter().filter_map(|(&p, &d)| Some((d as u32, rank(p)?, p))).min();
        assert_eq!(bfs.start(sources).best_nearest(rank), best.map(|(d, _, pos)| (pos, d)));
    }
}

#[test]
fn a_reused_search_over_states_agrees_with_pathfinding() {
    let rng = &mut Rng::with_seed(3);
    for _ in 0..200 {
        let world = World::new(rng, 7);
        let mut search = Search::new(&world.open);
        for dearest in [9, 1, 1 << 40] {
            let price = world.open.map(|_| rng.u64(..=dearest));
            let next = |(pos, state): (Pos, i32)| -> Vec<_> {
                let step = |to: Pos| ((to, (state + to.col) % 3), price[to]);
                world.next(pos).into_iter().map(step).collect()
            };
            let sources: Vec<_> = world.sources(rng).into_iter().zip((0..3).rev()).collect();
            let expected = reference(&sources, next);

            let some: Vec<_> = search.dijkstra(sources.clone(), next).take(5).collect();
            assert!(some.iter().all(|&(node, cost)| search.cost(node) == Some(cost)));
            assert!(expected.iter().all(|(&n, &cost)| search.cost(n).is_none_or(|c| c == cost)));

            let all: Vec<_> = search.dijkstra(sources.clone(), next).collect();
            assert!(all.is_sorted_by_key(|&(_, cost)| cost));
            assert_eq!(all.len(), expected.len());
            for (node, cost) in all {
                let path = search.path_to(node).unwrap();
                assert_eq!(cost, expected[&node]);
                assert_eq!(cost, path[1..].iter().map(|&(pos, _)| price[pos]).sum());
                assert!(sources.contains(&path[0]));
            }
        }
    }
}

#[test]
fn floods_and_components_agree_with_bfs() {
    let rng = &mut Rng::with_seed(4);
    let mut flood = Flood::new();
    for _ in 0..300 {
        let world = World::new(rng, 35);
        let open = BitGrid::from_grid(&world.open, |&open| open);
        assert!(open.iter().eq(world.open.find_all(|&open| open)));
        let mut bfs = Bfs::new(&world.open, |&open| open);
        let groups = bfs.components();
        assert_eq!(groups.iter().map(Vec::len).sum::<usize>(), open.len());
        for group in groups {
            assert_eq!(flood.fill(&open, [group[0]]).len(), group.len());
        }
        let sources = [world.sources(rng), vec![Pos::new(-1, 0), Pos::new(0, 35)]].concat();
        let map = bfs.start(sources.clone()).distances();
        let expected = world.open.positions().filter(|&pos| map.get(pos).is_some());
        assert!(flood.fill(&open, sources).iter().eq(expected), "{world:?}");
    }
}

#[test]
fn extreme_moves_and_positions_are_harmless() {
    let grid = Grid::new(3, 3, ());
    let (far, origin) = (Pos::new(i32::MIN, i32::MAX), Pos::new(0, 0));
    for (edges, reached) in [(Edges::Bounded, 1), (Edges::Wrapping, 3)] {
        let mut bfs = Bfs::with_moves(&grid, &[Dir::new(i32::MIN, i32::MAX)], edges, |()| true);
        let map = bfs.start([origin, far]).distances();
        assert_eq!(map.count(), reached);
        assert_eq!(map.get(far).is_some(), edges == Edges::Wrapping);
    }
}

#[test]
fn a_repeated_search_allocates_nothing() {
    let grid = Grid::from_fn(40, 40, |pos| (pos.row * 7 + pos.col * 3) % 11 != 5);
    let (start, goal) = (Pos::new(0, 0), Pos::new(39, 38));
    let (mut bfs, mut search) = (Bfs::new(&grid, |&open| open), Search::new(&grid));
    let (open, mut flood) = (BitGrid::from_grid(&grid, |&open| open), Flood::new());
    let mut all = || {
        assert!(bfs.start([start]).first_shortest_path(goal).is_some());
        assert_eq!(bfs.start([start]).distances().count(), flood.fill(&open, [start]).len());
        let next =
            |(pos, odd): (Pos, bool)| Dir::FOUR.map(|dir| ((pos + dir, !odd), pos.col as u64));
        assert_eq!(search.dijkstra([(start, false)], next).count(), 1600);
    };
    all();
    assert_eq!(allocation_counter::measure(all).count_total, 0);
}
