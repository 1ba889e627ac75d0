//! The `castle-defense` command.

fn main() -> std::process::ExitCode {
    castle_defense::CLI.run()
}
