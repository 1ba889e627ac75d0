//! Each pair in `fixtures/rudolph-rebellion` is a test of the real binary.

fn main() -> std::process::ExitCode {
    let fixtures = concat!(env!("CARGO_MANIFEST_DIR"), "/../../fixtures/rudolph-rebellion");
    puzzle_harness::testing::golden::<rudolph_rebellion::Rebellion>(
        env!("CARGO_BIN_EXE_rudolph-rebellion"),
        fixtures,
    )
}
