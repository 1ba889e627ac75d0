//! The `ancient-ruin-exploration` command.

fn main() -> std::process::ExitCode {
    puzzle_harness::Cli::<ancient_ruin_exploration::Dig>::kit().run()
}
