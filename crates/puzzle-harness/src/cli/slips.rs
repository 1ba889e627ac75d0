//! Slips on the command line that clap would explain badly, since any word could be the FILE.

use std::ffi::OsString;
use std::fmt;
use std::path::Path;

use clap::Command;
use puzzle_text::quoted;

use crate::say;

/// The sub-commands that a puzzle may lack.
const OPTIONAL: [&str; 3] = ["check", "gen", "trace"];
/// What people take the sub-command for solving to be.
const SOLVING: [&str; 2] = ["solve", "run"];

pub(super) enum Slip {
    /// `chek`, `generate`
    Mistyped {
        word: String,
        command: String,
    },
    /// `solve case.txt`
    SolvingIsDefault {
        word: String,
        binary: String,
    },
    /// `case.txt trace`, `--strict trace`
    CommandTooLate(String),
    /// `check`, for a plain puzzle that has no generator.
    NeedsGenerator(String),
    /// Any other sub-command that this puzzle lacks.
    NotOffered(String),
    /// `-- python3 main.py`
    NoCommand,
    SeveralFiles,
}

/// What is wrong with `args`, if it is one of these slips.
pub(super) fn slip(binary: &Command, is_plain: bool, args: &[OsString]) -> Option<Slip> {
    let commands: Vec<_> =
        binary.get_subcommands().map(Command::get_name).chain(["help"]).collect();
    let args: Vec<_> = args.iter().map(|arg| arg.to_string_lossy()).collect();
    let args: Vec<&str> = args.iter().map(|arg| &**arg).collect();
    if commands.contains(args.first()?) {
        return None;
    }
    let words: Vec<_> =
        args.iter().copied().filter(|&arg| !arg.starts_with('-') || arg == "-").collect();
    let (&first, rest) = words.split_first()?;
    let is_file = Path::new(first).exists() && !Path::new(first).is_dir();
    let wants_help = args.iter().any(|arg| ["-h", "--help", "-V", "--version"].contains(arg));

    if commands.contains(&first) && !is_file {
        return (!wants_help).then(|| Slip::CommandTooLate(first.into()));
    }
    if !is_file && SOLVING.contains(&&*first.to_lowercase()) {
        return Some(Slip::SolvingIsDefault {
            word: first.into(),
            binary: binary.get_name().into(),
        });
    }
    if let Some(command) = meant(first, &commands).filter(|_| !is_file) {
        return Some(match command {
            _ if commands.contains(&command) => {
                Slip::Mistyped { word: first.into(), command: command.into() }
            }
            "check" | "gen" if is_plain => Slip::NeedsGenerator(command.into()),
            _ => Slip::NotOffered(command.into()),
        });
    }
    match rest.iter().find(|word| commands.contains(word)) {
        _ if rest.is_empty() || wants_help => None,
        Some(&command) => Some(Slip::CommandTooLate(command.into())),
        None if args.contains(&"--") => Some(Slip::NoCommand),
        // clap has the better words for a flag that it does not know.
        None if args.iter().any(|&arg| arg.starts_with("--") && arg != "--strict") => None,
        None => Some(Slip::SeveralFiles),
    }
}

/// The sub-command that `word` misspells or spells out, whether or not this puzzle has it.
fn meant<'a>(word: &str, commands: &[&'a str]) -> Option<&'a str> {
    let word = word.to_lowercase();
    let all = || commands.iter().copied().chain(OPTIONAL);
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

impl fmt::Display for Slip {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        f.write_str(&match self {
            Self::Mistyped { word, command } => say!("slip-mistyped", word = quoted(word), command),
            Self::SolvingIsDefault { word, binary } => {
                say!("slip-solving-is-default", word, binary)
            }
            Self::CommandTooLate(command) => say!("slip-command-too-late", command),
            Self::NeedsGenerator(command) => say!("slip-needs-generator", command),
            Self::NotOffered(command) => say!("slip-not-offered", command),
            Self::NoCommand => say!("slip-no-command"),
            Self::SeveralFiles => say!("slip-several-files"),
        })
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn only_a_plain_puzzle_is_told_to_add_a_generator() {
        let binary = Command::new("sum").subcommand(Command::new("test"));
        let said =
            |is_plain, word: &str| slip(&binary, is_plain, &[word.into()]).unwrap().to_string();
        assert!(said(true, "check").starts_with("`check` needs a generator"));
        assert!(said(true, "generate").starts_with("`gen` needs a generator"));
        assert!(said(true, "trace").starts_with("this puzzle has no `trace`"));
        assert!(said(false, "check").starts_with("this puzzle has no `check`"));
    }
}
