//! Codetree Mon Bread (Codetree): when does the last of the people in a town reach their store?
//!
//! [`Town`] is one case, and its [`Rules`](puzzle_rules::Rules) are the solver.

#[cfg(feature = "cli")]
mod kit;
mod mistakes;
mod rules;

pub use rules::Town;

/// The command line of its binary.
#[cfg(feature = "cli")]
pub static CLI: puzzle_harness::Cli<Town> = puzzle_harness::Cli::kit();

#[cfg(feature = "cli")]
static WORDS: puzzle_harness::Catalogue = puzzle_harness::catalogue!["words"];
