//! A benchmark of reading and solving each input in `fixtures/codetree-mon-bread`.

fn main() -> Result<(), Box<dyn std::error::Error>> {
    let fixtures = concat!(env!("CARGO_MANIFEST_DIR"), "/../../fixtures/codetree-mon-bread");
    let inputs = puzzle_harness::testing::inputs(fixtures)?;
    stopwatch::each_input(
        "codetree-mon-bread",
        &inputs,
        puzzle_rules::answers::<codetree_mon_bread::Town>,
    );
    Ok(())
}
