//! The `magical-forest-exploration` command.

fn main() -> std::process::ExitCode {
    puzzle_harness::Cli::<magical_forest_exploration::Exploration>::kit().run()
}
