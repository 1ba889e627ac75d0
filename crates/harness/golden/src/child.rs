//! A test executable as its own solver's program, so that a puzzle's binary need not be built.
//!
//! A solver that hangs, overflows its stack or eats all memory then harms only a child process, and
//! whatever it prints by the way is part of its output, as on a judge.

use std::io::{self, Write};
use std::process::ExitCode;
use std::{env, thread};

use anyhow::{Result, anyhow};
use solution_runner::Program;

use crate::plain::Plain;

/// The one argument of a child.
const FLAG: &str = "--solve-standard-input";
/// As much as a puzzle's binary gives its solver.
const STACK_BYTES: usize = 512 << 20;
/// What a puzzle's binary exits with if its solver fails.
const FAILED: u8 = 2;

/// Starts this executable as a child.
pub(crate) fn program() -> io::Result<Program> {
    Ok(Program::new(env::current_exe()?.into(), vec![FLAG.into()]))
}

/// Whether this process was started by [`program`].
pub(crate) fn is_this_process() -> bool {
    env::args_os().skip(1).eq([FLAG])
}

/// All that a child does.
pub(crate) fn main(puzzle: Plain) -> ExitCode {
    match answer(puzzle) {
        Ok(()) => ExitCode::SUCCESS,
        Err(error) => {
            eprintln!("error: {error:#}");
            FAILED.into()
        }
    }
}

fn answer(puzzle: Plain) -> Result<()> {
    let work = move || {
        let output = puzzle.output(&io::read_to_string(io::stdin())?)?;
        Ok(io::stdout().write_all(output.as_bytes())?)
    };
    let solver =
        thread::Builder::new().name("solver".into()).stack_size(STACK_BYTES).spawn(work)?;
    solver.join().map_err(|_| anyhow!("the solver's thread panicked"))?
}
