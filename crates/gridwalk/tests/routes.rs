//! Seeded property tests that hold `Routes` to `Bfs`, while cells close and open.

use fastrand::Rng;
use gridwalk::{Bfs, Dir, Edges, Grid, Routes};

/// Tells whether the board fits.
fn assert_agree<const WORDS: usize>(rng: &mut Rng, rows: usize, cols: usize) -> bool {
    let percent = rng.u8(50..=100);
    let mut open = Grid::from_fn(rows, cols, |_| rng.u8(..100) < percent);
    let (mut order, edges) = (Dir::FOUR, if rng.bool() { Edges::Wrapping } else { Edges::Bounded });
    rng.shuffle(&mut order);
    let Some(mut routes) = Routes::<WORDS>::new(&open, order, edges, |&open| open) else {
        return false;
    };
    let mut bfs = Bfs::with_moves(&open, &order, edges, |&open| open);
    let cells: Vec<_> = open.positions().collect();
    // Few goals, so that their tables are used again.
    let goals = [(); 3].map(|()| rng.usize(..cells.len()));
    for _ in 0..40 {
        if rng.u8(..4) == 0 {
            let (cell, is_open) = (rng.usize(..cells.len()), rng.u8(..5) == 0);
            open[cells[cell]] = is_open;
            bfs.set_open(cells[cell], is_open);
            routes.set_open(cell as u8, is_open);
        }
        let (from, to) = (rng.usize(..cells.len()), goals[rng.usize(..3)]);
        let source = Some(cells[from]).filter(|&from| open[from]);
        let path = bfs.start(source).path_to(cells[to]);
        let expected =
            path.map(|(path, _)| path.get(1..path.len() - 1).unwrap_or_default().to_vec());

        let mut between = Vec::new();
        let is_joined =
            routes.walk(from as u8, to as u8, |at| between.push(cells[usize::from(at)]));
        assert_eq!(is_joined.then_some(between), expected, "{order:?} {edges:?} {open:?}");
    }
    true
}

#[test]
fn routes_are_first_shortest_paths() {
    let rng = &mut Rng::with_seed(1);
    for (rows, cols) in (1..=12).flat_map(|rows| (1..=12).map(move |cols| (rows, cols))) {
        for _ in 0..2 {
            assert!(assert_agree::<1>(rng, rows, cols) || rows * cols > 64);
            assert!(assert_agree::<2>(rng, rows, cols) || rows.max(cols) > 10);
            assert!(assert_agree::<3>(rng, rows, cols) || rows == 2);
            assert!(assert_agree::<4>(rng, rows, cols) || rows == 2 || rows == 3);
        }
    }
}

#[test]
fn full_words_fit_and_nothing_larger_does() {
    let rng = &mut Rng::with_seed(2);
    for (rows, cols) in [(16, 16), (4, 63), (8, 32), (256, 1), (128, 2)] {
        for _ in 0..8 {
            assert!(assert_agree::<4>(rng, rows, cols));
        }
        assert!(!assert_agree::<4>(rng, rows + 1, cols) && !assert_agree::<4>(rng, rows, cols + 1));
    }
    assert!(!assert_agree::<2>(rng, 3, 0));
}

fn four_cells(order: [Dir; 4]) -> Routes<1> {
    Routes::new(&Grid::from_fn(2, 2, |_| true), order, Edges::Bounded, |&open| open).unwrap()
}

#[test]
fn a_cell_off_the_board_has_no_path() {
    let mut routes = four_cells(Dir::FOUR);
    let found = [(0, 3), (0, 4), (255, 0)].map(|(from, to)| routes.walk(from, to, |_| ()));
    assert_eq!(found, [true, false, false]);
}

#[test]
#[should_panic(expected = "has no cell 4")]
fn a_cell_off_the_board_cannot_be_opened() {
    four_cells(Dir::FOUR).set_open(4, true);
}

#[test]
#[should_panic(expected = "lacks a move")]
fn an_order_needs_all_four_moves() {
    four_cells([Dir::UP; 4]);
}
