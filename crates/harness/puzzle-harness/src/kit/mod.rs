//! Write a puzzle's rules once, and get its solver, fixtures, `gen`, `trace` and `check` from them.
//!
//! A puzzle implements [`Rules`], which needs only `std` and gridwalk, [`Describe`], which says
//! what a state is made of, and [`Kit`], which has the rest. Its `main` then runs a [`Cli`](crate::Cli).
//!
//! Each [`Rule`], situation and mistake is declared once, with an id and its English. Its
//! catalogue has `legend-ID` for each sign, value and tally, the sentences of its replay, and any Korean.

mod declarations;
mod definition;
mod detours;
mod playback;
mod subject;

pub use definition::{Describe, Flag, Kit};
pub(crate) use definition::{fields, title};
pub(crate) use playback::{Playback, legend, refusal};
pub use puzzle_check::{Judge, Lookalike, Rng, Scale};
pub use puzzle_golden::Comparison;
pub use puzzle_replay::{Look, Piece, Sign, Snapshot, Story, Tone, grid_json, place_json};
pub use puzzle_rules::{
    Candidate, Choice, Context, Count, Field, Input, Objection, Refusal, Rule, Rules,
};
pub use serde_json::{Value, json};
#[cfg(feature = "testing")]
pub(crate) use subject::KitSubject;
#[doc(hidden)]
pub use subject::subject;
