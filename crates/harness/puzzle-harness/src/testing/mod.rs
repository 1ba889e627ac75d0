//! Fixtures and wrong solvers as `cargo test` tests. Each function here that returns an exit code
//! is the `main` of a test target with `harness = false`.

mod golden;
mod in_process;
mod kit;
mod mistakes;

pub use golden::golden;
pub use kit::kit;
pub use mistakes::diagnoses;
pub use puzzle_golden::{golden_plain, inputs};

#[test]
fn every_message_is_in_every_language() {
    puzzle_words::translations::assert_whole(&crate::WORDS, "src", &[]);
}
