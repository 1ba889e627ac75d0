//! Prints a solver, or any program that uses gridwalk, as one Rust file for a judge.
//!
//! [`load`] reads the program and each library that it names from their real sources. [`draft`]
//! makes each library a module of the same name, and [`prune`] cuts those down to what is used.
//! Nothing is written until [`compile`] has checked it.

mod compact;
mod compile;
mod draft;
mod file;
mod imports;
mod include;
mod kit;
mod load;
mod output;
mod paths;
mod plain;
mod prune;
mod strip;
mod workspace;

use std::io::Write;
use std::path::PathBuf;
use std::process::ExitCode;

use anyhow::{Context, Result};
use clap::Parser;

use crate::draft::Draft;
use crate::workspace::Workspace;

/// The source limit of Codeforces. Baekjoon and AtCoder take 512 KB.
const CODEFORCES_BYTES: usize = 64_000;

#[derive(Parser)]
#[command(about)]
struct Args {
    /// A puzzle, such as castle-defense, or the path of a .rs program
    target: PathBuf,
    /// Crates that the judge has, such as proconio,itertools
    #[arg(long, value_name = "CRATES", value_delimiter = ',')]
    provided: Vec<String>,
    /// Write the bundle to this file, once it has passed its checks
    #[arg(long, value_name = "FILE")]
    output: Option<PathBuf>,
}

fn main() -> ExitCode {
    match run(Args::parse()) {
        Ok(()) => ExitCode::SUCCESS,
        Err(error) => {
            eprintln!("error: {error:#}");
            ExitCode::from(2)
        }
    }
}

fn run(args: Args) -> Result<()> {
    let provided: Vec<_> = args.provided.iter().map(|name| name.replace('-', "_")).collect();
    let draft = Draft::new(&Workspace::find()?, &args.target)?;
    let text = checked_text(&draft, &provided)?;
    match args.output {
        Some(path) => output::write(&path, &text, &draft.sources)
            .with_context(|| format!("cannot write {}", path.display())),
        None => std::io::stdout().write_all(text.as_bytes()).context("cannot print the bundle"),
    }
}

fn checked_text(draft: &Draft, provided: &[String]) -> Result<String> {
    let mut text = draft.pruned();
    let warnings = match compile::check(&text, provided) {
        Ok(warnings) => warnings,
        // Pruning cannot see a type that is inferred but never named. Nor should it be what makes a
        // misspelt method lose the compiler's advice.
        Err(_) => {
            text = draft.whole();
            let warnings = compile::check(&text, provided)?;
            eprintln!(
                "warning: the libraries are bundled whole, as a part of them did not compile"
            );
            warnings
        }
    };
    let size = text.len();
    if size > CODEFORCES_BYTES {
        eprintln!("warning: the bundle has {size} bytes, and Codeforces takes {CODEFORCES_BYTES}");
    }
    warnings.iter().for_each(|warning| eprintln!("warning: {warning}"));
    Ok(text)
}
