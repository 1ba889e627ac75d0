//! The `magical-forest-exploration` command.

fn main() -> std::process::ExitCode {
    magical_forest_exploration::CLI.run()
}
