//! Settings and seeded inputs for the benchmarks.

use std::time::Duration;

use criterion::Criterion;

pub mod cases;
pub mod maps;

/// Criterion with runs short enough for a tuning loop. Command-line flags override them.
pub fn criterion() -> Criterion {
    Criterion::default()
        .sample_size(20)
        .warm_up_time(Duration::from_millis(300))
        .measurement_time(Duration::from_secs(1))
        .configure_from_args()
}
