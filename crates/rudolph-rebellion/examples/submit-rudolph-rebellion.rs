//! The program for the judge, which `just bundle rudolph-rebellion` makes into one file.

fn main() -> Result<(), Box<dyn std::error::Error>> {
    let text = std::io::read_to_string(std::io::stdin())?;
    print!("{}", puzzle_rules::answers::<rudolph_rebellion::Rebellion>(&text)?);
    Ok(())
}
