//! Destroy the Turret (Codetree): each turn the weakest turret attacks the strongest. How strong is
//! the strongest at the end?
//!
//! [`Board`] is one case, and its [`Rules`](puzzle_rules::Rules) read like the statement. [`solve`]
//! and [`final_board`] are the tuned solver, which tests hold to them. Rows and columns count from 0.
//!
//! ```
//! use gridwalk::Grid;
//! use turret_destruction::{Board, final_board, solve};
//!
//! let powers = Grid::parse_numbers(
//!     "2 9 30
//!      0 0  0
//!      0 7  0",
//! )?;
//! let board = Board::new(powers, 1)?;
//! assert_eq!(solve(&board), 22);
//! assert_eq!(final_board(&board).row(0), [8, 10, 22]);
//! # Ok::<(), Box<dyn std::error::Error>>(())
//! ```
//!
//! With `default-features = false`, it depends only on `gridwalk` and `puzzle-rules`, which need only `std`.

mod choices;
#[cfg(feature = "cli")]
mod kit;
mod mistakes;
mod rules;
mod situations;
mod tuned;

use gridwalk::Grid;
pub use tuned::limits::Error;
pub use tuned::{final_board, solve};

/// One case: the turrets' powers, and the number of turns.
// It stands here so that a bundle of the tuned solver has nothing of the rules.
#[derive(Clone, Debug, PartialEq, Eq, Hash)]
pub struct Board {
    powers: Grid<u32>,
    turns: u32,
}

/// The command line of its binary.
// The unit tests would compile it for nothing.
#[cfg(all(feature = "cli", not(test)))]
pub static CLI: puzzle_harness::Cli<Board> = puzzle_harness::Cli::kit();

#[cfg(feature = "cli")]
static WORDS: puzzle_harness::Catalogue = puzzle_harness::catalogue!["words"];
