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
//! With `default-features = false`, it depends only on `gridwalk` and `puzzle-rules`, which need only `std`.

mod board;
mod game;
#[cfg(feature = "cli")]
mod kit;
mod rule;
mod tuned;
mod turn;

pub use board::{Board, Error, Placement};
pub use game::{Game, Volley, solve_plain};
pub use tuned::{best_placement, solve};
pub use turn::{Shot, Turn};

#[cfg(feature = "cli")]
static WORDS: puzzle_harness::Catalogue = puzzle_harness::catalogue!["trace", "rules"];
