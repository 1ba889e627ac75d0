//! The `maze-runner` command.

fn main() -> std::process::ExitCode {
    maze_runner::CLI.run()
}
