//! Castle Defense (Baekjoon 17135): where should three archers stand to kill the most enemies?
//!
//! [`solve`] and [`best_placement`] are the tuned solver, which needs no path search: nothing blocks
//! an arrow. [`Game`] is the plain game, which reads like the rules and yields a record of each turn.
//! Rows and columns count from 0.
//!
//! ```
//! use castle_defense::{Board, Game, best_placement, solve};
//! use gridwalk::Grid;
//!
//! let field = Grid::parse_chars(
//!     "E..E
//!      .E.E",
//! )?;
//! let board = Board::new(field.map(|&c| c == 'E'), 1)?;
//! assert_eq!(solve(&board), 4);
//! assert_eq!(best_placement(&board), [0, 1, 3]);
//!
//! let kills: Vec<_> = Game::new(&board, [0, 1, 2])?.map(|turn| turn.killed.len()).collect();
//! assert_eq!(kills, [1, 1]);
//! # Ok::<(), Box<dyn std::error::Error>>(())
//! ```
//!
//! With `default-features = false`, the only dependency is `gridwalk`.

mod board;
#[cfg(feature = "cli")]
mod diagnose;
#[cfg(feature = "cli")]
mod format;
mod game;
#[cfg(feature = "cli")]
mod trace;
mod tuned;

pub use board::{Board, Error, Placement};
pub use game::{Game, Shot, Turn, solve_plain};
pub use tuned::{best_placement, solve};

#[cfg(feature = "cli")]
static WORDS: puzzle_harness::Catalogue = puzzle_harness::catalogue!["puzzle", "trace", "diagnose"];
