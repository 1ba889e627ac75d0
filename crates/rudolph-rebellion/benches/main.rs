//! A benchmark of reading and solving each input in `fixtures/rudolph-rebellion`.

fn main() -> Result<(), Box<dyn std::error::Error>> {
    let fixtures = concat!(env!("CARGO_MANIFEST_DIR"), "/../../fixtures/rudolph-rebellion");
    let inputs = puzzle_harness::testing::inputs(fixtures)?;
    stopwatch::each_input(
        "rudolph-rebellion",
        &inputs,
        puzzle_rules::answers::<rudolph_rebellion::Rebellion>,
    );
    Ok(())
}
