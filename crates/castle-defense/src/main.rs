//! The `castle-defense` command.

fn main() -> std::process::ExitCode {
    puzzle_harness::Cli::<castle_defense::Board>::kit().run()
}
