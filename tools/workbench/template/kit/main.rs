//! The `PUZZLE_NAME` command.

use PUZZLE_CRATE::Case;

fn main() -> std::process::ExitCode {
    puzzle_harness::Cli::<Case>::kit().with_version(env!("CARGO_PKG_VERSION")).run()
}
