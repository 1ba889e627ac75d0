//! What people read, in English or in Korean.
//!
//! A crate keeps its sentences in a [`Catalogue`] of [Fluent](https://projectfluent.org) files, and
//! [`say!`] fills one in. Nothing is handed a language: the command line sets it once.

mod argument;
mod catalogue;
mod constant;
mod language;
mod particle;
mod pieces;
#[cfg(feature = "testing")]
pub mod translations;

pub use argument::{Argument, Filling};
pub use catalogue::Catalogue;
pub use constant::Constant;
pub use language::Language;
pub use pieces::{padded, place, system_error, unreadable};

static WORDS: Catalogue = catalogue!["values"];
