//! The grid at its edges: off the board, without cells, and on bad text.

use std::collections::HashSet;

use gridwalk::{BitGrid, Dir, Grid, ParseError, Pos, Scanner};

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
        seen.extend([grid.rotated_left(), grid.transposed(), grid.flipped_up_down()]);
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
fn bad_text_gets_a_typed_error() {
    let bad = |word: &str| Err(ParseError::BadValue(word.into()));
    assert_eq!(Grid::<u8>::parse_numbers("1 256"), bad("256"));
    assert_eq!(Grid::<u8>::parse_digits("1가"), bad("가"));
    assert_eq!(Scanner::new("1 2 3").grid::<u8>(usize::MAX, 2), Err(ParseError::UnexpectedEnd));
    let error = Scanner::new("01 011").packed_grid::<u8>(2, 2).unwrap_err();
    assert_eq!(error.to_string(), "row 2 has 3 cells, not 2");
}
