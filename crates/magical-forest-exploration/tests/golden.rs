//! Each pair in `fixtures/magical-forest-exploration` is a test of the real binary.

fn main() -> std::process::ExitCode {
    let fixtures =
        concat!(env!("CARGO_MANIFEST_DIR"), "/../../fixtures/magical-forest-exploration");
    puzzle_harness::testing::golden::<magical_forest_exploration::Exploration>(
        env!("CARGO_BIN_EXE_magical-forest-exploration"),
        fixtures,
    )
}
