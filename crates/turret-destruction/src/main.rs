//! The `turret-destruction` command.

fn main() -> std::process::ExitCode {
    puzzle_harness::Cli::<turret_destruction::Board>::default()
        .with_version(env!("CARGO_PKG_VERSION"))
        .with_kit()
        .run()
}
