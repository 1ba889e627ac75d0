//! Bundles are compiled with plain `rustc`, and run.
//!
//! Nearly all the time goes to `rustc`. So nothing is optimised, one program tries many things,
//! tests that need no real library get a tiny one, and an unchanged bundle is not built again.

mod output;
mod plain;
mod programs;
mod pruning;
mod refusals;
mod rules;
mod sources;
mod support;
