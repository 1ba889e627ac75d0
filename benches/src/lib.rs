//! Seeded inputs and ordinary solvers for the benchmarks.

pub mod cases;
pub mod maps;
pub mod ordinary;
