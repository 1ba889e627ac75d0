//! The Rust snippets of the README and the manual, as doctests.

#[cfg(doctest)]
#[doc = include_str!("../../README.md")]
struct Readme;

#[cfg(doctest)]
#[doc = include_str!("../../docs/workbench.md")]
struct Workbench;
