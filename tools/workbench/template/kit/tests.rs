//! Each mistake that the rules know is a test, and so are their drafts and their words.

use PUZZLE_CRATE::Case;

fn main() -> std::process::ExitCode {
    let fixtures = concat!(env!("CARGO_MANIFEST_DIR"), "/../../fixtures/", env!("CARGO_PKG_NAME"));
    puzzle_harness::testing::kit(puzzle_harness::Cli::<Case>::kit, fixtures)
}
