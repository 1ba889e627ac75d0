//! A kit puzzle's fixtures and mistakes as `cargo test` tests, in a target with `harness = false`.

mod drafts;
mod in_process;
mod kit;
mod labels;
mod words;

pub use kit::kit;

/// The `main` of `tests/golden.rs` for the puzzle with this type. It runs [`kit`] on the package's
/// binary and its folder in `fixtures`.
#[macro_export]
macro_rules! tests {
    ($puzzle:ty) => {
        fn main() -> std::process::ExitCode {
            $crate::testing::kit::<$puzzle>(
                env!(concat!("CARGO_BIN_EXE_", env!("CARGO_PKG_NAME"))),
                concat!(env!("CARGO_MANIFEST_DIR"), "/../../fixtures/", env!("CARGO_PKG_NAME")),
            )
        }
    };
}

#[test]
fn every_message_is_in_every_language() {
    puzzle_words::translations::assert_whole(&crate::WORDS, "src", &[]);
}
