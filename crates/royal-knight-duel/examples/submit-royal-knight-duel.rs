//! The program for the judge, which `just bundle royal-knight-duel` makes into one file.

fn main() -> Result<(), Box<dyn std::error::Error>> {
    let text = std::io::read_to_string(std::io::stdin())?;
    print!("{}", puzzle_rules::answers::<royal_knight_duel::Duel>(&text)?);
    Ok(())
}
