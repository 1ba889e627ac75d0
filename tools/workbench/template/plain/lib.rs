//! PUZZLE_NAME. For now it adds up a grid; put your puzzle in its place.

use gridwalk::{Grid, Scanner};

/// The output for one whole input, as the judge wants it.
pub fn solve(input: &str) -> Result<String, Box<dyn std::error::Error>> {
    // It is an error if anything is left unread, such as a second sample.
    let grid: Grid<i64> = Scanner::read_whole(input, |input| {
        let (rows, cols) = input.tuple()?;
        input.grid(rows, cols)
    })?;
    Ok(grid.cells().iter().sum::<i64>().to_string())
}

// With this function too, the binary has `gen` and `check`. It makes a random input: the smallest
// kind when `size` is 1, and larger ones as `size` grows.
//
// pub fn generate(rng: &mut fastrand::Rng, size: usize) -> String {
//     let (rows, cols) = (rng.usize(1..=size), rng.usize(1..=size));
//     let grid = Grid::from_fn(rows, cols, |_| rng.i64(0..=9));
//     format!("{rows} {cols}\n{grid:#}\n")
// }

// `docs/workbench.md` has the rest: `smaller_inputs` to shrink what `check` finds,
// `OUTPUT_TOLERANCE` for answers with a fraction, and `judge_output` where several are right.
