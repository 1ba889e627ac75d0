//! The `castle-defense` command.

fn main() -> std::process::ExitCode {
    puzzle_harness::Cli::<castle_defense::Board>::default()
        .with_version(env!("CARGO_PKG_VERSION"))
        .with_kit()
        .run()
}
