//! Seeded inputs for the benchmarks.

pub mod cases;
pub mod maps;
