//! Seeded property tests of every search, against `pathfinding` and brute force.

use std::cell::Cell;
use std::collections::HashMap;
use std::panic::{AssertUnwindSafe, catch_unwind, resume_unwind};

use fastrand::Rng;
use gridwalk::{Bfs, BitGrid, Dir, Edges, Flood, Grid, Pos, Regions, Search};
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
        for dearest in [9, 1, 5000, 1 << 31, 1 << 40, 9] {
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
fn regions_agree_with_a_flood_from_each_cell() {
    let rng = &mut Rng::with_seed(7);
    for _ in 0..600 {
        let mut world = World::new(rng, 12);
        let (most, slack) = (rng.u8(..5), rng.u8(..2));
        let heights = world.open.map(|&open| open.then(|| rng.u8(..=most)));
        let joined = |a: &Option<u8>, b: &Option<u8>| a.unwrap().abs_diff(b.unwrap()) <= slack;
        let regions =
            Regions::with_moves(&heights, &world.moves, world.edges, Option::is_some, joined);

        world.moves.extend(world.moves.clone().into_iter().map(|dir| -dir));
        let (mut labels, mut sizes) = (heights.map(|_| None), Vec::new());
        for first in world.open.find_all(|&open| open) {
            let (mut waiting, mut size) = (vec![first], 0);
            while let Some(pos) = waiting.pop() {
                if labels[pos].is_none() {
                    (labels[pos], size) = (Some(sizes.len()), size + 1);
                    let next = world.next(pos).into_iter();
                    waiting.extend(next.filter(|&to| joined(&heights[pos], &heights[to])));
                }
            }
            sizes.extend((size > 0).then_some(size));
        }
        assert!(labels.iter().all(|(pos, &label)| regions.get(pos) == label), "{world:?}");
        assert_eq!((regions.count(), regions.sizes()), (sizes.len(), &sizes[..]));
    }
}

#[test]
fn the_sizes_of_regions_are_counted_once() {
    let regions = Regions::new(&Grid::new(3, 3, ()), |()| true, |(), ()| true);
    let ask = || assert_eq!(regions.sizes(), [9]);
    ask();
    assert_eq!(allocation_counter::measure(ask).count_total, 0);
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

/// On a large board, `Bfs` takes four moves by a table and `Search` lays its cells out in strips.
#[test]
fn paths_on_larger_boards_are_the_same_in_every_loop() {
    let rng = &mut Rng::with_seed(5);
    for _ in 0..150 {
        let world = World::new(rng, 44);
        let (mut bfs, mut search) = (world.bfs(), Search::new(&world.open));
        let sources = world.sources(rng);
        let order: Vec<_> = search.bfs(sources.clone(), |pos| world.next(pos)).collect();
        let map = bfs.start(sources.clone()).distances();
        assert!(map.iter().map(|(pos, steps)| (pos, steps.into())).eq(order), "{world:?}");
        let grid = map.to_grid();
        assert!(grid.iter().all(|(pos, steps)| steps.map(u64::from) == search.cost(pos)));
        for goal in world.sources(rng) {
            let path = search.path_to(goal);
            assert_eq!(bfs.start(sources.clone()).first_shortest_path(goal), path.as_deref());
            let walk = bfs.start(sources.clone()).only_if(|_, _| true);
            assert_eq!(walk.first_shortest_path(goal), path.as_deref());
        }
    }
}

#[test]
fn a_timed_condition_agrees_with_a_search_by_rounds() {
    let rng = &mut Rng::with_seed(6);
    for _ in 0..300 {
        let world = World::new(rng, 9);
        let burns = world.open.map(|_| rng.u32(..12));
        let (sources, mut expected) = (world.sources(rng), world.open.map(|_| None));
        let is_allowed = |from: Pos, to: Pos| (from.row + 2 * to.col) % 7 != 0;
        sources.iter().for_each(|&source| expected[source] = Some(0));
        for step in 1..12 {
            for from in expected.find_all(|&at| at == Some(step - 1)).collect::<Vec<_>>() {
                for to in world.next(from) {
                    if step < burns[to] && is_allowed(from, to) {
                        expected[to].get_or_insert(step);
                    }
                }
            }
        }
        let mut bfs = world.bfs();
        let walk =
            bfs.start(sources).only_if_at(|_, to, step| step < burns[to]).only_if(is_allowed);
        assert_eq!(walk.distances().to_grid(), expected, "{world:?}");
    }
}

#[test]
fn a_panic_in_a_closure_does_not_spoil_the_next_search() {
    // On so large a board, a short search is wiped cell by cell.
    let (grid, start) = (Grid::new(40, 40, ()), Pos::new(20, 20));
    let (mut bfs, mut search) = (Bfs::new(&grid, |()| true), Search::new(&grid));
    let around = |pos: Pos| Dir::FOUR.map(|dir| pos + dir);
    for fuse in 1..12 {
        let calls = Cell::new(0);
        let tick = || calls.replace(calls.get() + 1) < fuse || resume_unwind(Box::new(()));
        let interrupt = |search: &mut dyn FnMut()| {
            calls.set(0);
            assert!(catch_unwind(AssertUnwindSafe(search)).is_err());
        };
        interrupt(&mut || _ = bfs.start([start]).only_if(|_, _| tick()).distances());
        assert_eq!(bfs.start([start]).distances().count(), 1600);
        interrupt(&mut || _ = bfs.components_by(|_, _| tick()));
        assert_eq!(bfs.start([start]).distances().count(), 1600);
        interrupt(&mut || {
            _ = search.bfs([start], |p| around(p).into_iter().filter(|_| tick())).count()
        });
        assert_eq!(search.bfs([start], around).count(), 1600);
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
