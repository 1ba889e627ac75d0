//! The program for the judge, which `just bundle magical-forest-exploration` makes into one file.

fn main() -> Result<(), Box<dyn std::error::Error>> {
    let text = std::io::read_to_string(std::io::stdin())?;
    print!("{}", puzzle_rules::answers::<magical_forest_exploration::Exploration>(&text)?);
    Ok(())
}
