//! Each mistake that the rules know is a test, and so are their words.

fn main() -> std::process::ExitCode {
    let fixtures = concat!(env!("CARGO_MANIFEST_DIR"), "/../../fixtures/turret-destruction");
    puzzle_harness::testing::kit::<turret_destruction::Board>(
        || puzzle_harness::Cli::default().with_kit(),
        fixtures,
    )
}
