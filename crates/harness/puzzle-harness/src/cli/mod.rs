//! The command line. `binary`, `plain` and `shelf` each hold one kind of binary, and each
//! sub-command has a module with its options and its `run`.

mod arguments;
mod binary;
mod check;
mod entry;
mod exit;
mod generate;
mod help;
mod language;
mod options;
mod page;
pub(crate) mod plain;
mod progress;
mod shelf;
mod slips;
mod solve;
mod source;
mod test;
mod trace;
mod usage;
mod user_program;

pub use binary::Cli;
pub use shelf::Shelf;
