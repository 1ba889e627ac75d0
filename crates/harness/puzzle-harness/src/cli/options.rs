//! Options, and kinds of value, that several sub-commands have.

use std::path::PathBuf;
use std::time::Duration;

use clap::Args;

use crate::say;

#[derive(Args)]
pub(super) struct InputOptions {
    #[arg(help = say!("help-input-file"))]
    pub(super) file: Option<PathBuf>,
    #[arg(long, help = say!("help-strict"))]
    pub(super) strict: bool,
}

#[derive(Args)]
pub(super) struct Seed {
    #[arg(long, value_name = "S", default_value_t = 1, help = say!("help-seed"))]
    pub(super) seed: u64,
}

/// The size of a plain puzzle's input.
pub(super) fn size(text: &str) -> Result<usize, String> {
    /// A check has a round of inputs for each size, so there cannot be billions.
    const LARGEST: usize = 1_000_000;
    up_to(LARGEST)(text)
}

pub(super) fn seconds(text: &str) -> Result<Duration, String> {
    let seconds = text.parse().ok().filter(|seconds| (0.001..=1e6).contains(seconds));
    seconds.map(Duration::from_secs_f64).ok_or_else(|| say!("expected-seconds"))
}

/// A parser of the numbers from 1 to `most`.
pub(super) fn up_to(most: usize) -> impl Fn(&str) -> Result<usize, String> + Clone {
    move |text| {
        let number = text.parse().ok().filter(|number| (1..=most).contains(number));
        number.ok_or_else(|| say!("expected-number-up-to", most))
    }
}
