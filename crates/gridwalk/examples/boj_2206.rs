//! Baekjoon 2206, Break a Wall and Move: how many cells lie on the shortest path from corner to
//! corner, if one wall (1) may be broken? -1 if there is none.

use gridwalk::{Dir, Grid, Pos, Scanner, Search};

fn main() -> Result<(), Box<dyn std::error::Error>> {
    let text = std::io::read_to_string(std::io::stdin())?;
    let mut input = Scanner::new(&text);
    let (rows, cols) = (input.read()?, input.read()?);
    let walls: &Grid<u8> = &input.packed_grid(rows, cols)?;
    let (start, exit) = (Pos::new(0, 0), Pos::new(rows as i32 - 1, cols as i32 - 1));

    let next = |(pos, broken): (Pos, u8)| {
        let steps = walls.neighbors(pos, &Dir::FOUR).map(move |to| (to, broken + walls[to]));
        steps.filter(|&(_, broken)| broken <= 1)
    };
    match Search::new(walls).bfs([(start, 0)], next).find(|&((pos, _), _)| pos == exit) {
        Some((_, steps)) => println!("{}", steps + 1),
        None => println!("-1"),
    }
    Ok(())
}
