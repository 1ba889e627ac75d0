//! The `castle-defense` command.

fn main() -> std::process::ExitCode {
    puzzle_harness::Cli::<castle_defense::Board>::kit()
        .with_version(env!("CARGO_PKG_VERSION"))
        .run()
}
