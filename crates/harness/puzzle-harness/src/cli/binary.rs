//! The binary of a puzzle on the kit.

use std::cell::LazyCell;
use std::ffi::{OsStr, OsString};
use std::marker::PhantomData;
use std::path::Path;
use std::process::ExitCode;

use anyhow::Result;
use clap::{CommandFactory, Parser, Subcommand};

use super::check::Against;
use super::entry::Entry;
use super::exit::{self, Status};
use super::options::InputOptions;
use super::{arguments, check, generate, slips, solve, test, trace};
use crate::kit::{self, Kit};
use crate::puzzle::{KitPuzzle, Puzzle};
use crate::say;

/// The binary of a puzzle on the [kit]. It solves, and has `test`, `trace`, `check` and `gen`.
///
/// The exit status is 0 if all is well, 1 if `test` or `check` found a failure, 2 for bad input or
/// usage, and 3 if `check` could not test enough to tell.
///
/// Keep it in a `static` of the puzzle's library. The harness's generic code is then compiled for
/// the puzzle once, and not again in each binary and test that uses it.
#[must_use]
pub struct Cli<K> {
    version: &'static str,
    pub(super) entry: Entry,
    /// The type is a parameter of the whole, so that a `main` can say `Cli::<Case>::kit()`.
    puzzle: PhantomData<K>,
}

impl<K: Kit> Cli<K> {
    /// The binary of `K`.
    pub const fn kit() -> Self {
        let puzzle = const { &KitPuzzle::<K>::new() };
        let entry = Entry { name: K::NAME, puzzle, subject: kit::subject::<K>, run: run::<K> };
        Self { version: env!("CARGO_PKG_VERSION"), entry, puzzle: PhantomData }
    }

    /// Has `--version` give the puzzle's own version, `env!("CARGO_PKG_VERSION")`, and not the
    /// harness's.
    pub const fn with_version(self, version: &'static str) -> Self {
        Self { version, ..self }
    }

    /// Does what the process's arguments ask.
    pub fn run(&self) -> ExitCode {
        exit::main(|args| (self.entry.run)(self.version, &args))
    }
}

#[derive(Parser)]
#[command(args_conflicts_with_subcommands = true)]
struct Options {
    #[command(flatten)]
    input: InputOptions,
    #[command(subcommand)]
    command: Option<Command>,
}

#[derive(Subcommand)]
enum Command {
    #[command(about = say!("about-test"))]
    Test(test::Options),
    #[command(about = say!("trace-about"))]
    Trace(trace::Options),
    #[command(about = say!("about-check"))]
    Check(check::Options),
    #[command(about = say!("about-gen"))]
    Gen(generate::KitOptions),
}

fn run<K: Kit>(version: &'static str, args: &[OsString]) -> Result<Status> {
    let puzzle = &KitPuzzle::<K>::new();
    // Wording the command line takes longer than solving a case, so these two go without.
    match args {
        [_] => return solve::run(puzzle, None, false),
        [_, word] if is_file_name(word) => return solve::run(puzzle, Some(word.as_ref()), false),
        _ => {}
    }
    let mut command = Options::command()
        .name(K::NAME)
        .version(version)
        .about(say!("about-solve", title = puzzle.title()))
        .after_help(solve::input_help::<K>() + "\n\n" + &say!("help-exit-status"))
        .mut_subcommand("trace", trace::with_own_flag::<K>);
    // The rules are found by playing drafts, which the other commands should not wait for.
    let subject = LazyCell::new(kit::subject::<K>);
    if args.iter().any(|word| word == "gen") {
        command = command.mut_subcommand("gen", |own| generate::with_rules(own, &**subject));
    }
    slips::refuse(&command, args)?;

    let Options { input, command } = arguments::parse(command, args)?;
    match command {
        None => solve::run(puzzle, input.file.as_deref(), input.strict),
        Some(Command::Test(options)) => test::run(puzzle, &options),
        Some(Command::Trace(options)) => trace::run::<K>(&options),
        Some(Command::Check(options)) => check::run(&options, Against::Given(puzzle, &**subject)),
        Some(Command::Gen(options)) => generate::from_kit(&**subject, &options),
    }
}

/// Whether `word` can be neither a sub-command nor a flag, nor a slip for one.
fn is_file_name(word: &OsStr) -> bool {
    let path = Path::new(word);
    path.extension().is_some() && !word.as_encoded_bytes().starts_with(b"-") && path.is_file()
}
