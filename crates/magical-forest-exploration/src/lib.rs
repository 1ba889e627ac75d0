//! Magical Forest Exploration (Codetree): golems fall into a forest and pile up, and the spirit of
//! each walks through the pile. How far south do the spirits get?
//!
//! [`Exploration`] is one case, and its [`Rules`](puzzle_rules::Rules) are the solver.

#[cfg(feature = "cli")]
mod kit;
mod mistakes;
mod rules;
mod situations;

pub use rules::Exploration;

/// The command line of its binary.
#[cfg(feature = "cli")]
pub static CLI: puzzle_harness::Cli<Exploration> = puzzle_harness::Cli::kit();

#[cfg(feature = "cli")]
static WORDS: puzzle_harness::Catalogue = puzzle_harness::catalogue!["words"];
