//! The program for the judge, which `just bundle maze-runner` makes into one file.

fn main() -> Result<(), Box<dyn std::error::Error>> {
    let text = std::io::read_to_string(std::io::stdin())?;
    print!("{}", puzzle_rules::answers::<maze_runner::Escape>(&text)?);
    Ok(())
}
