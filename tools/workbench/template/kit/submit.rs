//! The program for the judge, which `just bundle PUZZLE_NAME` makes into one file.

use PUZZLE_CRATE::Case;

fn main() -> Result<(), Box<dyn std::error::Error>> {
    let text = std::io::read_to_string(std::io::stdin())?;
    print!("{}", puzzle_rules::answers::<Case>(&text)?);
    Ok(())
}
