//! Each pair in `fixtures/PUZZLE_NAME` is a test of the real binary.

const BINARY: &str = env!("CARGO_BIN_EXE_PUZZLE_NAME");
const FIXTURES: &str = "../../fixtures/PUZZLE_NAME";

fn main() -> std::process::ExitCode {
    let fixtures = std::path::Path::new(env!("CARGO_MANIFEST_DIR")).join(FIXTURES);
    puzzle_harness::testing::golden_plain(BINARY, fixtures)
}
