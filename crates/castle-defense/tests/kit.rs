//! Each mistake that the rules know is a test, and so are their words.

fn main() -> std::process::ExitCode {
    let fixtures = concat!(env!("CARGO_MANIFEST_DIR"), "/../../fixtures/castle-defense");
    puzzle_harness::testing::kit::<castle_defense::Board>(
        || puzzle_harness::Cli::default().with_kit(),
        fixtures,
    )
}
