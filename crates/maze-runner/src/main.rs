//! The `maze-runner` command.

fn main() -> std::process::ExitCode {
    puzzle_harness::Cli::<maze_runner::Escape>::kit().run()
}
