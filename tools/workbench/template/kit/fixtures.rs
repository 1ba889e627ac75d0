//! A benchmark of reading and solving each input in `fixtures/PUZZLE_NAME`.

use PUZZLE_CRATE::Case;

const NAME: &str = env!("CARGO_PKG_NAME");

fn main() -> Result<(), Box<dyn std::error::Error>> {
    let fixtures = concat!(env!("CARGO_MANIFEST_DIR"), "/../../fixtures");
    let inputs = puzzle_harness::testing::inputs(format!("{fixtures}/{NAME}"))?;
    stopwatch::each_input(NAME, &inputs, puzzle_rules::answers::<Case>);
    Ok(())
}
