//! What every puzzle binary shares: reading input, the command line, golden tests, traces and
//! `check`. It knows no puzzle's rules.
//!
//! A puzzle takes as much as it needs:
//!
//! | With | It has |
//! |---|---|
//! | `solve`, from text to text, and [`main!`] | A binary, and `test` |
//! | `generate` too | `gen` and `check` |
//! | [`kit::Rules`], [`kit::Describe`] and [`kit::Kit`] in their place, and [`Cli`] | Input as people paste it, `trace` with its page, and a `check` that shrinks a failure and names its rule |
//!
//! This is a whole binary of the first kind. `just new NAME --kit` starts one of the last.
//!
//! ```no_run
//! mod sum {
//!     pub fn solve(input: &str) -> Result<String, Box<dyn std::error::Error>> {
//!         let numbers = input.split_whitespace().map(str::parse::<i64>);
//!         Ok(numbers.sum::<Result<i64, _>>()?.to_string())
//!     }
//! }
//!
//! puzzle_harness::main!(sum);
//! ```

mod cli;
pub mod kit;
mod puzzle;
#[cfg(feature = "testing")]
pub mod testing;

pub use cli::{Cli, Shelf};
pub use puzzle_words::{Catalogue, Language, catalogue, say};

static WORDS: Catalogue = catalogue!["cli"];

#[doc(hidden)]
pub mod __private {
    pub use puzzle_golden::plain::Absent;
    pub use puzzle_golden::{item_or, plain};

    pub use crate::cli::plain::main;
    pub use crate::puzzle::PlainPuzzle;
}
