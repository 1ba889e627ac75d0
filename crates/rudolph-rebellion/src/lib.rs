//! Rudolph's Rebellion (Codetree): Rudolph and the Santas run at each other, and each collision
//! throws a Santa across the board. What does each Santa score?
//!
//! [`Rebellion`] is one case, and its [`Rules`](puzzle_rules::Rules) are the solver.

#[cfg(feature = "cli")]
mod kit;
mod mistakes;
mod rules;
mod situations;

pub use rules::Rebellion;

/// The command line of its binary.
#[cfg(feature = "cli")]
pub static CLI: puzzle_harness::Cli<Rebellion> = puzzle_harness::Cli::kit();

#[cfg(feature = "cli")]
static WORDS: puzzle_harness::Catalogue = puzzle_harness::catalogue!["words"];
