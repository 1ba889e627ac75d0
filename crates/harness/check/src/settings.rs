//! What a check is given.

use std::time::Duration;

use solution_runner::{Limits, Runner};

/// What the user asked of a check.
#[derive(Clone, Copy)]
pub struct Settings {
    /// The same seed gives the same inputs.
    pub seed: u64,
    /// How long the whole check may take.
    pub budget: Duration,
    /// When one run is stopped.
    pub limits: Limits,
    /// The user says that the program reads a count before its case.
    pub numbered: bool,
    /// The most runs at once.
    pub jobs: usize,
    /// Whether the program was built by us, so that it is sure to start and each run has a folder
    /// of its own.
    pub is_built: bool,
    /// Whether its compiler has warned of a slip that can make it do anything. A crash or a hang is
    /// then laid at no rule's door.
    pub is_erratic: bool,
}

/// All that a check needs from outside itself.
#[derive(Clone, Copy)]
pub struct Environment<'a> {
    /// The program to check.
    pub program: &'a dyn Runner,
    /// The time since the check began.
    pub elapsed: &'a (dyn Fn() -> Duration + Sync),
    /// Called after each run.
    pub ran: &'a (dyn Fn() + Sync),
}
