//! Slips on the command line that clap would explain badly, since any word could be the FILE.

use std::ffi::OsString;
use std::path::Path;

use anyhow::{Result, bail};
use clap::Command;
use puzzle_text::quoted;

use crate::say;

/// What people take the sub-command for solving to be.
const SOLVING: [&str; 2] = ["solve", "run"];

/// Fails if `args`, which begin with the binary's name, have one of these slips.
pub(super) fn refuse(binary: &Command, args: &[OsString]) -> Result<()> {
    let commands: Vec<_> =
        binary.get_subcommands().map(Command::get_name).chain(["help"]).collect();
    let args: Vec<_> = args.iter().skip(1).map(|arg| arg.to_string_lossy()).collect();
    let args: Vec<&str> = args.iter().map(|arg| &**arg).collect();
    let mut words = args.iter().copied().filter(|&arg| !arg.starts_with('-') || arg == "-");
    let Some(word) = words.next() else { return Ok(()) };
    let is_file = Path::new(word).exists() && !Path::new(word).is_dir();
    let wants_help = args.iter().any(|arg| ["-h", "--help", "-V", "--version"].contains(arg));
    if commands.contains(&args[0]) || (wants_help && commands.contains(&word)) {
        return Ok(());
    }

    if !is_file && SOLVING.contains(&&*word.to_lowercase()) {
        bail!(say!("slip-solving-is-default", word, binary = binary.get_name()));
    }
    match meant(word, &commands).filter(|_| !is_file) {
        Some(command) if !commands.contains(&command) => bail!(say!("slip-not-offered", command)),
        Some(command) if command == word => bail!(say!("slip-command-too-late", command)),
        Some(command) => bail!(say!("slip-mistyped", word = quoted(word), command)),
        None if wants_help || words.clone().next().is_none() => return Ok(()),
        None => {}
    }
    let has_unknown_flag = args.iter().any(|&arg| arg.starts_with("--") && arg != "--strict");
    match words.find(|word| commands.contains(word)) {
        Some(command) => bail!(say!("slip-command-too-late", command)),
        None if args.contains(&"--") => bail!(say!("slip-no-command")),
        // clap has the better words for that.
        None if has_unknown_flag => Ok(()),
        None => bail!(say!("slip-several-files")),
    }
}

/// The sub-command that `word` misspells or spells out, whether or not this puzzle has it.
fn meant<'a>(word: &str, commands: &[&'a str]) -> Option<&'a str> {
    let word = word.to_lowercase();
    let all = || commands.iter().copied().chain(["trace"]);
    let typos = |command: &&str| strsim::osa_distance(&word, command);
    let misspelt = all().min_by_key(typos).filter(|command| typos(command) <= most_typos(command));
    let is_spelt_out =
        |command: &&str| word.starts_with(command) && word.chars().all(char::is_alphabetic);
    misspelt.or_else(|| all().find(is_spelt_out))
}

/// How many letters may be wrong, missing, extra or swapped in a mistyped sub-command.
fn most_typos(command: &str) -> usize {
    if command.len() > 4 { 2 } else { 1 }
}
