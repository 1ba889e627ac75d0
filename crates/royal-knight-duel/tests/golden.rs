//! Each pair in `fixtures/royal-knight-duel` is a test of the real binary.

fn main() -> std::process::ExitCode {
    let fixtures = concat!(env!("CARGO_MANIFEST_DIR"), "/../../fixtures/royal-knight-duel");
    puzzle_harness::testing::golden::<royal_knight_duel::Duel>(
        env!("CARGO_BIN_EXE_royal-knight-duel"),
        fixtures,
    )
}
