//! A benchmark of reading and solving each input in `fixtures/royal-knight-duel`.

fn main() -> Result<(), Box<dyn std::error::Error>> {
    let fixtures = concat!(env!("CARGO_MANIFEST_DIR"), "/../../fixtures/royal-knight-duel");
    let inputs = puzzle_harness::testing::inputs(fixtures)?;
    stopwatch::each_input(
        "royal-knight-duel",
        &inputs,
        puzzle_rules::answers::<royal_knight_duel::Duel>,
    );
    Ok(())
}
