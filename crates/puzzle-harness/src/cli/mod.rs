//! The command line. Each sub-command has a module with its options and its `run`.

mod action;
mod app;
mod binary;
mod candidate;
mod check;
mod errors;
mod generate;
mod generated;
mod help;
mod language;
mod options;
mod page;
pub(crate) mod plain;
mod progress;
mod shelf;
mod slips;
mod solve;
mod solver;
mod source;
mod test;
mod trace;
mod usage;

pub use binary::Cli;
pub use shelf::Shelf;
