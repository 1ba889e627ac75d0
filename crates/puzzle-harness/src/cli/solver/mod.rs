//! What every binary has: a way from the bytes of an input to the text of its output.
//! A plain puzzle is just that. The others get there by a reader.

mod common;
mod grid;
mod plain;
mod shaped;

pub(crate) use common::{Manner, Read, Solver};
pub(crate) use grid::OfGrid;
pub(crate) use shaped::OfShape;
