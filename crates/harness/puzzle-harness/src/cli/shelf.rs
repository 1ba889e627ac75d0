//! One binary for many puzzles.

use std::borrow::Borrow;
use std::ffi::OsString;
use std::io::{self, Write};
use std::path::Path;
use std::process::ExitCode;

use anyhow::{Context, Result, bail};
use clap::{CommandFactory, Parser, Subcommand};
use puzzle_check::{Lookalike, Recognised, recognise};
use puzzle_text::quoted;

use super::arguments;
use super::check::{self, Against};
use super::entry::Entry;
use super::exit::{self, Status, print_report};
use super::user_program::UserProgram;
use crate::{Cli, Language, say};

/// A binary that holds several puzzles. `NAME PUZZLE …` is that puzzle's own binary, `NAME check FILE`
/// finds the puzzle by itself, and `NAME` alone lists them.
#[must_use]
pub struct Shelf {
    name: &'static str,
    version: &'static str,
    samples: &'static [Lookalike],
    puzzles: Vec<Entry>,
}

#[derive(Parser)]
#[command(about = say!("about-shelf"))]
struct Options {
    #[command(subcommand)]
    command: Option<Command>,
}

#[derive(Subcommand)]
enum Command {
    #[command(about = say!("about-check-any"))]
    Check(check::Options),
}

impl Shelf {
    /// An empty one, which knows a program's puzzle by these `samples`.
    pub fn new(name: &'static str, version: &'static str, samples: &'static [Lookalike]) -> Self {
        Self { name, version, samples, puzzles: Vec::new() }
    }

    /// Adds the puzzle that has this binary of its own.
    pub fn with<K>(mut self, binary: impl Borrow<Cli<K>>) -> Self {
        self.puzzles.push(binary.borrow().entry);
        self
    }

    /// Does what the process's arguments ask.
    pub fn run(self) -> ExitCode {
        exit::main(|args| self.dispatch(args))
    }

    fn dispatch(&self, mut args: Vec<OsString>) -> Result<Status> {
        let name = self.name;
        let word = args.get(1).map(|word| word.to_string_lossy().into_owned()).unwrap_or_default();
        if let Some(entry) = self.find(&word) {
            args.splice(..2, [format!("{name} {word}").into()]);
            return (entry.run)(self.version, &args);
        }
        let list = self.list();
        if !["", "check", "help"].contains(&&*word) && !word.starts_with('-') {
            bail!("{}\n\n{list}", say!("shelf-no-such", word = quoted(&word), name));
        }
        let command = Options::command().name(name).version(self.version).after_help(&list);
        let Options { command: Some(Command::Check(options)) } = arguments::parse(command, &args)?
        else {
            print_report(&format!("{list}\n\n{}\n", say!("shelf-try", name)))?;
            return Ok(Status::Passed);
        };
        check::run(&options, Against::Found(&|program, path| self.recognise(program, path)))
    }

    fn find(&self, name: &str) -> Option<&Entry> {
        self.puzzles.iter().find(|entry| entry.name == name)
    }

    /// A line for each puzzle, with its title in each language.
    fn list(&self) -> String {
        let width = self.puzzles.iter().map(|entry| entry.name.len()).max().unwrap_or(0);
        let line = |Entry { name, puzzle, .. }: &Entry| {
            let titles = Language::ALL.map(|language| language.during(|| puzzle.title()));
            format!("\n  {name:width$}  {}", titles.join(" / "))
        };
        say!("shelf-puzzles") + &self.puzzles.iter().map(line).collect::<String>()
    }

    /// The puzzle that the program is for. The user is told which, and why.
    fn recognise(&self, program: &UserProgram, path: &Path) -> Result<Entry> {
        let subjects = self.puzzles.iter().map(|entry| (entry.name, (entry.subject)()));
        let found = recognise(self.samples, subjects, program.runner(), path, program.limits(None));
        let unknown = || format!("{}\n\n{}", say!("shelf-which", name = self.name), self.list());
        let (name, reason) = match found?.with_context(unknown)? {
            Recognised::BySamples(puzzle) => (puzzle, say!("shelf-by-samples", puzzle)),
            Recognised::ByPath(puzzle) => (puzzle, say!("shelf-by-path", puzzle)),
            Recognised::ByDrafts(puzzle) => (puzzle, say!("shelf-by-drafts", puzzle)),
        };
        let _ = writeln!(io::stderr(), "{reason}");
        self.find(name).copied().with_context(unknown)
    }
}
