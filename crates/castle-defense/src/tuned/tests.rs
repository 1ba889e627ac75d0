//! Seeded property tests that hold the tuned solver to the rules.

use fastrand::Rng;
use gridwalk::Grid;
use puzzle_rules::{Context, Rules, best_game};

use super::limits::{MAX_COLS, MAX_ROWS, MIN_COLS};
use crate::{Board, Error, best_placement, solve};

fn random_board(rng: &mut Rng, rows: usize, cols: usize, range: u32) -> Board {
    let percent = rng.choice([0, 3, 10, 25, 50, 90, 100]).unwrap();
    // Empty rows and columns keep the easy ceilings out of reach.
    let (rows_used, cols_used) = (rng.u64(..) | rng.u64(..), rng.u64(..) | rng.u64(..));
    let striped = rng.bool();
    let enemies = Grid::from_fn(rows, cols, |pos| {
        let used = (rows_used >> (pos.row % 64)) & (cols_used >> (pos.col % 64)) & 1 == 1;
        (used || !striped) && rng.u8(..100) < percent
    });
    Board::new(enemies, range).unwrap()
}

fn kills(board: &Board, archers: [usize; 3]) -> u32 {
    let mut state = board.game(archers);
    while board.turn(&mut state, &Context::default()).is_some() {}
    state.kills
}

fn assert_agree(board: &Board) {
    let [_, best] = best_game(board, &Context::default()).unwrap();
    assert_eq!(solve(board), best.kills, "{board:?}");
    assert_eq!(best_placement(board), best.archers, "{board:?}");
}

#[test]
fn tiny_and_judge_sized_boards() {
    let rng = &mut Rng::with_seed(1);
    for (count, side) in [(1500, 6), (120, 15)] {
        for _ in 0..count {
            let (rows, cols) = (rng.usize(1..=side), rng.usize(3..=side));
            let range = rng.u32(1..=11);
            let range = if range > 10 { rng.u32(11..40) } else { range };
            assert_agree(&random_board(rng, rows, cols, range));
        }
    }
}

/// Up to 15×15, every placement is played at once. Beyond, a batch holds 64 games, which 8 and 9
/// columns straddle, and a block or a chunk holds 16 columns.
#[test]
fn both_sides_of_each_method_batch_and_block() {
    let rng = &mut Rng::with_seed(2);
    for (rows, cols, count) in [
        (15..=16, 5..=9, 60),
        (15..=16, 15..=16, 6),
        (2..=4, 15..=17, 30),
        (2..=4, 32..=33, 8),
        (2..=2, 64..=64, 1),
        (2..=2, 65..=65, 1),
    ] {
        for _ in 0..count {
            let (rows, cols) = (rng.usize(rows.clone()), rng.usize(cols.clone()));
            let range = rng.u32(1..=8);
            assert_agree(&random_board(rng, rows, cols, range));
        }
    }
}

#[test]
fn tall_boards_and_huge_ranges() {
    let rng = &mut Rng::with_seed(3);
    for range in [1, 2, 149, 150, 156, 256, 257, u32::MAX] {
        for cols in [3, 5, 7] {
            assert_agree(&random_board(rng, 150, cols, range));
        }
    }
}

/// Much of a crowd is never shot, and the thin rows above it keep the archers from three kills a turn.
#[test]
fn a_crowd_below_thin_rows() {
    let rng = &mut Rng::with_seed(5);
    for _ in 0..100 {
        let (rows, cols) = (rng.usize(2..=8), rng.usize(16..=18));
        let thin_rows = rng.i32(1..rows as i32);
        let percent = |row| if row < thin_rows { 8 } else { 80 };
        let enemies = Grid::from_fn(rows, cols, |pos| rng.u8(..100) < percent(pos.row));
        assert_agree(&Board::new(enemies, rng.u32(2..=20)).unwrap());
    }
}

#[test]
fn the_largest_boards_reach_what_they_claim() {
    let rng = &mut Rng::with_seed(4);
    // A long range on a sparse board of the full size takes a second, and is left to the benchmarks.
    for (rows, cols, range) in [(150, 150, 1), (150, 150, 10), (10, 150, 149), (150, 50, u32::MAX)]
    {
        let board = Board::new(Grid::from_fn(rows, cols, |_| rng.u8(..100) < 3), range).unwrap();
        assert_eq!(kills(&board, best_placement(&board)), solve(&board));
    }
    assert_eq!(solve(&Board::new(Grid::new(150, 150, true), u32::MAX).unwrap()), 450);
}

#[test]
fn what_is_out_of_bounds_is_a_typed_error() {
    let board = |rows, cols, range| Board::new(Grid::new(rows, cols, true), range);
    assert_eq!(board(0, 3, 1), Err(Error::Rows(0)));
    assert_eq!(board(151, 3, 1), Err(Error::Rows(151)));
    assert_eq!(board(1, 2, 1), Err(Error::Cols(2)));
    assert_eq!(board(1, 151, 1), Err(Error::Cols(151)));
    assert_eq!(board(1, 3, 0), Err(Error::NoRange));
}

#[test]
fn the_rules_read_just_what_the_solver_takes() {
    use crate::rules::{COLS, DISTANCE, ROWS};

    let read = [ROWS, COLS, DISTANCE].map(|field| field.limit);
    assert_eq!(read, [1..=MAX_ROWS as i32, MIN_COLS as i32..=MAX_COLS as i32, 1..=i32::MAX]);
}
