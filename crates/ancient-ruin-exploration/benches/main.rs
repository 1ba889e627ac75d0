//! A benchmark of reading and solving each input in `fixtures/ancient-ruin-exploration`.

fn main() -> Result<(), Box<dyn std::error::Error>> {
    let fixtures = concat!(env!("CARGO_MANIFEST_DIR"), "/../../fixtures/ancient-ruin-exploration");
    let inputs = puzzle_harness::testing::inputs(fixtures)?;
    stopwatch::each_input(
        "ancient-ruin-exploration",
        &inputs,
        puzzle_rules::answers::<ancient_ruin_exploration::Dig>,
    );
    Ok(())
}
