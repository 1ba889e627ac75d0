//! A benchmark of reading and solving each input in `fixtures/magical-forest-exploration`.

fn main() -> Result<(), Box<dyn std::error::Error>> {
    let fixtures =
        concat!(env!("CARGO_MANIFEST_DIR"), "/../../fixtures/magical-forest-exploration");
    let inputs = puzzle_harness::testing::inputs(fixtures)?;
    stopwatch::each_input(
        "magical-forest-exploration",
        &inputs,
        puzzle_rules::answers::<magical_forest_exploration::Exploration>,
    );
    Ok(())
}
