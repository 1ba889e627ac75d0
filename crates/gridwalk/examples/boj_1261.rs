//! Baekjoon 1261, Algospot: how few walls (1) must be broken to get from corner to corner?
//!
//! Every step costs 0 or 1. As in a 0-1 BFS, the queue of `dijkstra` takes *O*(1) for each.

use gridwalk::{Dir, Grid, Pos, Scanner, explore};

fn main() -> Result<(), Box<dyn std::error::Error>> {
    let mut input = Scanner::stdin()?;
    let (cols, rows) = input.tuple()?;
    let walls: Grid<u64> = input.packed_grid(rows, cols)?;

    let broken = explore([Pos::new(0, 0)])
        .on(&walls)
        .dijkstra(|&pos, next| {
            for to in walls.neighbors(pos, &Dir::FOUR) {
                next.push(to, walls[to]);
            }
        })
        .cost_to(|&pos| pos == walls.bottom_right());
    println!("{}", broken.ok_or("there is no way out")?);
    Ok(())
}
