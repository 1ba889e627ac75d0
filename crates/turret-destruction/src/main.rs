//! The `turret-destruction` command.

fn main() -> std::process::ExitCode {
    turret_destruction::CLI.run()
}
