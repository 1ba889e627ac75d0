//! The `grid-puzzles` command, which holds every puzzle.

use puzzle_harness::{Cli, Shelf};

fn main() -> std::process::ExitCode {
    Shelf::new("grid-puzzles", env!("CARGO_PKG_VERSION"), puzzle_samples::ALL)
        .with(Cli::<castle_defense::Board>::kit())
        .with(Cli::<turret_destruction::Board>::kit())
        .with(Cli::<royal_knight_duel::Duel>::kit())
        .with(Cli::<rudolph_rebellion::Rebellion>::kit())
        .with(Cli::<maze_runner::Escape>::kit())
        .with(Cli::<magical_forest_exploration::Exploration>::kit())
        .with(Cli::<ancient_ruin_exploration::Dig>::kit())
        .with(Cli::<codetree_mon_bread::Town>::kit())
        .run()
}
