//! The program for the judge, which `just bundle castle-defense` makes into one file.

use castle_defense::{Board, solve};
use gridwalk::Scanner;

fn main() -> Result<(), Box<dyn std::error::Error>> {
    let text = std::io::read_to_string(std::io::stdin())?;
    let mut input = Scanner::new(&text);
    while let Ok(rows) = input.read() {
        let cols = input.read()?;
        let range = input.read()?;
        let enemies = input.grid::<u8>(rows, cols)?.map(|&cell| cell == 1);
        println!("{}", solve(&Board::new(enemies, range)?));
    }
    Ok(())
}
