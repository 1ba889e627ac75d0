//! Each mistake that the rules know is a test, and so are their words.

fn main() -> std::process::ExitCode {
    let fixtures = concat!(env!("CARGO_MANIFEST_DIR"), "/../../fixtures/castle-defense");
    puzzle_harness::testing::kit(puzzle_harness::Cli::<castle_defense::Board>::kit, fixtures)
}
