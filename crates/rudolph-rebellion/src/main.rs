//! The `rudolph-rebellion` command.

fn main() -> std::process::ExitCode {
    puzzle_harness::Cli::<rudolph_rebellion::Rebellion>::kit().run()
}
