//! Ancient Ruin Exploration (Codetree): what is each turn of a dig for relics worth?
//!
//! [`Dig`] is one case, and its [`Rules`](puzzle_rules::Rules) are the solver.

#[cfg(feature = "cli")]
mod kit;
mod mistakes;
mod rules;

pub use rules::Dig;

/// The command line of its binary.
#[cfg(feature = "cli")]
pub static CLI: puzzle_harness::Cli<Dig> = puzzle_harness::Cli::kit();

#[cfg(feature = "cli")]
static WORDS: puzzle_harness::Catalogue = puzzle_harness::catalogue!["words"];
