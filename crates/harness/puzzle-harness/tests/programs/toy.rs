//! The binary that the tests of the command line run.

mod halving;

fn main() -> std::process::ExitCode {
    puzzle_harness::Cli::<halving::Halving>::kit().with_version("9.8.7").run()
}
