//! Baekjoon 4485, Is the One in Green Zelda?: each cell of a cave costs 0 to 9 rupees. What is the
//! cheapest way from corner to corner, both included? Caves follow each other until a side of 0.

use gridwalk::{Dir, Grid, Pos, Scanner, explore};

fn main() -> Result<(), Box<dyn std::error::Error>> {
    let mut input = Scanner::stdin()?;
    for case in 1.. {
        let side = input.read()?;
        if side == 0 {
            break;
        }
        let cave: Grid<u8> = input.grid(side, side)?;
        let (entrance, exit) = (Pos::new(0, 0), cave.bottom_right());

        let lost = explore([entrance])
            .on(&cave)
            .dijkstra(|&pos, next| {
                for to in Dir::FOUR.map(|dir| pos + dir) {
                    if let Some(&rupees) = cave.get(to) {
                        next.push(to, rupees.into());
                    }
                }
            })
            .cost_to(|&pos| pos == exit)
            .ok_or("there is no way out")?;
        println!("Problem {case}: {}", u64::from(cave[entrance]) + lost);
    }
    Ok(())
}
