//! What [`main!`](crate::main) expands to. None of it is for use by hand.

use std::process::ExitCode;
use std::sync::Arc;

use puzzle_check::Rng;
use puzzle_golden::plain::{Absent, Plain};

use super::app::App;
use super::generated::{Draft, Generator};
use super::{check, generate};

/// As much as the most generous judges give, so that a deep recursion that passes there passes here.
const STACK_BYTES: usize = 512 << 20;

/// The `main` of a plain puzzle, whose library crate is named.
///
/// That crate has `pub fn solve(input: &str) -> Result<String, Box<dyn Error>>`. The binary then solves,
/// and has `test`. It may have these too, each `pub`:
///
/// | Item | Then |
/// |---|---|
/// | `fn generate(rng: &mut fastrand::Rng, size: usize) -> String` | The binary has `gen` and `check` |
/// | `fn smaller_inputs(input: &str) -> Vec<String>` | `check` shrinks a failure with these, which must be legal |
/// | `const OUTPUT_TOLERANCE: f64` | A number in an output may be off by this much, absolutely or relatively |
/// | `fn judge_output(input: &str, expected: &str, actual: &str) -> Result<(), Box<dyn Error>>` | It alone decides whether an output is right |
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
        fn main() -> ::std::process::ExitCode {
            use $crate::__private::{Absent, item_or, plain};
            $crate::__private::run(
                env!("CARGO_PKG_NAME"),
                env!("CARGO_PKG_VERSION"),
                plain!($puzzle),
                item_or!($puzzle::generate, Absent).into(),
                item_or!($puzzle::smaller_inputs, |_: &str| {
                    ::std::vec::Vec::<::std::string::String>::new()
                }),
            )
        }
    };
}

/// A puzzle's `generate`, or none.
pub struct Generate(Option<Draft>);

impl From<Absent> for Generate {
    fn from(Absent: Absent) -> Self {
        Self(None)
    }
}

impl<F: Fn(&mut Rng, usize) -> String + Sync + 'static> From<F> for Generate {
    fn from(generate: F) -> Self {
        Self(Some(Box::leak(Box::new(generate))))
    }
}

/// Does what the process's arguments ask.
pub fn run(
    name: &'static str,
    version: &'static str,
    puzzle: Plain,
    generate: Generate,
    smaller_inputs: fn(&str) -> Vec<String>,
) -> ExitCode {
    let mut app = App::new(name, Arc::new(puzzle));
    app.version = version;
    if let Generate(Some(generate)) = generate {
        let generator = Generator { generate, smaller_inputs };
        app.add(check::plain(name, puzzle, generator));
        app.add(generate::plain(generator));
    }
    // A system that refuses such stacks still has its usual ones.
    let pool = rayon::ThreadPoolBuilder::new().stack_size(STACK_BYTES).build();
    match pool {
        Ok(pool) => pool.install(|| app.run()),
        Err(_) => app.run(),
    }
}
