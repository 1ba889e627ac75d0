//! The grid at its edges: off the board, without cells, and as it is changed.

use std::collections::HashSet;

use gridwalk::{BitGrid, Dir, Grid, Pos};

#[test]
fn no_position_off_the_board_is_a_cell() {
    let mut grid = Grid::new(2, 3, ());
    let set = BitGrid::from_grid(&grid, |()| true);
    for (row, col) in [(0, 3), (1, -1), (-1, 3), (2, 0), (i32::MIN, i32::MIN), (0, i32::MAX)] {
        let pos = Pos::new(row, col);
        assert!(grid.get(pos).is_none() && grid.get_mut(pos).is_none() && !set.contains(pos));
    }
}

#[test]
fn neighbors_are_the_moves_that_end_on_the_board() {
    let rng = &mut fastrand::Rng::with_seed(1);
    for _ in 0..2000 {
        let (rows, cols) = (rng.i32(0..6), rng.i32(0..6));
        let pos = Pos::new(rng.i32(-1..=rows), rng.i32(-1..=cols));
        let moves: Vec<_> =
            (0..rng.u8(..10)).map(|_| Dir::new(rng.i32(-2..=2), rng.i32(-2..=2))).collect();
        let is_inside = |to: &Pos| (0..rows).contains(&to.row) && (0..cols).contains(&to.col);
        let expected: Vec<_> = moves.iter().map(|&dir| pos + dir).filter(is_inside).collect();
        let mut neighbors = Grid::new(rows as usize, cols as usize, ()).neighbors(pos, &moves);
        assert_eq!(Vec::from_iter(&mut neighbors), expected, "{pos} {moves:?} on {rows}x{cols}");
        assert_eq!(neighbors.next(), None);
    }
}

#[test]
#[should_panic = "(0, 3) is outside the 2x3 grid"]
fn indexing_past_a_row_panics() {
    Grid::new(2, 3, ())[Pos::new(0, 3)]
}

#[test]
fn grids_without_cells_keep_their_shape() {
    for (rows, cols) in [(0, 0), (0, 3), (3, 0)] {
        let mut grid = Grid::new(rows, cols, 1);
        grid.slide(Dir::DOWN, 0, |_| false, |_, _| None);
        assert_eq!(grid.rotated_right(), Grid::new(cols, rows, 1));
        assert_eq!((grid.iter().count(), grid.to_string()), (0, String::new()));
        assert_eq!(grid.wrap(Pos::new(-1, 5)), Pos::new(-1, 5));
    }
    assert_eq!(Grid::parse_chars("\n"), Ok(Grid::new(0, 0, ' ')));
}

#[test]
fn a_grid_has_eight_different_images_as_hash_keys() {
    let mut grid = Grid::parse_chars("abc\r\ndef\r\n").unwrap();
    let mut seen = HashSet::new();
    for _ in 0..8 {
        grid = grid.rotated_right();
        seen.extend([grid.rotated_left(), grid.flipped_up_down()]);
    }
    assert_eq!(seen.len(), 8);
}

#[test]
fn a_slide_is_the_same_in_every_direction() {
    let mut board = Grid::<i32>::parse_numbers("2 2 2 0 2\n4 -1 0 4 4\n0 2 -1 2 0").unwrap();
    let mut expected = Grid::parse_numbers("0 0 0 4 4\n4 -1 0 0 8\n0 2 -1 0 2").unwrap();
    for dir in Dir::FOUR {
        let mut slid = board.clone();
        slid.slide(dir, 0, |&cell| cell < 0, |a, b| (a == b).then(|| a + b));
        assert_eq!(slid, expected);
        (board, expected) = (board.rotated_right(), expected.rotated_right());
    }
}

#[test]
fn rows_and_cells_can_be_changed() {
    let mut grid = Grid::new(2, 3, 0);
    grid.fill(1);
    grid.row_mut(1).fill(2);
    grid.cells_mut()[0] = 7;
    grid.swap(Pos::new(0, 0), grid.bottom_right());
    assert_eq!(Grid::from_rows([[2, 1, 1], [2, 2, 7]]).as_ref(), Ok(&grid));
}

#[test]
fn a_ring_is_the_border_and_a_shift_rotates_it() {
    for (rows, cols) in (1..=4).flat_map(|rows| (1..=4).map(move |cols| (rows, cols))) {
        let grid = Grid::from_fn(rows, cols, |pos| pos);
        let ring = grid.bottom_right().ring(Pos::new(0, 0));
        assert!(ring.windows(2).all(|pair| pair[0].manhattan(pair[1]) == 1));
        let mut sorted = ring.clone();
        sorted.sort();
        let is_on_border = |&pos: &Pos| grid.neighbors(pos, &Dir::FOUR).count() < 4;
        assert!(grid.positions().filter(is_on_border).eq(sorted));

        for by in [i64::MIN, -13, -1, 0, 1, 2, 30] {
            let (mut shifted, mut expected) = (grid.clone(), ring.clone());
            shifted.shift(ring.clone(), by);
            expected.rotate_right(by.rem_euclid(ring.len() as i64) as usize);
            assert!(ring.iter().map(|&pos| shifted[pos]).eq(expected));
        }
    }
    Grid::new(1, 1, ()).shift([], 1);
}

#[test]
fn positions_and_steps_have_their_arithmetic() {
    let mut pos = Pos::new(2, 2);
    pos -= Dir::RIGHT * 3 - Dir::UP;
    assert_eq!(pos.to_string(), "(1, -1)");
    for symbols in [">v<^", "RDLU"] {
        assert!(symbols.chars().map(Dir::from_char).eq(Dir::FOUR.map(Some)));
    }
}
