//! Baekjoon 16933, Break a Wall and Move 3: how many cells lie on the quickest way from corner to
//! corner? Up to K walls (1) may be broken, but only by day. Day and night alternate with each
//! move, and waiting counts as one. -1 if there is no way.

use gridwalk::{Dir, Grid, Pos, Scanner, explore};

fn main() -> Result<(), Box<dyn std::error::Error>> {
    let mut input = Scanner::stdin()?;
    let (rows, cols, most): (usize, usize, u8) = input.tuple()?;
    let walls: Grid<u8> = input.packed_grid(rows, cols)?;
    let exit = walls.bottom_right();

    let states_per_cell = (usize::from(most) + 1) * 2;
    let moves = explore([(Pos::new(0, 0), 0, true)])
        .numbered(rows * cols * states_per_cell, |&(pos, broken, day)| {
            walls.index_of(pos) * states_per_cell + usize::from(broken) * 2 + usize::from(day)
        })
        .bfs(|&(pos, broken, day), next| {
            let spare = if day { most - broken } else { 0 };
            for dir in Dir::FOUR {
                if let Some(&wall) = walls.get(pos + dir).filter(|&&wall| wall <= spare) {
                    next.push((pos + dir, broken + wall, !day));
                }
            }
            if !day {
                next.push((pos, broken, true));
            }
        })
        .cost_to(|&(pos, ..)| pos == exit);
    println!("{}", moves.map_or(-1, |moves| moves as i64 + 1));
    Ok(())
}
