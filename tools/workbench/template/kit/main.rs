//! The `PUZZLE_NAME` command.

fn main() -> std::process::ExitCode {
    PUZZLE_CRATE::CLI.run()
}
