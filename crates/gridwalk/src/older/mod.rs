//! Released items that better ones have replaced. They keep working, and nothing else uses them.
#![allow(deprecated, reason = "they use each other")]

mod components;
mod search;
mod walk;

pub use search::{Node, Search};
pub use walk::Distances;
