//! The two puzzles on the harness. cargo-semver-checks sees the rest of their crates.

use std::process::ExitCode;

use puzzle_harness::check::Diagnose;
use puzzle_harness::trace::Trace;
use puzzle_harness::{Cli, Puzzle};

implements!(castle_defense::Board, turret_destruction::Board: Puzzle + Trace + Diagnose);
implements!(castle_defense::Board: Trace<Turn = ([usize; 3], castle_defense::Turn)>);
implements!(turret_destruction::Board: Trace<Turn = turret_destruction::Turn>);

const _: [fn() -> ExitCode; 2] = [
    || Cli::<castle_defense::Board>::default().with_trace().with_check().run(),
    || Cli::<turret_destruction::Board>::default().with_trace().with_check().run(),
];
