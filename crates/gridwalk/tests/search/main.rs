//! Seeded property tests of every search, against brute force.

use std::cell::Cell;
use std::collections::HashMap;
use std::panic::{AssertUnwindSafe, catch_unwind, resume_unwind};

use fastrand::Rng;
use gridwalk::{Bfs, BitGrid, Dir, Edges, Flood, Grid, Pos, Regions, TooManyPaths, explore};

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
    fn first_path(&self, from: Pos, goal: Pos, steps: u64) -> Option<Vec<Pos>> {
        if steps == 0 {
            return (from == goal).then(|| vec![goal]);
        }
        let rest =
            self.next(from).into_iter().find_map(|to| self.first_path(to, goal, steps - 1))?;
        Some([vec![from], rest].concat())
    }
}

/// The fewest steps to each cell in reach.
fn reference(sources: &[Pos], next: impl Fn(Pos) -> Vec<Pos>) -> HashMap<Pos, u64> {
    let (mut distances, mut layer) = (HashMap::new(), sources.to_vec());
    for steps in 0.. {
        layer
            .retain(|&pos| !distances.contains_key(&pos) && distances.insert(pos, steps).is_none());
        layer = layer.into_iter().flat_map(&next).collect();
        if layer.is_empty() {
            break;
        }
    }
    distances
}

#[test]
fn a_reused_bfs_agrees_with_a_plain_search() {
    let rng = &mut Rng::with_seed(1);
    for _ in 0..600 {
        let mut world = World::new(rng, 9);
        let mut bfs = world.bfs();
        for _ in 0..3 {
            let (sources, limit, filtered) = (world.sources(rng), rng.u64(..12), rng.bool());
            let allowed = |a: Pos, b: Pos| !filtered || (a.row + 2 * b.col) % 5 != 0;
            let mut expected = reference(&sources, |a| {
                world.next(a).into_iter().filter(|&b| allowed(a, b)).collect()
            });
            expected.retain(|_, distance| *distance <= limit);

            let walk = bfs.start(sources.clone()).up_to(limit);
            let all: Vec<_> = if filtered {
                walk.only_if(allowed).reached().collect()
            } else {
                walk.reached().collect()
            };
            assert!(all.len() == expected.len() && all.is_sorted_by_key(|&(_, steps)| steps));
            assert_eq!(HashMap::from_iter(all), expected, "{world:?}");
            let mut walk = bfs.start(sources.clone()).up_to(limit).only_if(allowed);
            for goal in world.open.positions() {
                assert_eq!(walk.cost_to(goal), expected.get(&goal).copied());
            }
            drop(walk);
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
        let ([mut bfs, mut other], sources) = ([world.bfs(), world.bfs()], world.sources(rng));
        let distances = reference(&sources, |pos| world.next(pos));
        // One search is asked everything, and must answer as a new one does.
        let mut old_hand = other.start(sources.clone());
        for goal in world.open.positions() {
            let first = distances.get(&goal).and_then(|&steps| {
                let from = |&source| world.first_path(source, goal, steps);
                Some((sources.iter().find_map(from)?, steps))
            });
            assert_eq!(bfs.start(sources.clone()).path_to(goal), first);
            assert_eq!(old_hand.path_to(goal), first);
        }
        let rank = |pos: Pos| ((pos.row + pos.col) % 2 == 1).then_some((pos.col, -pos.row));
        let best = distances.iter().filter_map(|(&p, &d)| Some((d, rank(p)?, p))).min();
        let best = best.map(|(steps, _, pos)| (pos, steps));
        assert_eq!([bfs.start(sources).nearest(rank), old_hand.nearest(rank)], [best; 2]);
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
            if size > 0 {
                sizes.push(size);
            }
        }
        assert!(labels.iter().all(|(pos, &label)| regions.get(pos) == label), "{world:?}");
        assert_eq!((regions.count(), regions.sizes()), (sizes.len(), &sizes[..]));
        let cells_of = |label| labels.find_all(|&at| at == Some(label)).collect::<Vec<_>>();
        assert_eq!(regions.members(), Vec::from_iter((0..sizes.len()).map(cells_of)));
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
fn floods_agree_with_bfs() {
    let rng = &mut Rng::with_seed(4);
    let mut flood = Flood::new();
    for _ in 0..300 {
        let world = World::new(rng, 35);
        let open = BitGrid::from_grid(&world.open, |&open| open);
        assert!(open.iter().eq(world.open.find_all(|&open| open)));
        let mut bfs = Bfs::new(&world.open, |&open| open);
        let sources = [world.sources(rng), vec![Pos::new(-1, 0), Pos::new(0, 35)]].concat();
        let mut walk = bfs.start(sources.clone());
        let expected = world.open.positions().filter(|&pos| walk.cost_to(pos).is_some());
        assert!(flood.fill(&open, sources).iter().eq(expected), "{world:?}");
    }
}

#[test]
fn bfs_and_explore_give_the_same_answers() {
    let rng = &mut Rng::with_seed(5);
    for side in [3, 8, 44].into_iter().cycle().take(450) {
        let world = World::new(rng, side);
        let (mut bfs, sources, goals) = (world.bfs(), world.sources(rng), world.sources(rng));
        let (limit, is_filtered) = (rng.u64(..2 * side as u64), rng.bool());
        let allowed = |a: Pos, b: Pos| !is_filtered || (a.row + 2 * b.col) % 5 != 0;
        let search = || {
            let start = explore(sources.clone()).on(&world.open);
            let steps = |from| world.next(from).into_iter().filter(move |&to| allowed(from, to));
            start.bfs(move |&pos, next| next.extend(steps(pos))).up_to(limit)
        };
        macro_rules! assert_same {
            ($($question:tt)+) => {
                let expected = search().$($question)+;
                let walk = bfs.start(sources.clone()).up_to(limit);
                assert_eq!(walk.only_if(allowed).$($question)+, expected, "{world:?}");
                let answer = bfs.start(sources.clone()).up_to(limit).$($question)+;
                assert!(is_filtered || answer == expected, "{world:?}");
            };
        }
        assert_same!(reached().collect::<Vec<_>>());
        assert_same!(cost_to(|pos| goals.contains(pos)));
        assert_same!(path_to(|&pos| goals.contains(&pos)));
        assert_same!(nearest(|pos| goals.contains(&pos).then_some(-pos.col)));
        assert_same!(all_nearest(|pos| goals.contains(pos)));
        assert_same!(on_best_paths(|pos| goals.contains(pos)));
        assert_same!(count_best_paths(|pos| goals.contains(pos)));
        for &goal in &goals {
            let path = bfs.start(sources.clone()).up_to(limit).only_if(allowed).path_to(goal);
            assert_eq!(path, search().path_to(|&pos| pos == goal));
        }
    }
}

#[test]
fn paths_are_counted_for_as_long_as_they_fit() {
    // From corner to corner of 34×34 there are 66 choose 33.
    for (side, count) in [(34, Ok(7_219_428_434_016_265_740)), (35, Err(TooManyPaths))] {
        let board = Grid::new(side, side, ());
        let mut bfs = Bfs::new(&board, |()| true);
        let walk = bfs.start([Pos::new(0, 0)]);
        assert_eq!(walk.count_best_paths(|&pos| pos == board.bottom_right()), count);
    }
}

#[test]
fn a_board_can_change_while_an_answer_is_in_use() {
    let (start, end) = (Pos::new(0, 0), Pos::new(1, 1));
    let (mut bfs, mut closed) = (Bfs::new(&Grid::new(2, 2, ()), |()| true), 0);
    while let Some((path, _)) = bfs.start([start]).path_to(end) {
        bfs.set_open(path[1], false);
        closed += 1;
    }
    assert_eq!(closed, 2);
}

#[test]
fn a_timed_condition_agrees_with_a_search_by_rounds() {
    let rng = &mut Rng::with_seed(6);
    for _ in 0..300 {
        let world = World::new(rng, 9);
        let burns = world.open.map(|_| rng.u64(..12));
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
        let mut walk =
            bfs.start(sources).only_if_in_time(|_, to, step| step < burns[to]).only_if(is_allowed);
        assert!(expected.iter().all(|(pos, &steps)| walk.cost_to(pos) == steps), "{world:?}");
    }
}

/// Runs `search` until its argument, which is otherwise `true`, panics after `fuse` calls.
fn interrupt(fuse: u32, search: impl FnOnce(&dyn Fn() -> bool)) {
    let calls = Cell::new(0);
    let tick = || calls.replace(calls.get() + 1) < fuse || resume_unwind(Box::new(()));
    assert!(catch_unwind(AssertUnwindSafe(|| search(&tick))).is_err());
}

#[test]
fn a_panic_in_a_closure_does_not_spoil_the_next_search() {
    // On so large a board, a short search is wiped cell by cell.
    let (mut bfs, start) = (Bfs::new(&Grid::new(40, 40, ()), |()| true), Pos::new(20, 20));
    for fuse in 1..12 {
        interrupt(fuse, |tick| _ = bfs.start([start]).only_if(|_, _| tick()).reached());
        assert_eq!(bfs.start([start]).reached().count(), 1600);
    }
}

#[test]
fn every_search_leaves_out_a_start_off_the_board() {
    let (grid, inside) = (Grid::new(1, 2, ()), Pos::new(0, 1));
    let around = |&pos: &Pos| grid.neighbors(pos, &Dir::FOUR);
    let (mut bfs, open) = (Bfs::new(&grid, |()| true), BitGrid::from_grid(&grid, |()| true));
    for off in [Pos::new(0, -1), Pos::new(0, 2), Pos::new(1, 0), Pos::new(i32::MIN, i32::MAX)] {
        let start = || explore([off, inside]).on(&grid);
        let by_steps = start().bfs(|pos, next| next.extend(around(pos)));
        let by_costs = start().dijkstra(|pos, next| next.extend(around(pos).map(|to| (to, 1))));
        let expected = [(inside, 0), (Pos::new(0, 0), 1)];
        assert!(by_steps.reached().eq(expected) && by_costs.reached().eq(expected));
        assert!(bfs.start([off, inside]).reached().eq(expected));
        assert!(Flood::new().fill(&open, [off]).is_empty());
    }
}

#[test]
fn extreme_moves_and_positions_are_harmless() {
    let grid = Grid::new(3, 3, ());
    let (far, origin) = (Pos::new(i32::MIN, i32::MAX), Pos::new(0, 0));
    for (edges, reached) in [(Edges::Bounded, 1), (Edges::Wrapping, 3)] {
        let mut bfs = Bfs::with_moves(&grid, &[Dir::new(i32::MIN, i32::MAX)], edges, |()| true);
        let mut walk = bfs.start([origin, far]);
        assert_eq!(walk.cost_to(far).is_some(), edges == Edges::Wrapping);
        assert_eq!(walk.reached().count(), reached);
    }
}

#[test]
fn a_repeated_search_allocates_nothing() {
    let grid = Grid::from_fn(40, 40, |pos| (pos.row * 7 + pos.col * 3) % 11 != 5);
    let (start, goal) = (Pos::new(0, 0), Pos::new(39, 38));
    let mut bfs = Bfs::new(&grid, |&open| open);
    let (open, mut flood) = (BitGrid::from_grid(&grid, |&open| open), Flood::new());
    let mut all = || {
        assert!(bfs.start([start]).cost_to(goal).is_some());
        assert_eq!(bfs.start([start]).reached().count(), flood.fill(&open, [start]).len());
    };
    all();
    assert_eq!(allocation_counter::measure(all).count_total, 0);
}

#[test]
fn a_search_that_is_narrowed_after_a_question_starts_over() {
    let mut bfs = Bfs::new(&Grid::new(1, 6, ()), |_| true);
    let (start, end) = (Pos::new(0, 0), Pos::new(0, 5));
    for way in 0..3 {
        let mut walk = bfs.start([start]);
        assert_eq!(walk.cost_to(end), Some(5));
        let reached = match way {
            0 => walk.up_to(1).reached().count(),
            1 => walk.only_if(|_, to| to.col < 2).reached().count(),
            _ => walk.only_if_in_time(|_, _, time| time < 2).reached().count(),
        };
        assert_eq!(reached, 2, "{way}");
    }
}
