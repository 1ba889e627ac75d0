//! Baekjoon 1261, Algospot: how few walls (1) must be broken to get from corner to corner?
//!
//! Every step costs 0 or 1, so `dijkstra` runs as a 0-1 BFS and never touches its heap.

use gridwalk::{Dir, Grid, Pos, Scanner, Search};

fn main() -> Result<(), Box<dyn std::error::Error>> {
    let text = std::io::read_to_string(std::io::stdin())?;
    let mut input = Scanner::new(&text);
    let (cols, rows) = (input.read()?, input.read()?);
    let walls: Grid<u64> = input.packed_grid(rows, cols)?;
    let (start, exit) = (Pos::new(0, 0), Pos::new(rows as i32 - 1, cols as i32 - 1));

    let next = |pos| walls.neighbors(pos, &Dir::FOUR).map(|to| (to, walls[to]));
    let arrival = Search::new(&walls).dijkstra([start], next).find(|&(pos, _)| pos == exit);
    let (_, broken) = arrival.ok_or("the maze has no rooms")?;
    println!("{broken}");
    Ok(())
}
