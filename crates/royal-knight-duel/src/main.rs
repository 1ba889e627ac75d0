//! The `royal-knight-duel` command.

fn main() -> std::process::ExitCode {
    puzzle_harness::Cli::<royal_knight_duel::Duel>::kit()
        .with_version(env!("CARGO_PKG_VERSION"))
        .run()
}
