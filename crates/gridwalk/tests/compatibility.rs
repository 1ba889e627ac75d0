//! What programs written against the first release can see, beyond costs and distances.
#![allow(deprecated)]

use std::cmp::Ordering;
use std::collections::{BTreeSet, HashMap, VecDeque};

use fastrand::Rng;
use gridwalk::{Bfs, Dir, Edges, Grid, Node, Pos, Scanner, Search};

#[test]
fn generic_code_can_split_a_node() {
    fn parts<N: Node>(node: N) -> (Pos, N::State) {
        node.split()
    }
    let pos = Pos::new(1, 2);
    assert_eq!((parts(pos), parts((pos, 'k'))), ((pos, ()), (pos, 'k')));
}

/// A second `Index` for `Grid`, or a generic `row`, would leave these types unknown.
#[test]
fn a_grid_decides_the_types_of_its_indices() {
    struct Corner;
    impl From<Corner> for Pos {
        fn from(_: Corner) -> Self {
            Self::new(1, 1)
        }
    }
    let grid = Grid::parse_chars("ab\ncd").unwrap();
    let is_lower = |pos| grid[pos].is_lowercase();
    assert!(is_lower(Pos::new(0, 1)));
    assert_eq!((grid[Corner.into()], grid[Default::default()]), ('d', 'a'));
    assert_eq!(grid.row(Scanner::new("1").read().unwrap()), ['c', 'd']);
    assert_eq!(Pos::new(1_u8.into(), "2".parse().unwrap()), Pos::from((1, 2)));
}

#[test]
fn letters_on_a_map_are_not_moves() {
    assert_eq!("NESW".chars().find_map(Dir::from_char), None);
}

/// Each cell as Dijkstra's search yields it: with its cost, and the cell before it. Steps wait in a
/// sorted line if they fit at one of its ends, and otherwise in a set.
fn expected_order(tolls: &Grid<u64>, start: Pos) -> Vec<(Pos, u64, Option<Pos>)> {
    let (mut line, mut set) = (VecDeque::from([(0, 0, start, None)]), BTreeSet::new());
    let (mut costs, mut order, mut steps) = (HashMap::from([(start, 0)]), Vec::new(), 0);
    while let Some(&first) = line.front().into_iter().chain(set.first()).min() {
        if !set.remove(&first) {
            line.pop_front();
        }
        let (cost, _, pos, before) = first;
        if cost > costs[&pos] {
            continue;
        }
        order.push((pos, cost, before));
        for to in tolls.neighbors(pos, &Dir::FOUR) {
            // The price depends on both ends, so that some steps are overtaken.
            let cost = cost + tolls[to].abs_diff(tolls[pos]);
            if costs.get(&to).is_none_or(|&known| cost < known) {
                costs.insert(to, cost);
                steps += 1;
                let step = (cost, steps, to, Some(pos));
                if line.back().is_none_or(|last| last.0 <= cost) {
                    line.push_back(step);
                } else if cost <= line[0].0 {
                    line.push_front(step);
                } else {
                    set.insert(step);
                }
            }
        }
    }
    order
}

#[test]
fn dijkstra_keeps_its_order_among_ties() {
    let rng = &mut Rng::with_seed(1);
    for (most, scale) in [(1, 1), (3, 1), (9, 1), (200, 1), (9, 1000), (9, 1 << 40)].repeat(30) {
        let (rows, cols) = (rng.usize(1..16), rng.usize(1..16));
        let tolls = &Grid::from_fn(rows, cols, |_| rng.u64(..=most) * scale);
        let steps = |pos| {
            tolls.neighbors(pos, &Dir::FOUR).map(move |to| (to, tolls[to].abs_diff(tolls[pos])))
        };
        let (mut search, start) = (Search::new(tolls), Pos::new(0, 0));
        let yielded: Vec<_> = search.dijkstra([start], steps).collect();
        let before = |pos| search.path_to(pos).unwrap().into_iter().nth_back(1);
        let order: Vec<_> = yielded.iter().map(|&(pos, cost)| (pos, cost, before(pos))).collect();
        assert_eq!(order, expected_order(tolls, start), "{tolls:?}");
    }
}

/// A state that only carries a note: all are equal.
#[derive(Clone, Copy)]
struct Note(char);

impl Ord for Note {
    fn cmp(&self, _: &Self) -> Ordering {
        Ordering::Equal
    }
}

impl PartialOrd for Note {
    fn partial_cmp(&self, other: &Self) -> Option<Ordering> {
        Some(self.cmp(other))
    }
}

impl PartialEq for Note {
    fn eq(&self, _: &Self) -> bool {
        true
    }
}

impl Eq for Note {}

#[test]
fn a_path_has_the_states_as_they_were_given() {
    let mut search = Search::new(&Grid::new(2, 2, ()));
    let start = (Pos::new(0, 0), Note('S'));
    let notes = |search: &Search<(Pos, Note)>| -> String {
        let path = search.path_to((Pos::new(1, 1), Note('?'))).unwrap();
        path.iter().map(|(_, note)| note.0).collect()
    };
    let steps =
        |(pos, _): (Pos, Note)| [(pos + Dir::RIGHT, Note('>')), (pos + Dir::DOWN, Note('v'))];
    assert_eq!(search.bfs([start], steps).count(), 4);
    assert_eq!(notes(&search), "S>v");

    // The corner is first reached from above, and then more cheaply from the left.
    let price =
        |(to, note): (Pos, Note)| to.row as u64 * if note.0 == 'v' { 2 + to.col as u64 } else { 0 };
    assert_eq!(search.dijkstra([start], |from| steps(from).map(|to| (to, price(to)))).count(), 4);
    assert_eq!(notes(&search), "Sv>");
}

#[test]
fn moves_that_end_on_one_cell_are_asked_about_once() {
    let (grid, start) = (Grid::new(1, 2, ()), Pos::new(0, 0));
    for (moves, edges) in [(Dir::FOUR, Edges::Wrapping), ([Dir::RIGHT; 4], Edges::Bounded)] {
        let (mut bfs, mut asked) = (Bfs::with_moves(&grid, &moves, edges, |()| true), 0);
        let mut refuse = |_, _| {
            asked += 1;
            false
        };
        assert_eq!(bfs.start([start]).only_if(&mut refuse).distances().count(), 1);
        assert_eq!(bfs.components_by(&mut refuse).len(), 2);
        assert_eq!(asked, 2);
    }
}
