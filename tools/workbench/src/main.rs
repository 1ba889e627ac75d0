//! What the justfile's recipes run. Each module is a recipe, or what several of them share.
//!
//! The exit status is 0 if all is well, 101 if a test failed, as with cargo, and 2 if the recipe could not be done.

mod benchmarks;
mod compare;
mod new;
mod profile;
mod test;
mod verdict;
mod workspace;

use std::process::ExitCode;

use anyhow::{Result, bail};
use workspace::Workspace;

fn main() -> ExitCode {
    let args = std::env::args_os().skip(1).map(|arg| arg.to_string_lossy().into_owned());
    let args: Vec<_> = args.collect();
    // A recipe's words come as one quoted argument, to keep the shell from a filter such as `a|b`.
    let words = args.iter().flat_map(|arg| arg.split_whitespace());
    run(&words.collect::<Vec<_>>()).unwrap_or_else(|error| {
        eprintln!("error: {error:#}");
        ExitCode::from(2)
    })
}

fn run(args: &[&str]) -> Result<ExitCode> {
    let workspace = &Workspace::find()?;
    match *args {
        ["test", ref words @ ..] if has_flags(words) => return test::with_flags(workspace, words),
        ["test", ref words @ ..] => return test::test(workspace, words),
        ["bless"] => return test::bless(workspace, None),
        ["bless", puzzle] => return test::bless(workspace, Some(puzzle)),
        ["new", ref words @ ..] => new::new(workspace, words)?,
        ["bench", filter, ref flags @ ..] if !has_flags(&[filter]) => {
            benchmarks::bench(workspace, filter, flags)?
        }
        ["bench", ref flags @ ..] => benchmarks::bench(workspace, "", flags)?,
        ["baseline" | "compare", ref words @ ..] if has_flags(words) => {
            bail!("this recipe takes only a filter; give criterion's flags to `just bench`")
        }
        ["baseline"] => compare::baseline(workspace, "")?,
        ["baseline", filter] => compare::baseline(workspace, filter)?,
        ["compare"] => compare::compare(workspace, "")?,
        ["compare", filter] => compare::compare(workspace, filter)?,
        ["profile", filter] => profile::profile(workspace, filter)?,
        _ => bail!("`{}` is no recipe, or has too many words; `just` lists them", args.join(" ")),
    }
    Ok(ExitCode::SUCCESS)
}

fn has_flags(words: &[&str]) -> bool {
    words.iter().any(|word| word.starts_with('-'))
}
