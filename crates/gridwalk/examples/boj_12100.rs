//! Baekjoon 12100, 2048 (Easy): what is the largest block that five moves can make?

use gridwalk::{Dir, Grid, Scanner};

fn largest(board: &Grid<u32>, moves: u32) -> u32 {
    if moves == 0 {
        return board.cells().iter().copied().fold(0, u32::max);
    }
    let after = |dir| {
        let mut board = board.clone();
        board.slide(dir, 0, |_| false, |a, b| (a == b).then(|| a + b));
        largest(&board, moves - 1)
    };
    Dir::FOUR.into_iter().map(after).fold(0, u32::max)
}

fn main() -> Result<(), Box<dyn std::error::Error>> {
    let mut input = Scanner::stdin()?;
    let side = input.read()?;
    println!("{}", largest(&input.grid(side, side)?, 5));
    Ok(())
}
