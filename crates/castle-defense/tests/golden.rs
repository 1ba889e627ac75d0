//! Each pair in `fixtures/castle-defense` is a test of the real binary.

fn main() -> std::process::ExitCode {
    let fixtures = concat!(env!("CARGO_MANIFEST_DIR"), "/../../fixtures/castle-defense");
    puzzle_harness::testing::golden::<castle_defense::Board>(
        env!("CARGO_BIN_EXE_castle-defense"),
        fixtures,
    )
}
