//! The binary of a text-to-text puzzle, which [`main!`](crate::main) expands to.

use std::ffi::OsString;
use std::path::PathBuf;
use std::process::ExitCode;

use anyhow::{Context, Result};
use clap::{CommandFactory, Parser, Subcommand};

use super::check::Against;
use super::exit::{self, Status};
use super::options::size;
use super::{arguments, check, generate, slips, solve, test};
use crate::puzzle::PlainPuzzle;
use crate::say;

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
/// | `fn judge_output(input: &str, expected: &str, actual: &str) -> Result<(), Box<dyn Error>>` | It alone decides whether an output is right, so a tolerance beside it does not compile |
#[macro_export]
macro_rules! main {
    ($puzzle:ident) => {
        fn main() -> ::std::process::ExitCode {
            use $crate::__private::{Absent, PlainPuzzle, item_or, plain};
            let puzzle = PlainPuzzle {
                name: env!("CARGO_PKG_NAME"),
                solver: plain!($puzzle),
                generate: item_or!($puzzle::generate, Absent).into(),
                smaller_inputs: item_or!($puzzle::smaller_inputs, |_: &str| {
                    ::std::vec::Vec::<::std::string::String>::new()
                }),
            };
            $crate::__private::main(&puzzle, env!("CARGO_PKG_VERSION"))
        }
    };
}

#[derive(Parser)]
#[command(args_conflicts_with_subcommands = true)]
struct Options {
    #[arg(help = say!("help-input-file"))]
    file: Option<PathBuf>,
    #[command(subcommand)]
    command: Option<Command>,
}

#[derive(Subcommand)]
enum Command {
    #[command(about = say!("about-test"))]
    Test(test::Options),
    #[command(about = say!("about-check-plain"))]
    Check {
        #[command(flatten)]
        options: check::Options,
        #[arg(long, value_parser = size, default_value_t = 20, help = say!("help-largest-size"))]
        size: usize,
    },
    #[command(about = say!("about-gen-plain"))]
    Gen(generate::PlainOptions),
}

/// Does what the process's arguments ask.
pub fn main(puzzle: &PlainPuzzle, version: &'static str) -> ExitCode {
    exit::main(|args| {
        let pool = rayon::ThreadPoolBuilder::new().stack_size(STACK_BYTES).build()?;
        pool.install(|| run(puzzle, version, &args))
    })
}

fn run(puzzle: &PlainPuzzle, version: &'static str, args: &[OsString]) -> Result<Status> {
    let lacks_generator = puzzle.generator(1).is_none();
    let command = Options::command()
        .name(puzzle.name)
        .version(version)
        .about(say!("about-solve", title = puzzle.name))
        .after_help(say!("help-exit-status"))
        .mut_subcommand("check", |command| command.hide(lacks_generator))
        .mut_subcommand("gen", |command| command.hide(lacks_generator));
    slips::refuse(&command, args)?;

    let generator =
        |command, largest| puzzle.generator(largest).context(say!("slip-needs-generator", command));
    let Options { file, command } = arguments::parse(command, args)?;
    match command {
        None => solve::run(puzzle, file.as_deref(), false),
        Some(Command::Test(options)) => test::run(puzzle, &options),
        Some(Command::Check { options, size }) => {
            check::run(&options, Against::Given(puzzle, &generator("check", size)?))
        }
        Some(Command::Gen(options)) => {
            generate::from_plain(&generator("gen", options.size)?, &options)
        }
    }
}
