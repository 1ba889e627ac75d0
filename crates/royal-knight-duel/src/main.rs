//! The `royal-knight-duel` command.

fn main() -> std::process::ExitCode {
    royal_knight_duel::CLI.run()
}
