//! What [`main!`](crate::main) expands to. None of it is for use by hand.

use std::process::ExitCode;
use std::sync::Arc;

use puzzle_golden::plain::Solve;

use super::app::App;
use super::generated::Generate;
use super::solver::Plain;
use super::{check, generate};

/// As much as the most generous judges give, so that a deep recursion that passes there passes here.
const STACK_BYTES: usize = 512 << 20;

/// The `main` of a plain puzzle, whose library crate is named.
///
/// That crate has `pub fn solve(input: &str) -> Result<String, Box<dyn std::error::Error>>`. The
/// binary then solves, and has `test`. If the crate also has
/// `pub fn generate(rng: &mut fastrand::Rng, size: usize) -> String`, it has `gen` and `check` too.
///
/// ```no_run
/// mod echo {
///     pub fn solve(input: &str) -> Result<String, Box<dyn std::error::Error>> {
///         Ok(input.into())
///     }
/// }
///
/// puzzle_harness::main!(echo);
/// ```
#[macro_export]
macro_rules! main {
    ($puzzle:ident) => {
        #[allow(unused_imports, dead_code, non_upper_case_globals)]
        fn main() -> ::std::process::ExitCode {
            // The puzzle's own `generate`, if it has one, hides this from the inner block.
            const generate: $crate::__private::NoGenerator = $crate::__private::NoGenerator;
            let generator = {
                use $puzzle::*;
                $crate::__private::Generator::from(generate)
            };
            $crate::__private::run(
                env!("CARGO_PKG_NAME"),
                env!("CARGO_PKG_VERSION"),
                $puzzle::solve,
                generator,
            )
        }
    };
}

/// Stands in for a `generate` that is not there.
#[derive(Debug)]
pub struct NoGenerator;

/// A puzzle's `generate`, or none.
pub struct Generator(Option<Generate>);

impl From<NoGenerator> for Generator {
    fn from(NoGenerator: NoGenerator) -> Self {
        Self(None)
    }
}

impl<F: Fn(&mut puzzle_check::Rng, usize) -> String + Sync + 'static> From<F> for Generator {
    fn from(generate: F) -> Self {
        Self(Some(Box::leak(Box::new(generate))))
    }
}

/// Does what the process's arguments ask.
pub fn run(
    name: &'static str,
    version: &'static str,
    solve: Solve,
    generator: Generator,
) -> ExitCode {
    let mut app = App::new(name, Arc::new(Plain(solve)));
    app.version = version;
    if let Generator(Some(generate)) = generator {
        app.add(check::plain(solve, generate));
        app.add(generate::plain(generate));
    }
    // A system that refuses such stacks still has its usual ones.
    let pool = rayon::ThreadPoolBuilder::new().stack_size(STACK_BYTES).build();
    match pool {
        Ok(pool) => pool.install(|| app.run()),
        Err(_) => app.run(),
    }
}
