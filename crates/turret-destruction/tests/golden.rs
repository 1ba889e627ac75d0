//! Each pair in `fixtures/turret-destruction` is a test of the real binary.

fn main() -> std::process::ExitCode {
    let fixtures = concat!(env!("CARGO_MANIFEST_DIR"), "/../../fixtures/turret-destruction");
    puzzle_harness::testing::golden::<turret_destruction::Board>(
        env!("CARGO_BIN_EXE_turret-destruction"),
        fixtures,
    )
}
