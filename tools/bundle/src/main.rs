//! Prints a solver, or any program that uses gridwalk, as one Rust file for a judge.
//!
//! [`load`] reads the program and each library that it names from their real sources. [`draft`]
//! makes each library a module of the same name, and [`prune`] cuts those down to what is used.
//! Nothing is printed until [`compile`] has checked it.

mod compact;
mod compile;
mod draft;
mod file;
mod imports;
mod include;
mod load;
mod paths;
mod plain;
mod prune;
mod strip;
mod workspace;

use std::io::Write;
use std::path::{Path, PathBuf};
use std::process::ExitCode;

use anyhow::{Context, Result, bail, ensure};
use clap::{ArgAction, arg, value_parser};

use crate::compile::Finding;
use crate::draft::Draft;
use crate::workspace::Workspace;

/// The source limit of Codeforces.
const MAX_BYTES: usize = 64_000;

fn main() -> ExitCode {
    let target = arg!(<TARGET> "A puzzle, such as castle-defense, or the path of a .rs program");
    let provided =
        arg!(--provided <CRATES> "Crates that the judge has, such as proconio,itertools");
    let matches = clap::Command::new("bundle")
        .about(env!("CARGO_PKG_DESCRIPTION"))
        .arg(target.value_parser(value_parser!(PathBuf)))
        .arg(provided.value_delimiter(',').action(ArgAction::Append))
        .get_matches();
    let target = matches.get_one::<PathBuf>("TARGET").context("no target");
    let provided = matches.get_many::<String>("provided").unwrap_or_default();
    let provided: Vec<_> = provided.map(|name| name.replace('-', "_")).collect();
    match target.and_then(|target| bundle(target, &provided)) {
        Ok(source) => u8::from(std::io::stdout().write_all(source.as_bytes()).is_err()).into(),
        Err(error) => {
            eprintln!("error: {error:#}");
            ExitCode::from(2)
        }
    }
}

fn bundle(target: &Path, provided: &[String]) -> Result<String> {
    let draft = Draft::new(&Workspace::find()?, target)?;
    let mut text = draft.pruned();
    let mut findings = compile::check(&text, provided)?;

    // Pruning cannot see a type that is inferred but never named. Nor should it be what makes a
    // misspelt method lose the compiler's advice.
    if matches!(findings[..], [Finding::Broken(_)]) && draft.has_libraries() {
        text = draft.whole();
        findings = compile::check(&text, provided)?;
        if !findings.iter().any(Finding::is_fatal) {
            eprintln!(
                "warning: the libraries are bundled whole, as a part of them did not compile"
            );
        }
    }

    if let Some(fatal) = findings.iter().find(|finding| finding.is_fatal()) {
        bail!("{fatal}");
    }
    let size = text.len();
    ensure!(size < MAX_BYTES, "the bundle has {size} bytes; judges take under {MAX_BYTES}");
    findings.iter().for_each(|finding| eprintln!("warning: {finding}"));
    Ok(text)
}
