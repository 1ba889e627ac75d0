//! The program for the judge, which `just bundle turret-destruction` makes into one file.

use gridwalk::Scanner;
use turret_destruction::{Board, solve};

fn main() -> Result<(), Box<dyn std::error::Error>> {
    let text = std::io::read_to_string(std::io::stdin())?;
    let mut input = Scanner::new(&text);
    while let Ok(rows) = input.read() {
        let cols = input.read()?;
        let turns = input.read()?;
        println!("{}", solve(&Board::new(input.grid(rows, cols)?, turns)?));
    }
    Ok(())
}
