//! Baekjoon 1525, Puzzle: how few moves solve a 3×3 sliding puzzle, in which 0 is the gap? -1 if
//! none do.
//!
//! A `Grid` can be the state too, but an array is copied without an allocation.

use gridwalk::{Dir, Grid, Scanner, explore};

const SOLVED: [u8; 9] = [1, 2, 3, 4, 5, 6, 7, 8, 0];

fn main() -> Result<(), Box<dyn std::error::Error>> {
    let frame: Grid<u8> = Scanner::stdin()?.grid(3, 3)?;
    let tiles: [u8; 9] = frame.cells().try_into()?;
    let cells: Vec<_> = frame.positions().collect();

    let moves = explore([tiles])
        .bfs(|tiles, next| {
            let Some(gap) = tiles.iter().position(|&tile| tile == 0) else { return };
            for to in frame.neighbors(cells[gap], &Dir::FOUR) {
                let mut slid = *tiles;
                slid.swap(gap, frame.index_of(to));
                next.push(slid);
            }
        })
        .cost_to(|&tiles| tiles == SOLVED);
    println!("{}", moves.map_or(-1, |moves| moves as i64));
    Ok(())
}
