//! PUZZLE_NAME. For now a robot walks about a board and picks up gems; put your puzzle in its place.
//!
//! [`Case`] is one case, and its [`Rules`](puzzle_rules::Rules) are the solver.

#[cfg(feature = "cli")]
mod kit;
mod mistakes;
mod rules;

pub use rules::Case;

/// The command line of its binary.
#[cfg(feature = "cli")]
pub static CLI: puzzle_harness::Cli<Case> =
    puzzle_harness::Cli::kit().with_version(env!("CARGO_PKG_VERSION"));

#[cfg(feature = "cli")]
static WORDS: puzzle_harness::Catalogue = puzzle_harness::catalogue![en: "words"];
