//! The `ancient-ruin-exploration` command.

fn main() -> std::process::ExitCode {
    ancient_ruin_exploration::CLI.run()
}
