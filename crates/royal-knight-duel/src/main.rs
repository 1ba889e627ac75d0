//! The `royal-knight-duel` command.

fn main() -> std::process::ExitCode {
    puzzle_harness::Cli::<royal_knight_duel::Duel>::kit().run()
}
