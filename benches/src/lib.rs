//! Seeded inputs for the benchmarks, here and in the puzzles' own crates.

pub mod cases;
pub mod maps;
