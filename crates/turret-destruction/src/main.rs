//! The `turret-destruction` command.

fn main() -> std::process::ExitCode {
    puzzle_harness::Cli::<turret_destruction::Board>::kit().run()
}
