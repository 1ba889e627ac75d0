//! Baekjoon 16933, Break a Wall and Move 3: how many cells lie on the quickest way from corner to
//! corner? Up to K walls (1) may be broken, but only by day. Day and night alternate with each
//! move, and waiting counts as one. -1 if there is no way.

use gridwalk::{Dir, Grid, Pos, Scanner, explore};

fn main() -> Result<(), Box<dyn std::error::Error>> {
    let mut input = Scanner::stdin()?;
    let (rows, cols, most): (usize, usize, u8) = input.tuple()?;
    let walls: Grid<u8> = input.packed_grid(rows, cols)?;
    let exit = walls.bottom_right();

    let moves = explore([(Pos::new(0, 0), true, 0)])
        .on(&walls)
        .bfs(|&(pos, day, broken), next| {
            let spare = if day { most - broken } else { 0 };
            for dir in Dir::FOUR {
                if let Some(&wall) = walls.get(pos + dir).filter(|&&wall| wall <= spare) {
                    next.push((pos + dir, !day, broken + wall));
                }
            }
            if !day {
                next.push((pos, true, broken));
            }
        })
        .cost_to(|&(pos, ..)| pos == exit);
    println!("{}", moves.map_or(-1, |moves| moves as i64 + 1));
    Ok(())
}
