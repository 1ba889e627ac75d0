//! What every puzzle binary shares: reading input, the command line, golden tests, traces and
//! `check`. It knows no puzzle's rules.
//!
//! A puzzle takes as much as it needs:
//!
//! | With | It has |
//! |---|---|
//! | `solve`, from text to text, and [`main!`] | A binary, and `test` |
//! | `generate` too | `gen` and `check` |
//! | [`kit::Rules`] and [`kit::Kit`] in their place | Checked input, `trace` with its page, and a `check` that shrinks a failure and names its rule |
//! | [`Puzzle`], handed to `Cli` | The forgiving reader, for a header and a grid of numbers |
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
pub mod kit;
mod older;
#[cfg(feature = "testing")]
pub mod testing;

#[cfg(feature = "cli")]
pub use cli::{Cli, Shelf};
pub use puzzle_reader::{Case, Field, Format, Puzzle};
pub use puzzle_words::{Catalogue, Language, catalogue, counted, listed, phrase, say};

/// The forgiving reader: from bytes, as people save and paste them, to the cases of a [`Puzzle`].
pub mod input {
    pub use puzzle_reader::{Input, InputError, Note, read, read_strict};
}

/// The older way to a replay, for a [`Puzzle`]. A new puzzle needs less with the [`kit`].
pub mod trace {
    pub use puzzle_replay::{
        Cell, Effects, Feature, Flag, Mark, Scene, Tone, grid_json, place_json,
    };
    pub use puzzle_words::place;
    pub use serde_json::{Value, json};

    pub use crate::older::trace::{Story, Trace};
}

/// The older way to a diagnosis, for a [`Puzzle`]. A new puzzle needs less with the [`kit`].
pub mod check {
    pub use puzzle_check::{Judge, Lookalike, Rng, Rule, Scale};

    pub use crate::older::boards::{Boards, Cause, Sign, Symptom};
    pub use crate::older::clue::{Bearing, Clue};
    pub use crate::older::diagnose::Diagnose;
    pub use crate::older::stage::Stage;
}

static WORDS: Catalogue = catalogue!["cli"];

#[cfg(feature = "cli")]
#[doc(hidden)]
pub mod __private {
    pub use puzzle_golden::plain::Absent;
    pub use puzzle_golden::{item_or, plain};

    pub use crate::cli::plain::{Generate, run};
}
