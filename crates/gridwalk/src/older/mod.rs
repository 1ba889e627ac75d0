//! Released items that better ones have replaced. They keep working, and nothing else uses them.
#![allow(deprecated, reason = "they use each other")]

mod walk;

pub use walk::Distances;
