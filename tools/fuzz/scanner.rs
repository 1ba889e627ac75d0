//! gridwalk's parsers never panic, its scanner finds the words that `std` does, and a grid that is
//! printed reads back the same.

#![no_main]

use gridwalk::{Dir, Grid, Scanner};

/// Reads grids of the size that the text gives, as a solution does, until it runs out.
fn read_cases(text: &str) {
    let mut input = Scanner::new(text);
    while let Ok((rows, cols)) = input.tuple::<(u8, usize)>() {
        let rows = rows.into();
        if let Ok(grid) = input.clone().grid::<i64>(rows, cols) {
            assert_eq!((grid.rows(), grid.cols()), (rows, cols));
        }
        if let Ok(grid) = input.packed_grid::<char>(rows, cols) {
            assert_eq!((grid.rows(), grid.cols()), (rows, cols));
        }
        let _ = input.read::<Dir>();
    }
}

libfuzzer_sys::fuzz_target!(|text: &str| {
    let mut input = Scanner::new(text);
    let words = std::iter::from_fn(|| input.read::<String>().ok());
    assert!(words.eq(text.strip_prefix('\u{feff}').unwrap_or(text).split_whitespace()));
    read_cases(text);

    let _ = Grid::parse_chars(text);
    if let Ok(grid) = Grid::<i32>::parse_numbers(text) {
        assert_eq!(Grid::parse_numbers(&format!("{grid:#}")), Ok(grid));
    }
    if let Ok(grid) = Grid::<u8>::parse_digits(text) {
        assert_eq!(Grid::parse_digits(&grid.to_string()), Ok(grid));
    }
});
