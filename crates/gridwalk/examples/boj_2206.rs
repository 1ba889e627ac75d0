//! Baekjoon 2206, Break a Wall and Move: how many cells lie on the shortest path from corner to
//! corner, if one wall (1) may be broken? -1 if there is none.

use gridwalk::{Dir, Grid, Pos, Scanner, explore};

fn main() -> Result<(), Box<dyn std::error::Error>> {
    let mut input = Scanner::stdin()?;
    let (rows, cols) = input.tuple()?;
    let walls: Grid<u8> = input.packed_grid(rows, cols)?;

    let moves = explore([(Pos::new(0, 0), 0)])
        .on(&walls)
        .bfs(|&(pos, broken), next| {
            for to in walls.neighbors(pos, &Dir::FOUR) {
                if broken + walls[to] <= 1 {
                    next.push((to, broken + walls[to]));
                }
            }
        })
        .cost_to(|&(pos, _)| pos == walls.bottom_right());
    println!("{}", moves.map_or(-1, |moves| moves as i64 + 1));
    Ok(())
}
