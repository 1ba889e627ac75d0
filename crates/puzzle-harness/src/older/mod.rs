//! The older way to give a puzzle a replay and a diagnosis: a trait for each, on top of
//! [`Puzzle`](crate::Puzzle). It keeps working, as adapters onto the engines that the
//! [kit](crate::kit) uses. A what-if is a mistake, and any other clue is a situation.

pub(crate) mod boards;
pub(crate) mod clue;
pub(crate) mod diagnose;
pub(crate) mod stage;
pub(crate) mod trace;
