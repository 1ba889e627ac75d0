//! Castle Defense (Baekjoon 17135): where should three archers stand to kill the most enemies?
//!
//! [`Board`] is one case, and its [`Rules`](puzzle_rules::Rules) read like the statement. [`solve`]
//! and [`best_placement`] are the tuned solver, which tests hold to them. Columns count from 0.
//!
//! ```
//! use castle_defense::{Board, best_placement, solve};
//! use gridwalk::Grid;
//!
//! let field = Grid::parse_chars(
//!     "E..E
//!      .E.E",
//! )?;
//! let board = Board::new(field.map(|&c| c == 'E'), 1)?;
//! assert_eq!(solve(&board), 4);
//! assert_eq!(best_placement(&board), [0, 1, 3]);
//! # Ok::<(), Box<dyn std::error::Error>>(())
//! ```
//!
//! With `default-features = false`, it depends only on `gridwalk` and `puzzle-rules`, which need only `std`.

#[cfg(feature = "cli")]
mod kit;
mod mistakes;
mod rules;
mod situations;
mod tuned;

use gridwalk::Grid;
pub use tuned::limits::Error;
pub use tuned::{best_placement, solve};

/// One case: where the enemies start, and how far the archers shoot.
// It stands here so that a bundle of the tuned solver has nothing of the rules.
#[derive(Clone, Debug, PartialEq, Eq, Hash)]
pub struct Board {
    enemies: Grid<bool>,
    range: u32,
}

/// The columns of the three archers.
pub type Placement = [usize; 3];

/// The command line of its binary.
// The unit tests would compile it for nothing.
#[cfg(all(feature = "cli", not(test)))]
pub static CLI: puzzle_harness::Cli<Board> = puzzle_harness::Cli::kit();

#[cfg(feature = "cli")]
static WORDS: puzzle_harness::Catalogue = puzzle_harness::catalogue!["words"];
