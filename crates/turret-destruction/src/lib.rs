//! Destroy the Turret (Codetree): each turn the weakest turret attacks the strongest. How strong is
//! the strongest at the end?
//!
//! [`solve`] and [`final_board`] are the tuned solver. [`Game`] is the plain game, which reads like
//! the rules and yields a record of each turn. Rows and columns count from 0.
//!
//! ```
//! use gridwalk::{Grid, Pos};
//! use turret_destruction::{Board, Game, final_board, solve};
//!
//! let powers = Grid::parse_numbers(
//!     "2 9 30
//!      0 0  0
//!      0 7  0",
//! )?;
//! let board = Board::new(powers, 1)?;
//! assert_eq!(solve(&board), 22);
//! assert_eq!(final_board(&board).row(0), [8, 10, 22]);
//!
//! let turn = Game::new(&board).next().unwrap();
//! assert_eq!((turn.attacker.turret.pos, turn.target.turret.pos), (Pos::new(0, 0), Pos::new(0, 2)));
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

pub use board::{Board, Error};
pub use game::{Game, solve_plain};
pub use tuned::{final_board, solve};
pub use turn::{Choice, Criterion, Hit, Turn, Turret, Weapon};

#[cfg(feature = "cli")]
static WORDS: puzzle_harness::Catalogue = puzzle_harness::catalogue!["trace", "rules"];
