//! Prints a solver, or any program that uses gridwalk, as one Rust file for a judge.
//!
//! Each library that the program names becomes a module of the same name, read from its real
//! sources, and paths are rewritten to match.

mod draft;
mod imports;
mod load;
mod paths;
mod plain;
mod prune;
mod workspace;

use std::io::Write;
use std::path::{Path, PathBuf};
use std::process::{Command, ExitCode};

use anyhow::{Context, Result, ensure};
use clap::{arg, value_parser};

use crate::draft::Draft;
use crate::workspace::Workspace;

/// The source limit of Codeforces.
const MAX_BYTES: usize = 64_000;
const EDITIONS: [&str; 2] = ["2024", "2021"];

fn main() -> ExitCode {
    let target = arg!(<TARGET> "A puzzle, such as castle-defense, or the path of a .rs program");
    let matches = clap::Command::new("bundle")
        .about(env!("CARGO_PKG_DESCRIPTION"))
        .arg(target.value_parser(value_parser!(PathBuf)))
        .get_matches();
    let target = matches.get_one::<PathBuf>("TARGET").context("no target");
    match target.and_then(|target| bundle(target)) {
        Ok(source) => u8::from(std::io::stdout().write_all(source.as_bytes()).is_err()).into(),
        Err(error) => {
            eprintln!("error: {error:#}");
            ExitCode::from(2)
        }
    }
}

fn bundle(target: &Path) -> Result<String> {
    let draft = Draft::new(&Workspace::find()?, target)?;
    let text = draft.pruned();
    let size = text.len();
    ensure!(size < MAX_BYTES, "the bundle has {size} bytes; judges take under {MAX_BYTES}");
    check_compiles(&text)?;
    Ok(text)
}

/// Asks the compiler, which alone knows for sure whether a path leads to another crate.
fn check_compiles(text: &str) -> Result<()> {
    let dir = tempfile::tempdir()?;
    std::fs::write(dir.path().join("bundle.rs"), text)?;
    let mut failures = Vec::new();
    for edition in EDITIONS {
        let mut rustc = Command::new("rustc");
        rustc.args(["bundle.rs", "--emit=metadata", "--error-format=short", "-Awarnings"]);
        rustc.args(["--edition", edition]).current_dir(&dir);
        let output = rustc.output().context("cannot run rustc")?;
        if !output.status.success() {
            let errors = String::from_utf8_lossy(&output.stderr);
            failures.push((edition, errors.lines().take(8).collect::<Vec<_>>().join("\n")));
        }
    }
    if let Some((edition, errors)) = failures.first() {
        let why = match errors.contains("E0432") || errors.contains("E0433") {
            true => {
                "an import is unknown; only std, gridwalk and the puzzles' solvers can be bundled"
            }
            false => "build it with cargo to see these errors with its own line numbers",
        };
        ensure!(failures.len() < EDITIONS.len(), "the bundle does not compile: {why}\n{errors}");
        eprintln!(
            "warning: a judge that uses edition {edition} will refuse this program:\n{errors}"
        );
    }
    Ok(())
}
