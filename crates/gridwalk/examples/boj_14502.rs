//! Baekjoon 14502, Laboratory: build three walls (1) on empty cells (0), then let the virus (2)
//! spread. How many cells can be kept safe?

use gridwalk::{BitGrid, Flood, Grid, Scanner};

fn main() -> Result<(), Box<dyn std::error::Error>> {
    let mut input = Scanner::stdin()?;
    let (rows, cols) = input.tuple()?;
    let lab: Grid<u8> = input.grid(rows, cols)?;

    let empty: Vec<_> = lab.find_all(|&cell| cell == 0).collect();
    let viruses: Vec<_> = lab.find_all(|&cell| cell == 2).collect();
    let mut open = BitGrid::from_grid(&lab, |&cell| cell != 1);
    let mut flood = Flood::new();

    let mut safest = 0;
    for c in 0..empty.len() {
        for b in 0..c {
            for a in 0..b {
                let walls = [empty[a], empty[b], empty[c]];
                walls.iter().for_each(|&wall| open.remove(wall));
                let infected = flood.fill(&open, viruses.iter().copied());
                safest = safest.max(open.len() - infected.len());
                walls.iter().for_each(|&wall| open.insert(wall));
            }
        }
    }
    println!("{safest}");
    Ok(())
}
