//! One binary for many puzzles.

use std::ffi::OsString;
use std::io::{self, Write};
use std::path::Path;
use std::process::ExitCode;

use anyhow::{Context, Result, bail};
use clap::{Args, Command};
use puzzle_check::{Lookalike, Recognised, recognise};
use puzzle_text::quoted;

use super::action::{Action, Status, conclude};
use super::app::{self, App};
use super::binary::Cli;
use super::candidate::Candidate;
use super::check::{self, Picked};
use crate::kit::{self, Kit};
use crate::{Language, say};

/// A binary that holds several puzzles. `NAME PUZZLE …` is that puzzle's own binary, `NAME check FILE`
/// finds the puzzle by itself, and `NAME` alone lists them.
#[must_use]
pub struct Shelf {
    name: &'static str,
    version: &'static str,
    samples: &'static [Lookalike],
    puzzles: Vec<Entry>,
}

struct Entry {
    app: App,
    check: Picked,
}

#[derive(Args)]
struct NoOptions {}

impl Shelf {
    /// An empty one, which knows a program's puzzle by these `samples`.
    pub fn new(name: &'static str, version: &'static str, samples: &'static [Lookalike]) -> Self {
        Self { name, version, samples, puzzles: Vec::new() }
    }

    /// Adds the puzzle whose own binary is `cli`.
    pub fn with<K: Kit>(mut self, cli: Cli<K>) -> Self {
        let app = cli.with_version(self.version).app;
        let solver = app.solver.clone();
        let check = Picked { name: K::NAME, subject: kit::subject::<K>, judge: K::JUDGE, solver };
        self.puzzles.push(Entry { app, check });
        self
    }

    /// Does what the process's arguments ask.
    pub fn run(self) -> ExitCode {
        app::main(|args| self.dispatch(args))
    }

    fn dispatch(&self, mut args: Vec<OsString>) -> Result<ExitCode> {
        let is_asked = |it: &&Entry| args.get(1).is_some_and(|word| word == it.app.name);
        if let Some(Entry { app, .. }) = self.puzzles.iter().find(is_asked) {
            args.splice(..2, [format!("{} {}", self.name, app.name).into()]);
            return app.dispatch(&args);
        }
        let (name, samples, list) = (self.name, self.samples, self.list());
        let checks: Vec<_> = self.puzzles.iter().map(|it| it.check.clone()).collect();
        let (help, unknown) = (list.clone(), format!("{}\n\n{list}", say!("shelf-which", name)));
        let check = check::of_any(move |candidate, path| {
            pick(&checks, samples, candidate, path)?.with_context(|| unknown.clone())
        });
        let describe = move |command: Command| command.about(say!("about-shelf")).after_help(&help);
        let bare = Action::new(name, describe, move |NoOptions {}| {
            conclude(&format!("{list}\n\n{}\n", say!("shelf-try", name)), Status::Passed)
        });
        let command = app::whole(&bare, &[&check], self.version, &args);
        if let Some(word) = args.get(1).map(|word| word.to_string_lossy())
            && !word.starts_with('-')
            && command.find_subcommand(&*word).is_none()
        {
            bail!("{}\n\n{}", say!("shelf-no-such", word = quoted(&word), name), self.list());
        }
        app::act(&command, &bare, &[&check], &args)
    }

    /// A line for each puzzle, with its title in each language.
    fn list(&self) -> String {
        let width = self.puzzles.iter().map(|it| it.app.name.len()).max().unwrap_or(0);
        let line = |it: &Entry| {
            let title = || it.app.solver.title().unwrap_or_default();
            let titles = Language::ALL.map(|language| language.during(title));
            format!("\n  {:width$}  {}", it.app.name, titles.join(" / "))
        };
        say!("shelf-puzzles") + &self.puzzles.iter().map(line).collect::<String>()
    }
}

/// The puzzle that the program is for. The user is told which, and why.
fn pick(
    checks: &[Picked],
    samples: &[Lookalike],
    candidate: &Candidate,
    path: &Path,
) -> Result<Option<Picked>> {
    let (puzzle, reason) =
        match recognise(samples, candidate.runner(), path, candidate.limits(None))? {
            Some(Recognised::BySamples(puzzle)) => (puzzle, say!("shelf-by-samples", puzzle)),
            Some(Recognised::ByPath(puzzle)) => (puzzle, say!("shelf-by-path", puzzle)),
            None => return Ok(None),
        };
    let picked = checks.iter().find(|it| it.name == puzzle).cloned();
    Ok(picked.inspect(|_| drop(writeln!(io::stderr(), "{reason}"))))
}
