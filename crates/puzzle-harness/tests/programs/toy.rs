//! The binary that the tests of the command line run.

mod halving;

fn main() -> std::process::ExitCode {
    let cli = puzzle_harness::Cli::<halving::Halving>::default();
    cli.with_version("9.8.7").with_trace().with_check().run()
}
