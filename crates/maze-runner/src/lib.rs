//! Maze Runner (Codetree): people walk towards the exit of a maze, part of which turns each second.
//! How many steps do they take, and where does the exit end up?
//!
//! [`Escape`] is one case, and its [`Rules`](puzzle_rules::Rules) are the solver.

#[cfg(feature = "cli")]
mod kit;
mod mistakes;
mod rules;
mod situations;

pub use rules::Escape;

/// The command line of its binary.
#[cfg(feature = "cli")]
pub static CLI: puzzle_harness::Cli<Escape> = puzzle_harness::Cli::kit();

#[cfg(feature = "cli")]
static WORDS: puzzle_harness::Catalogue = puzzle_harness::catalogue!["words"];
