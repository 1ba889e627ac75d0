//! Write a puzzle's rules once, and get its solver, fixtures, `gen`, `trace` and `check` from them.
//!
//! A puzzle implements [`Rules`], which needs only `std` and gridwalk, and [`Kit`], which says how
//! to draw a state and how to draft a case. Its `main` is then `Cli::<ThePuzzle>::kit().run()`.
//!
//! Its catalogue has `situation-ID` and `mistake-ID`, in each language, for each id that its rules
//! tell their [`Context`].

mod declarations;
mod definition;
mod playback;
mod subject;

pub use definition::{Kit, OwnBoard};
pub(crate) use playback::replay;
pub use puzzle_check::{Judge, Lookalike, Rng, Rule, Scale};
pub use puzzle_replay::{Cell, Effects, Feature, Flag, Legend, Scene, Tone, grid_json, place_json};
pub use puzzle_rules::{Context, Count, Field, Input, Refusal, Rules};
pub use serde_json::{Value, json};
#[doc(hidden)]
pub use subject::subject;
