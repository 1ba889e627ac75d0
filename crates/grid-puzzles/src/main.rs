//! The `grid-puzzles` command, which holds every puzzle.

use puzzle_harness::Shelf;

fn main() -> std::process::ExitCode {
    Shelf::new("grid-puzzles", env!("CARGO_PKG_VERSION"), puzzle_samples::ALL)
        .with(&castle_defense::CLI)
        .with(&turret_destruction::CLI)
        .with(&royal_knight_duel::CLI)
        .with(&rudolph_rebellion::CLI)
        .with(&maze_runner::CLI)
        .with(&magical_forest_exploration::CLI)
        .with(&ancient_ruin_exploration::CLI)
        .with(&codetree_mon_bread::CLI)
        .run()
}
