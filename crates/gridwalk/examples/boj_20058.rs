//! Baekjoon 20058, Wizard Shark and Firestorm: each spell turns every square of side 2^L clockwise;
//! then ice beside fewer than three icy cells melts by 1. How much ice is left, and how many cells
//! has the largest block?

use gridwalk::{Dir, Grid, Rect, Regions, Scanner};

fn main() -> Result<(), Box<dyn std::error::Error>> {
    let mut input = Scanner::stdin()?;
    let (side, spells): (usize, u32) = (1 << input.read::<u32>()?, input.read()?);
    let mut ice: Grid<u32> = input.grid(side, side)?;

    for _ in 0..spells {
        let size = 1 << input.read::<u32>()?;
        for corner in ice.positions().filter(|pos| pos.row % size == 0 && pos.col % size == 0) {
            let square = Rect::new(corner, size as usize, size as usize);
            ice.paste(square, &ice.crop(square).rotated_right());
        }
        ice = Grid::from_fn(side, side, |pos| {
            let icy = ice.neighbors(pos, &Dir::FOUR).filter(|&next| ice[next] > 0).count();
            if icy >= 3 { ice[pos] } else { ice[pos].saturating_sub(1) }
        });
    }

    let blocks = Regions::new(&ice, |&amount| amount > 0, |_, _| true);
    println!("{}", ice.cells().iter().sum::<u32>());
    println!("{}", blocks.sizes().iter().max().unwrap_or(&0));
    Ok(())
}
