//! Each pair in `fixtures/PUZZLE_NAME` is a test of the real binary.

use PUZZLE_CRATE::Case;

const BINARY: &str = env!("CARGO_BIN_EXE_PUZZLE_NAME");

fn main() -> std::process::ExitCode {
    let fixtures = concat!(env!("CARGO_MANIFEST_DIR"), "/../../fixtures/", env!("CARGO_PKG_NAME"));
    puzzle_harness::testing::golden::<Case>(BINARY, fixtures)
}
