//! Fixtures and wrong solvers as `cargo test` tests. Each function here that returns an exit code
//! is the `main` of a test target with `harness = false`.

mod golden;
mod kit;
mod mistakes;
mod pretend;
mod translations;

pub use golden::golden;
pub use kit::kit;
pub use mistakes::{diagnoses, mistakes};
pub use puzzle_golden::{golden_plain, inputs};
pub use translations::translations;
