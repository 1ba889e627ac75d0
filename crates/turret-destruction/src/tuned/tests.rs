//! Seeded property tests that hold the tuned solver, on every CPU path, to the rules.

use fastrand::Rng;
use gridwalk::Grid;
use puzzle_rules::{Context, best_game};

use super::limits::{MAX_POWER, MAX_SIDE, MAX_TURNS, MIN_SIDE};
use super::{SmallArena, final_board, play_portable, roster, standings};
use crate::{Board, Error};

/// Powers from `most / 2` or 1 up to `most`, with holes at one of several densities.
fn random_board(rng: &mut Rng, rows: usize, cols: usize, turns: u32, most: u32) -> Board {
    let percent = rng.choice([5, 30, 55, 70, 90, 100]).unwrap();
    let least = rng.choice([1, most / 2, most - 1]).unwrap().max(1);
    let mut powers =
        Grid::from_fn(rows, cols, |_| u32::from(rng.u8(..100) < percent) * rng.u32(least..=most));
    let pos = rng.choice(powers.positions().collect::<Vec<_>>()).unwrap();
    powers[pos] = most;
    Board::new(powers, turns).unwrap()
}

fn assert_agree(board: &Board) {
    let [_, end] = best_game(board, &Context::default()).unwrap();
    let powers = end.power.map(|&power| power.max(0) as u32);
    assert_eq!(final_board(board), powers, "{board:?}");
    let standings = standings(board);
    assert_eq!(play_portable(board), standings, "portable: {board:?}");
    for pos in powers.find_all(|&power| power > 0) {
        assert_eq!(standings[pos].1, end.last_attack[pos], "last attack at {pos}: {board:?}");
    }
    let has_overkill = standings.cells().iter().any(|&(power, _)| power < 0);
    assert_eq!(has_overkill, end.power.cells().iter().any(|&power| power < 0), "{board:?}");
}

fn assert_agree_on(rng: &mut Rng, count: usize, rows: usize, cols: usize, most_turns: u32) {
    for _ in 0..count {
        let turns = rng.u32(0..=most_turns);
        let most = rng.choice([2, 50, 5000, 1_000_000]).unwrap();
        assert_agree(&random_board(rng, rows, cols, turns, most));
    }
}

#[test]
fn tiny_and_judge_sized_boards() {
    let rng = &mut Rng::with_seed(1);
    for (rows, cols) in (3..=10).flat_map(|rows| (3..=10).map(move |cols| (rows, cols))) {
        assert_agree_on(rng, 30, rows, cols, 12);
        assert_agree_on(rng, 4, rows, cols, 1000);
    }
}

#[test]
fn both_sides_of_each_arena() {
    let rng = &mut Rng::with_seed(2);
    let bands = |rows, cols| {
        let grid = Grid::new(rows, cols, 0);
        [SmallArena::<i32, 2>::new(&grid).is_some(), SmallArena::<i32, 4>::new(&grid).is_some()]
    };
    for (rows, cols) in
        [(3, 32), (4, 32), (4, 63), (5, 32), (12, 10), (16, 8), (16, 16), (42, 3), (84, 3)]
    {
        assert_ne!(bands(rows, cols), bands(rows, cols + 1), "{rows}x{cols} is no boundary");
        for (rows, cols) in [(rows, cols), (rows + 1, cols), (rows, cols + 1)] {
            assert_agree_on(rng, 8, rows, cols, 200);
        }
    }
}

#[test]
fn one_block_and_several() {
    let rng = &mut Rng::with_seed(3);
    for (rows, cols) in [(3, 85), (3, 86), (16, 32), (19, 27), (100, 3), (100, 100)] {
        assert_agree_on(rng, 5, rows, cols, 200);
    }
}

/// A few weak turrets attack over and over, and break the paths on their charts.
#[test]
fn long_games_among_mighty_turrets() {
    let rng = &mut Rng::with_seed(5);
    for percent in [60, 70, 80, 90, 100] {
        let (rows, cols) = (rng.usize(17..24), rng.usize(17..24));
        let powers = Grid::from_fn(rows, cols, |pos| {
            let is_alive = pos.row > 0 && rng.u8(..100) < percent;
            u32::from(is_alive) * if rng.u8(..20) == 0 { 1 } else { rng.u32(1..=50_000) }
        });
        assert_agree(&Board::new(powers, 1500).unwrap());
    }
}

/// The levels come as near as they can to the top of an `i32`.
#[test]
fn both_sides_of_the_key_size() {
    let rng = &mut Rng::with_seed(4);
    for (side, turns) in [(3, 2040), (10, 2000), (16, 1800), (45, 100)] {
        let is_narrow = |most| {
            roster::bits_needed(&Board::new(Grid::new(side, side, most), turns).unwrap())
                < i32::BITS
        };
        let (mut narrow, mut wide) = (1, 1_000_000);
        assert!(is_narrow(narrow) && !is_narrow(wide));
        while narrow + 1 < wide {
            let middle = u32::midpoint(narrow, wide);
            *if is_narrow(middle) { &mut narrow } else { &mut wide } = middle;
        }
        for most in [narrow, wide, 1_000_000] {
            assert_agree(&Board::new(Grid::new(side, side, most), turns).unwrap());
            assert_agree(&random_board(rng, side, side, turns, most));
        }
    }
}

#[test]
fn the_longest_game() {
    let powers = Grid::from_fn(4, 5, |pos| 1_000_000 - 40_000 * (pos.row * 5 + pos.col) as u32);
    let board = Board::new(powers, 100_000).unwrap();
    assert_agree(&board);
}

#[test]
fn what_is_out_of_bounds_is_a_typed_error() {
    let board = |rows, cols, power, turns| Board::new(Grid::new(rows, cols, power), turns);
    assert_eq!(board(2, 3, 1, 1), Err(Error::Side(2)));
    assert_eq!(board(3, 101, 1, 1), Err(Error::Side(101)));
    assert_eq!(board(3, 3, 0, 1), Err(Error::NoTurret));
    assert!(Error::NoTurret.to_string().starts_with("every power is 0"));
    for (power, turns) in [(1_000_001, 100_001), (u32::MAX, u32::MAX)] {
        assert_eq!(board(3, 3, power, 1), Err(Error::Power(power)));
        assert_eq!(board(3, 3, 1, turns), Err(Error::Turns(turns)));
    }
}

#[test]
fn the_rules_read_just_what_the_solver_takes() {
    use crate::rules::{COLS, POWER, ROWS, TURNS};

    let read = [ROWS, COLS, TURNS, POWER].map(|field| field.limit);
    let side = MIN_SIDE as i32..=MAX_SIDE as i32;
    assert_eq!(read, [side.clone(), side, 0..=MAX_TURNS as i32, 0..=MAX_POWER as i32]);
}
