//! Every public item that puzzle-harness and solution-runner have released, by its released path and
//! with its signature. Nothing here is run: the test is that it compiles, with each of its features.
//! cargo-semver-checks cannot do this, as it does not follow a re-export into another crate.
//!
//! A release adds lines. None is ever changed.
//!
//! | Written as | Holds that |
//! |---|---|
//! | A function as a `fn` pointer | Its signature is the same |
//! | A call in a `const` | It is still a `const fn` |
//! | A struct literal, or a `match` with no `_` | No field or variant has been added |
//! | An `impl` with only the required items | The trait requires no more |

#![allow(dead_code, deprecated, reason = "items are named, and not used")]
#![allow(clippy::type_complexity, reason = "signatures are spelt out")]

#[macro_use]
mod claims;

mod check;
#[cfg(feature = "cli")]
mod cli;
mod input;
#[cfg(feature = "process")]
mod process;
mod puzzle;
#[cfg(feature = "puzzles")]
mod puzzles;
mod runner;
#[cfg(feature = "testing")]
mod testing;
mod trace;
mod words;

static WORDS: puzzle_harness::Catalogue = puzzle_harness::catalogue!["words"];
