//! What every puzzle binary shares: reading input, the command line, golden tests, traces and
//! `check`. It knows no puzzle's rules.
//!
//! A puzzle takes as much as it needs:
//!
//! | With | It has |
//! |---|---|
//! | `solve`, from text to text, and [`main!`] | A binary, and `test` |
//! | `generate` too | `gen` and `check` |
//! | [`Puzzle`] in their place, handed to [`Cli`] | The forgiving reader, for a header and a grid of numbers |
//! | [`trace::Trace`] too | `trace`, and the replay page |
//! | [`check::Diagnose`] too | `gen`, and a `check` that names the broken rule |
//! | A [`Catalogue`] too | Its own words in Korean, as the harness's are |
//!
//! All that touches the system is behind the default feature `cli`.
//!
//! ```no_run
//! use puzzle_harness::{Case, Cli, Field, Format, Puzzle};
//!
//! struct Sum(Vec<i32>);
//!
//! impl Puzzle for Sum {
//!     const NAME: &str = "sum";
//!     const TITLE: &str = "Sum of a Grid";
//!     const FORMAT: Format = Format {
//!         header: &[Field::new("N", "rows", 1..=50), Field::new("M", "columns", 1..=50)],
//!         rows: 0,
//!         cols: 1,
//!         cell: Field::new("value", "a number to add", -99..=99),
//!         example: "1 2\n3 4\n",
//!     };
//!
//!     fn from_case(case: &Case) -> Result<Self, String> {
//!         Ok(Self(case.cells.cells().to_vec()))
//!     }
//!
//!     fn solve(&self) -> i64 {
//!         self.0.iter().copied().map(i64::from).sum()
//!     }
//! }
//!
//! fn main() -> std::process::ExitCode {
//!     Cli::<Sum>::default().run()
//! }
//! ```

#[cfg(feature = "cli")]
mod cli;
#[cfg(feature = "testing")]
pub mod testing;

#[cfg(feature = "cli")]
pub use cli::Cli;
pub use puzzle_reader::{Case, Field, Format, Puzzle};
pub use puzzle_words::{Catalogue, Language, catalogue, counted, listed, phrase, say};

/// The one reader: from bytes, as people save and paste them, to validated cases.
pub mod input {
    pub use puzzle_reader::{Input, InputError, Note, read, read_strict};
}

/// Showing a game turn by turn. A puzzle turns each record of its plain game into a
/// [`Scene`](trace::Scene), which the harness writes as text or as a replay page, and into JSON.
pub mod trace {
    pub use puzzle_replay::older::{Story, Trace};
    pub use puzzle_replay::{
        Cell, Effects, Feature, Flag, Mark, Scene, Tone, grid_json, place_json,
    };
    pub use puzzle_words::place;
    pub use serde_json::{Value, json};
}

/// Finding the rule that a program breaks.
pub mod check {
    pub use puzzle_check::{
        Bearing, Boards, Cause, Clue, Diagnose, Judge, Lookalike, Rng, Rule, Scale, Sign, Stage,
        Symptom,
    };
}

#[cfg(feature = "cli")]
static WORDS: Catalogue = catalogue!["cli"];

#[cfg(feature = "cli")]
#[doc(hidden)]
pub mod __private {
    pub use crate::cli::plain::{Generator, NoGenerator, run};
}
