//! Fixtures as `cargo test` tests.

use std::path::Path;
use std::process::ExitCode;
use std::time::Duration;

use anyhow::Result;
use libtest_mimic::{Arguments, Trial};

use crate::Puzzle;
use crate::commands::answer_lines;
use crate::fixtures::{self, Fixture};
use crate::input::source::load;
use crate::runner::Program;

/// The `main` of a test target with `harness = false`. Each pair in `dir` becomes a test of that
/// name, which runs `binary`.
///
/// With the environment variable `BLESS` set, a missing `.out` file is first written from
/// [`Puzzle::solve_plain`]. One that exists is never changed.
pub fn main<P: Puzzle>(binary: &'static str, dir: impl AsRef<Path>) -> ExitCode {
    let failure = |why: String| vec![Trial::test("fixtures", || Err(why.into()))];
    let trial = |fixture: Fixture| {
        Trial::test(fixture.name.clone(), move || {
            Ok(test::<P>(binary, &fixture).map_err(|e| format!("{e:#}"))??)
        })
    };
    let trials = match fixtures::find(dir.as_ref()) {
        Ok(found) if found.is_empty() => failure(fixtures::none_found(dir.as_ref())),
        Ok(found) => found.into_iter().map(trial).collect(),
        Err(error) => failure(format!("{error:#}")),
    };
    libtest_mimic::run(&Arguments::from_args(), trials).exit_code()
}

fn test<P: Puzzle>(binary: &str, fixture: &Fixture) -> Result<fixtures::Outcome> {
    if std::env::var_os("BLESS").is_some() && !fixture.output.exists() {
        let input = load::<P>(Some(&fixture.input), false)?;
        let answers: Vec<_> = input.cases.iter().map(P::solve_plain).collect();
        std::fs::write(&fixture.output, answer_lines(&answers, input.numbered))?;
    }
    let program = Program { path: binary.into(), args: Vec::new(), numbered: false };
    fixture.run(&program, Duration::from_secs(600))
}
