//! A benchmark of reading and solving each input in `fixtures/maze-runner`.

fn main() -> Result<(), Box<dyn std::error::Error>> {
    let fixtures = concat!(env!("CARGO_MANIFEST_DIR"), "/../../fixtures/maze-runner");
    let inputs = puzzle_harness::testing::inputs(fixtures)?;
    stopwatch::each_input("maze-runner", &inputs, puzzle_rules::answers::<maze_runner::Escape>);
    Ok(())
}
