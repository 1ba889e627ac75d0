//! Seeded property tests of `explore`, against the costs between all pairs of nodes.

use std::collections::{BTreeMap, BTreeSet};
use std::fmt::Debug;
use std::hash::Hash;

use fastrand::Rng;
use gridwalk::{
    CellState, Dir, Explorer, Grid, Pos, Search, StateStore, TooManyPaths, Traversal, explore,
};

const NO_WAY: u64 = u64::MAX;

/// A random graph with loops, repeated edges, repeated sources and any number of goals.
#[derive(Debug)]
struct Graph {
    edges: Vec<Vec<(usize, u64)>>,
    sources: Vec<usize>,
    goals: Vec<usize>,
    /// The lowest cost from each node to each.
    between: Vec<Vec<u64>>,
}

impl Graph {
    fn new(rng: &mut Rng, price: impl Fn(&mut Rng) -> u64) -> Self {
        let len = rng.usize(1..24);
        let mut edges = vec![Vec::new(); len];
        for _ in 0..rng.usize(..4 * len) {
            edges[rng.usize(..len)].push((rng.usize(..len), price(rng)));
        }
        let mut between = vec![vec![NO_WAY; len]; len];
        for (from, row) in between.iter_mut().enumerate() {
            row[from] = 0;
            for _ in 0..len {
                for (via, edges) in edges.iter().enumerate() {
                    for &(to, price) in edges {
                        row[to] = row[to].min(row[via].saturating_add(price));
                    }
                }
            }
        }
        let mut some = || (0..rng.usize(..4)).map(|_| rng.usize(..len)).collect();
        Self { edges, sources: some(), goals: some(), between }
    }

    fn cost_of(&self, node: usize) -> u64 {
        self.sources.iter().map(|&source| self.between[source][node]).fold(NO_WAY, u64::min)
    }

    fn cost_from(&self, node: usize) -> u64 {
        self.goals.iter().map(|&goal| self.between[node][goal]).fold(NO_WAY, u64::min)
    }

    fn best(&self) -> Option<u64> {
        self.goals.iter().map(|&goal| self.cost_of(goal)).min().filter(|&cost| cost != NO_WAY)
    }

    fn is_goal(&self) -> impl Fn(&usize) -> bool {
        |node| self.goals.contains(node)
    }

    fn check_path(&self, found: Option<(Vec<usize>, u64)>) {
        assert_eq!(found.as_ref().map(|&(_, cost)| cost), self.best(), "{self:?}");
        let Some((path, cost)) = found else { return };
        let price = |pair: &[usize]| {
            let edges = self.edges[pair[0]].iter().filter(|&&(to, _)| to == pair[1]);
            edges.map(|&(_, price)| price).min().unwrap()
        };
        assert_eq!(path.windows(2).map(price).sum::<u64>(), cost, "{self:?}");
        assert!(self.sources.contains(&path[0]) && self.goals.contains(&path[path.len() - 1]));
    }

    fn check_best_paths(&self, mut found: Option<(Vec<usize>, u64)>) {
        let through = |node| self.cost_of(node).saturating_add(self.cost_from(node));
        let on_path = |best| (0..self.edges.len()).filter(|&node| through(node) == best).collect();
        found.iter_mut().for_each(|(nodes, _)| nodes.sort());
        assert_eq!(found, self.best().map(|best| (on_path(best), best)), "{self:?}");
    }

    fn check_reached(&self, mut found: Vec<(usize, u64)>) {
        assert!(found.is_sorted_by_key(|&(_, cost)| cost), "{self:?}");
        found.sort();
        let all = (0..self.edges.len()).map(|node| (node, self.cost_of(node)));
        assert!(all.filter(|&(_, cost)| cost != NO_WAY).eq(found), "{self:?}");
    }

    /// How many paths from `node` cost as little as any to a goal, if it has `depth` steps left. One
    /// that has more steps than there are nodes has gone round a loop.
    fn count_from(&self, node: usize, depth: usize) -> Result<u64, TooManyPaths> {
        let (left, depth) = (self.cost_from(node), depth.checked_sub(1).ok_or(TooManyPaths)?);
        let is_best =
            |&&(to, price): &&(usize, u64)| self.cost_from(to).saturating_add(price) == left;
        let onwards = self.edges[node].iter().filter(is_best);
        let onwards: Result<u64, _> = onwards.map(|&(to, _)| self.count_from(to, depth)).sum();
        Ok(onwards? + u64::from(self.goals.contains(&node)))
    }

    /// The questions about all the nearest goals, with no limit and on either side of their cost.
    fn check_nearest<T: Traversal<State = usize>>(&self, search: impl Fn() -> Search<T>) {
        let best = self.best().unwrap_or(NO_WAY - 1);
        let nearest =
            BTreeSet::from_iter(self.goals.iter().filter(|&&at| self.cost_of(at) == best));
        let sources =
            BTreeSet::from_iter(self.sources.iter().filter(|&&at| self.cost_from(at) == best));
        let count = sources.iter().map(|&&at| self.count_from(at, self.edges.len())).sum();
        for limit in [NO_WAY, best] {
            let search = || search().up_to(limit);
            let rank = |node| self.goals.contains(&node).then_some(node);
            assert_eq!(search().nearest(rank), nearest.first().map(|&&at| (at, best)), "{self:?}");
            let (mut all, cost) = search().all_nearest(self.is_goal()).unwrap_or((vec![], best));
            all.sort();
            assert!(all.iter().eq(nearest.iter().copied()) && cost == best, "{self:?}");
            assert_eq!(search().count_best_paths(self.is_goal()), count, "{self:?}");
            self.check_best_paths(search().on_best_paths(self.is_goal()));
        }
        if let Some(less) = best.checked_sub(1) {
            assert_eq!(search().up_to(less).all_nearest(self.is_goal()), None, "{self:?}");
            assert!(search().up_to(less).reached().all(|(_, cost)| cost <= less), "{self:?}");
        }
    }

    /// The first path of exactly `steps` steps to a goal, trying all of them in order.
    fn first_path(&self, from: usize, steps: u64) -> Option<Vec<usize>> {
        if self.cost_from(from) != steps {
            return None;
        }
        let onwards =
            || self.edges[from].iter().find_map(|&(to, _)| self.first_path(to, steps - 1));
        Some([vec![from], if steps == 0 { Vec::new() } else { onwards()? }].concat())
    }
}

fn check_bfs<L: StateStore<usize>>(graph: &Graph, start: impl Fn() -> Explorer<usize, L>) {
    let search = || {
        start().bfs(|&node, next| {
            assert_eq!(next.cost_so_far(), graph.cost_of(node));
            next.extend(graph.edges[node].iter().map(|&(to, _)| to));
        })
    };
    assert_eq!(search().cost_to(graph.is_goal()), graph.best(), "{graph:?}");
    let first = graph.best().and_then(|steps| {
        Some((graph.sources.iter().find_map(|&source| graph.first_path(source, steps))?, steps))
    });
    assert_eq!(search().path_to(graph.is_goal()), first, "{graph:?}");
    graph.check_nearest(search);
    graph.check_reached(search().reached().collect());
}

fn check_dijkstra<L: StateStore<usize>>(graph: &Graph, start: impl Fn() -> Explorer<usize, L>) {
    let search = || {
        start().dijkstra(|&node, next| {
            assert_eq!(next.cost_so_far(), graph.cost_of(node));
            next.extend(graph.edges[node].iter().copied());
        })
    };
    assert_eq!(search().cost_to(graph.is_goal()), graph.best(), "{graph:?}");
    graph.check_path(search().path_to(graph.is_goal()));
    graph.check_nearest(search);
    graph.check_reached(search().reached().collect());
}

/// Prices of each size that the queue treats differently, and all at once.
const PRICES: [fn(&mut Rng) -> u64; 5] = [
    |rng| rng.u64(0..=1),
    |rng| rng.u64(0..100),
    |rng| rng.u64(0..10_000),
    |rng| rng.u64(1..=2) * (1 << 31) - rng.u64(0..3),
    |rng| rng.u64(..) >> rng.u32(6..64),
];

#[test]
fn bfs_answers_every_question() {
    let rng = &mut Rng::with_seed(1);
    for _ in 0..500 {
        let graph = Graph::new(rng, |_| 1);
        let hashed = || explore(graph.sources.clone());
        check_bfs(&graph, hashed);
        check_bfs(&graph, || hashed().numbered(graph.edges.len() * 5, |node| node * 5));
    }
}

#[test]
fn dijkstra_answers_every_question() {
    let rng = &mut Rng::with_seed(2);
    for price in PRICES.into_iter().cycle().take(1000) {
        let graph = Graph::new(rng, price);
        let hashed = || explore(graph.sources.clone());
        check_dijkstra(&graph, hashed);
        check_dijkstra(&graph, || hashed().numbered(graph.edges.len() * 99, |node| node * 99));
    }
}

/// The estimates are never too high, but jump about from node to node.
#[test]
fn astar_is_exact_with_any_estimate_that_is_low_enough() {
    let rng = &mut Rng::with_seed(3);
    for price in PRICES.into_iter().cycle().take(2000) {
        let graph = Graph::new(rng, price);
        let guess = |node| graph.cost_from(node) / rng.u64(1..=2) * rng.u64(0..=1);
        let estimates: Vec<_> = (0..graph.edges.len()).map(guess).collect();
        let search = || {
            explore(graph.sources.clone())
                .astar(|&node, next| next.extend(graph.edges[node].clone()), |&at| estimates[at])
        };
        assert_eq!(search().cost_to(graph.is_goal()), graph.best(), "{graph:?}");
        graph.check_path(search().path_to(graph.is_goal()));
        graph.check_nearest(search);
    }
}

#[test]
fn astar_goes_straight_across_open_ground() {
    let (goal, mut expanded) = (Pos::new(200, -300), 0);
    let search = explore([Pos::new(0, 0)]).astar(
        |&pos, next| {
            expanded += 1;
            next.extend(Dir::FOUR.map(|dir| (pos + dir, 1)));
        },
        |pos| pos.manhattan(goal).into(),
    );
    assert_eq!(search.cost_to(|&pos| pos == goal), Some(500));
    assert!(expanded < 1000, "{expanded} states were expanded");
}

/// The queue of a large board outgrows its list, and fills each level of its heap.
#[test]
fn dijkstra_visits_a_large_board_in_order_of_cost() {
    let rng = &mut Rng::with_seed(5);
    for price in
        PRICES.into_iter().chain([(|rng| [1, 1 << 40][rng.usize(..2)]) as fn(&mut Rng) -> u64])
    {
        let tolls = Grid::from_fn(70, 70, |_| price(rng) % (1 << 50));
        let around = |pos| tolls.neighbors(pos, &Dir::FOUR);
        let search = explore([Pos::new(0, 0)]).on(&tolls);
        let search =
            search.dijkstra(|&pos, next| next.extend(around(pos).map(|to| (to, tolls[to]))));
        let all: Vec<_> = search.reached().collect();
        assert!(all.len() == 70 * 70 && all.is_sorted_by_key(|&(_, cost)| cost));
        let mut costs = tolls.map(|_| NO_WAY);
        all.iter().for_each(|&(pos, cost)| costs[pos] = cost);
        for &(pos, cost) in &all[1..] {
            assert_eq!(around(pos).map(|from| costs[from] + tolls[pos]).min(), Some(cost));
        }
    }
}

/// The estimates jump about, so that priorities fall below the heap's floor.
#[test]
fn astar_agrees_with_dijkstra_on_a_large_board() {
    let rng = &mut Rng::with_seed(6);
    for price in PRICES.into_iter().cycle().take(20) {
        let tolls = Grid::from_fn(40, 40, |_| price(rng) % (1 << 50));
        let (start, exit) = (Pos::new(20, 20), tolls.bottom_right());
        let around = |pos| tolls.neighbors(pos, &Dir::FOUR);
        let mut estimates = tolls.map(|_| 0);
        let back =
            explore([exit]).dijkstra(|&to, next| next.extend(around(to).map(|at| (at, tolls[to]))));
        let mut best = 0;
        for (pos, left) in back.reached() {
            estimates[pos] = left / rng.u64(1..=2) * rng.u64(0..=1);
            best = if pos == start { left } else { best };
        }
        let search = || {
            let steps = |from| around(from).map(|to| (to, tolls[to]));
            let on_board = explore([start]).on(&tolls);
            on_board.astar(move |&pos, next| next.extend(steps(pos)), |&pos| estimates[pos])
        };
        let (path, cost) = search().up_to(best).path_to(|&pos| pos == exit).unwrap();
        assert_eq!([cost, path[1..].iter().map(|&pos| tolls[pos]).sum()], [best; 2]);
        assert!(path[0] == start && path.windows(2).all(|step| step[0].manhattan(step[1]) == 1));
        assert_eq!(search().all_nearest(|&pos| pos == exit), Some((vec![exit], best)));
        let mut spent = search().up_to(best / 2).reached();
        assert!(spent.all(|(_, cost)| cost <= best / 2) && spent.next().is_none());
    }
}

#[test]
fn states_on_a_board_are_told_apart_as_if_hashed() {
    fn check<S: CellState + Copy + Eq + Hash + Debug>(state: impl Fn(Pos, Dir, u8) -> S) {
        let board = Grid::new(2, 3, ());
        let mut all = Vec::new();
        for pos in board.positions() {
            for dir in Dir::EIGHT.into_iter().chain([Dir::new(0, 0)]) {
                all.extend([0, 1, 2, 200].map(|number| state(pos, dir, number)));
            }
        }
        let hashed = explore([all[0]]).bfs(|_, next| next.extend(all.clone()));
        let on_board = explore([all[0]]).on(&board).bfs(|_, next| next.extend(all.clone()));
        assert_eq!(Vec::from_iter(on_board.reached()), Vec::from_iter(hashed.reached()));
    }
    check(|pos, _, _| pos);
    check(|pos, dir, _| (pos, dir));
    check(|pos, _, number| (pos, i32::from(number)));
    check(|pos, _, number| (pos, number == 1));
    check(|pos, dir, number| (pos, dir, usize::from(number)));
    check(|pos, dir, number| (pos, dir.row == 0, number));
}

#[test]
#[should_panic = "a state's number is not from 0 to 65535"]
fn a_negative_number_beside_a_cell_panics() {
    explore([(Pos::new(0, 0), -1)]).on(&Grid::new(1, 1, ())).bfs(|_, _| ()).cost_to(|_| false);
}

/// A long step must not be taken for the short one whose layer it would land in.
#[test]
fn a_direction_beside_a_cell_is_refused_if_longer_than_one_step() {
    let parts = [i32::MIN, -3, -2, -1, 0, 1, 2, 3, i32::MAX];
    for dir in parts.into_iter().flat_map(|row| parts.map(|col| Dir::new(row, col))) {
        let start = || explore([(Pos::new(0, 0), dir)]).on(&Grid::new(1, 1, ()));
        let cost = std::panic::catch_unwind(|| start().bfs(|_, _| ()).cost_to(|_| true));
        assert_eq!(cost.ok(), (dir == dir.signum()).then_some(Some(0)), "{dir:?}");
    }
}

/// Free steps and overtaken arrivals leave slots of the heap vacant, and later ones fill them.
#[test]
fn a_robot_with_costs_agrees_with_repeated_relaxation() {
    let rng = &mut Rng::with_seed(7);
    for price in PRICES.into_iter().cycle().take(15) {
        let tolls = Grid::from_fn(rng.usize(1..16), rng.usize(1..16), |_| price(rng) % (1 << 50));
        let turn = price(rng) % (1 << 50);
        let steps = |(pos, dir): (Pos, Dir)| {
            let ahead = tolls.get(pos + dir).map(|&toll| ((pos + dir, dir), toll));
            [dir.veer_left(), dir.veer_right()].map(|to| ((pos, to), turn)).into_iter().chain(ahead)
        };
        // There are more sources than the queue's list holds.
        let sources = Vec::from_iter(tolls.positions().take(30).map(|pos| (pos, Dir::RIGHT)));
        let mut costs = BTreeMap::from_iter(sources.iter().map(|&source| (source, 0)));
        let mut before = BTreeMap::new();
        while before != costs {
            before = costs.clone();
            for (&from, cost) in &before {
                for (to, price) in steps(from) {
                    let known = costs.entry(to).or_insert(NO_WAY);
                    *known = (cost + price).min(*known);
                }
            }
        }
        let search = explore(sources).on(&tolls).dijkstra(|&from, next| next.extend(steps(from)));
        let all = Vec::from_iter(search.reached());
        assert!(all.len() == costs.len() && all.is_sorted_by_key(|&(_, cost)| cost));
        assert_eq!(BTreeMap::from_iter(all), costs);
    }
}

#[test]
fn a_whole_grid_can_be_the_state() {
    let start = Grid::parse_chars("ab\ncd").unwrap();
    let search = explore([start]).bfs(|board, next| {
        for dir in [Dir::RIGHT, Dir::DOWN] {
            for pos in board.positions().filter(|&pos| board.contains(pos + dir)) {
                let mut swapped = board.clone();
                swapped.swap(pos, pos + dir);
                next.push(swapped);
            }
        }
    });
    let boards: Vec<_> = search.reached().map(|(board, _)| board).collect();
    assert_eq!((boards.len(), BTreeSet::from_iter(&boards).len()), (24, 24));
}

#[test]
#[should_panic = "a state has the number 10, which is not below the count of 10"]
fn a_number_past_the_count_panics() {
    explore([0]).numbered(10, |&n| n).bfs(|&n, next| next.push(n + 1)).cost_to(|_| false);
}

#[test]
#[should_panic = "the cost of a path overflows"]
fn a_cost_that_does_not_fit_panics() {
    explore([0]).dijkstra(|&n, next| next.push(n + 1, 1 << 63)).cost_to(|_| false);
}

/// The ways to treat time that the docs advise, against a walker that is followed minute by minute.
#[test]
fn rules_that_depend_on_the_time_agree_with_a_simulation() {
    const LAST_CHANGE: u64 = 12;
    let rng = &mut Rng::with_seed(4);
    for _ in 0..200 {
        let changes = Grid::from_fn(4, 4, |_| rng.u64(..=LAST_CHANGE));
        let (start, exit) = (Pos::new(0, 0), changes.bottom_right());
        let around = |pos| changes.neighbors(pos, &Dir::FOUR);
        let simulate = |may_enter: &dyn Fn(Pos, u64) -> bool| {
            let mut cells = BTreeSet::from([start]);
            (1..40).find(|&time| {
                let moves = cells.iter().flat_map(|&pos| around(pos));
                cells = &cells | &moves.filter(|&to| may_enter(to, time)).collect();
                cells.contains(&exit)
            })
        };

        let is_unburnt = |to, time| time < changes[to];
        let fire = explore([start]).bfs(|&pos, next| {
            let time = next.cost_so_far() + 1;
            next.extend(around(pos).filter(|&to| is_unburnt(to, time)));
        });
        assert_eq!(fire.cost_to(|&pos| pos == exit), simulate(&is_unburnt));

        let has_opened = |to, time| time >= changes[to];
        let time_in_state = explore([(start, 0)]).bfs(|&(pos, time), next| {
            let time = LAST_CHANGE.min(time + 1);
            next.push((pos, time));
            next.extend(around(pos).filter(|&to| has_opened(to, time)).map(|to| (to, time)));
        });
        assert_eq!(time_in_state.cost_to(|&(pos, _)| pos == exit), simulate(&has_opened));
        let wait_in_price = explore([start]).dijkstra(|&pos, next| {
            let now = next.cost_so_far();
            next.extend(around(pos).map(|to| (to, changes[to].saturating_sub(now).max(1))));
        });
        assert_eq!(wait_in_price.cost_to(|&pos| pos == exit), simulate(&has_opened));
    }
}
