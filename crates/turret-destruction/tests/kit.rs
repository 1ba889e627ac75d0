//! Each mistake that the rules know is a test, and so are their words.

fn main() -> std::process::ExitCode {
    let fixtures = concat!(env!("CARGO_MANIFEST_DIR"), "/../../fixtures/turret-destruction");
    puzzle_harness::testing::kit(puzzle_harness::Cli::<turret_destruction::Board>::kit, fixtures)
}
