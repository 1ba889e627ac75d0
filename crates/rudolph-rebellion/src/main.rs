//! The `rudolph-rebellion` command.

fn main() -> std::process::ExitCode {
    rudolph_rebellion::CLI.run()
}
