//! The deprecated searches, held to those that replace them.
#![allow(deprecated)]

use fastrand::Rng;
use gridwalk::{Bfs, Dir, Grid, Pos, Search, explore};

use crate::{World, interrupt, reference};

#[test]
fn the_older_questions_agree_with_the_newer() {
    let rng = &mut Rng::with_seed(8);
    for _ in 0..300 {
        let world = World::new(rng, 9);
        let (mut old, mut new, sources) = (world.bfs(), world.bfs(), world.sources(rng));
        let (limit, burns) = (rng.u32(..12), world.open.map(|_| rng.u32(..12)));
        let narrow = |(pos, steps): (Pos, u64)| (pos, steps as u32);

        let rank = |pos: Pos| (pos.row % 2 == 1).then_some(-pos.col);
        let mut walk = new.start(sources.clone());
        for goal in world.open.positions() {
            let steps = old.start(sources.clone()).distance_to(goal);
            assert_eq!(steps.map(u64::from), walk.cost_to(goal));
            let path = walk.path_to(goal).map(|(path, _)| path);
            assert_eq!(old.start(sources.clone()).first_shortest_path(goal), path.as_deref());
            assert_eq!(old.start(sources.clone()).distances().path_to(goal), path);
        }
        assert_eq!(old.start(sources.clone()).best_nearest(rank), walk.nearest(rank).map(narrow));

        let map = old.start(sources.clone()).within(limit);
        let map = map.only_if_at(|_, to, step| step < burns[to]).distances();
        let walk = new.start(sources).up_to(limit.into());
        let mut walk = walk.only_if_in_time(|_, to, step| step < burns[to].into());
        assert!(map.to_grid().iter().all(|(pos, steps)| steps.map(u64::from) == walk.cost_to(pos)));
        let all: Vec<_> = walk.reached().map(narrow).collect();
        assert_eq!((map.count(), map.farthest()), (all.len(), all.last().map(|last| last.1)));
        assert!(map.iter().eq(all));
    }
}

#[test]
fn each_component_is_a_search_from_its_first_cell() {
    let rng = &mut Rng::with_seed(4);
    for _ in 0..300 {
        let (world, is_filtered) = (World::new(rng, 12), rng.bool());
        let joined = |a: Pos, b: Pos| !is_filtered || (a.row + 2 * b.col) % 5 != 0;
        let (mut left, mut expected) = (world.open.clone(), Vec::new());
        while let Some(first) = left.find(|&is_left| is_left) {
            let search = explore([first]).bfs(|&from, next| {
                next.extend(
                    world.next(from).into_iter().filter(|&to| left[to] && joined(from, to)),
                );
            });
            let group: Vec<_> = search.reached().map(|(pos, _)| pos).collect();
            group.iter().for_each(|&pos| left[pos] = false);
            expected.push(group);
        }
        let mut bfs = world.bfs();
        let groups = if is_filtered { bfs.components_by(joined) } else { bfs.components() };
        assert_eq!(groups, expected, "{world:?}");
    }
}

/// On a large board, `Search` lays its cells out in strips.
#[test]
fn a_search_between_cells_agrees_with_bfs() {
    let rng = &mut Rng::with_seed(5);
    for _ in 0..150 {
        let world = World::new(rng, 44);
        let (mut bfs, mut search) = (world.bfs(), Search::new(&world.open));
        let sources = world.sources(rng);
        let order: Vec<_> = search.bfs(sources.clone(), |pos| world.next(pos)).collect();
        let mut walk = bfs.start(sources);
        assert!(world.open.positions().all(|pos| walk.cost_to(pos) == search.cost(pos)));
        for goal in world.sources(rng) {
            assert_eq!(walk.path_to(goal).map(|(path, _)| path), search.path_to(goal));
        }
        assert!(walk.reached().eq(order), "{world:?}");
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
fn a_panic_in_a_closure_does_not_spoil_the_next_search() {
    let (grid, start) = (Grid::new(40, 40, ()), Pos::new(20, 20));
    let (mut bfs, mut search) = (Bfs::new(&grid, |()| true), Search::new(&grid));
    let around = |pos: Pos| Dir::FOUR.map(|dir| pos + dir);
    for fuse in 1..12 {
        interrupt(fuse, |tick| _ = bfs.components_by(|_, _| tick()));
        assert_eq!(bfs.start([start]).reached().count(), 1600);
        interrupt(fuse, |tick| {
            _ = search.bfs([start], |pos| around(pos).into_iter().filter(|_| tick())).count();
        });
        assert_eq!(search.bfs([start], around).count(), 1600);
    }
}

#[test]
fn a_repeated_search_allocates_nothing() {
    let (grid, start) = (Grid::new(40, 40, ()), Pos::new(0, 0));
    let (mut bfs, mut search) = (Bfs::new(&grid, |()| true), Search::new(&grid));
    let mut all = || {
        assert!(bfs.start([start]).first_shortest_path(grid.bottom_right()).is_some());
        let next =
            |(pos, odd): (Pos, bool)| Dir::FOUR.map(|dir| ((pos + dir, !odd), pos.col as u64));
        assert_eq!(search.dijkstra([(start, false)], next).count(), 1600);
    };
    all();
    assert_eq!(allocation_counter::measure(all).count_total, 0);
}
