//! A benchmark of `solve` on each input in `fixtures/PUZZLE_NAME`.

use PUZZLE_CRATE::solve;

const NAME: &str = env!("CARGO_PKG_NAME");

fn main() -> Result<(), Box<dyn std::error::Error>> {
    let fixtures = concat!(env!("CARGO_MANIFEST_DIR"), "/../../fixtures");
    let inputs = puzzle_golden::inputs(format!("{fixtures}/{NAME}"))?;
    stopwatch::each_input(NAME, &inputs, solve);
    Ok(())
}
