//! A puzzle as a shelf holds it.

use std::ffi::OsString;

use anyhow::Result;
use puzzle_check::Subject;

use super::exit::Status;
use crate::puzzle::Puzzle;

/// A puzzle and its binary, apart from their type.
#[derive(Clone, Copy)]
pub(super) struct Entry {
    pub(super) name: &'static str,
    pub(super) puzzle: &'static dyn Puzzle,
    pub(super) subject: fn() -> Box<dyn Subject>,
    pub(super) run: fn(version: &'static str, args: &[OsString]) -> Result<Status>,
}
