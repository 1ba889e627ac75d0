//! The `codetree-mon-bread` command.

fn main() -> std::process::ExitCode {
    codetree_mon_bread::CLI.run()
}
