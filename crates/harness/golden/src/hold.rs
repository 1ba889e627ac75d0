//! Holding a program to one fixture.

use anyhow::Result;
use puzzle_words::say;
use solution_runner::{End, Limits, Runner};

use crate::comparison::Expected;
use crate::output::{printed, tail};

/// Whether a fixture passed, and if not, why.
pub type TestResult = Result<(), String>;

/// How many lines of standard error a failure shows.
const STDERR_LINES: usize = 10;

/// Runs `program` on each of `inputs`, whose outputs together are the `expected` one. With
/// `counted`, `#1 ` may stand before an answer, or not.
///
/// # Errors
///
/// If the program cannot be run, and so has no outcome.
pub fn hold(
    program: &dyn Runner,
    inputs: &[String],
    expected: &Expected,
    counted: bool,
    limits: Limits,
) -> Result<TestResult> {
    let mut output = String::new();
    let mut last_run = None;
    for input in inputs {
        let run = last_run.insert(program.run_fresh(input.as_bytes(), limits)?);
        output += printed(run).trim_end();
        output.push('\n');
        if run.end != End::Finished {
            break;
        }
    }
    let comparison = expected.compare(&output, counted);
    let Some(run) = last_run else { return Ok(comparison) };
    let mut why = match (run.end, &comparison) {
        (End::Finished, Ok(())) => return Ok(Ok(())),
        (End::Finished, Err(difference)) => difference.clone(),
        (End::Crashed(crash), _) => say!("test-crash", crash),
        (End::TimedOut, _) => say!("test-timeout", time = limits.time),
        (End::OutOfMemory, _) => say!("test-memory-limit", megabytes = limits.memory >> 20),
        (End::Flooded, _) => say!("test-flooded"),
    };
    if comparison.is_ok() {
        why += &format!("\n{}", say!("test-right-by-then"));
    }
    tail(&run.stderr, STDERR_LINES).iter().for_each(|line| why += &format!("\n| {line}"));
    Ok(Err(why))
}
