//! The `codetree-mon-bread` command.

fn main() -> std::process::ExitCode {
    puzzle_harness::Cli::<codetree_mon_bread::Town>::kit().run()
}
