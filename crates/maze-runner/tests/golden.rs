//! Each pair in `fixtures/maze-runner` is a test of the real binary.

fn main() -> std::process::ExitCode {
    let fixtures = concat!(env!("CARGO_MANIFEST_DIR"), "/../../fixtures/maze-runner");
    puzzle_harness::testing::golden::<maze_runner::Escape>(
        env!("CARGO_BIN_EXE_maze-runner"),
        fixtures,
    )
}
