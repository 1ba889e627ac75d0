//! Slips on the command line that clap would explain badly, since any word could be the FILE.

use std::ffi::OsString;
use std::fmt;
use std::path::Path;

use clap::Command;

use crate::words::quoted;

/// How many letters may be wrong, missing, extra or swapped in a mistyped sub-command.
fn most_typos(command: &str) -> usize {
    if command.len() > 4 { 2 } else { 1 }
}

pub(super) enum Slip {
    Mistyped {
        word: String,
        command: String,
    },
    /// `case.txt trace`
    CommandTooLate(String),
    /// `check`, for a plain puzzle that has no generator.
    NeedsGenerator(String),
    /// `-- python3 main.py`
    NoCommand,
    SeveralFiles,
}

/// What is wrong with `args`, if it is one of these slips.
pub(super) fn slip(binary: &Command, args: &[OsString]) -> Option<Slip> {
    let commands = || binary.get_subcommands().map(Command::get_name).chain(["help"]);
    let is_command = |word: &str| commands().any(|command| command == word);
    let args: Vec<_> = args.iter().map(|arg| arg.to_string_lossy()).collect();
    let words: Vec<_> = args.iter().filter(|arg| !arg.starts_with('-') || *arg == "-").collect();
    let wants_help = args.iter().any(|arg| ["-h", "--help", "-V", "--version"].contains(&&**arg));
    let (first, rest) = words.split_first().filter(|(first, _)| !is_command(first))?;

    if !Path::new(&***first).exists() {
        if ["check", "gen"].contains(&&***first) {
            return Some(Slip::NeedsGenerator(first.to_string()));
        }
        let typos = |command: &&str| strsim::osa_distance(&first.to_lowercase(), command);
        let nearest = commands().min_by_key(typos);
        if let Some(command) = nearest.filter(|command| typos(command) <= most_typos(command)) {
            return Some(Slip::Mistyped { word: first.to_string(), command: command.into() });
        }
    }
    match rest.iter().find(|word| is_command(word)) {
        _ if rest.is_empty() || wants_help => None,
        Some(command) => Some(Slip::CommandTooLate(command.to_string())),
        None if args.iter().any(|arg| arg == "--") => Some(Slip::NoCommand),
        // clap has the better words for a flag that it does not know.
        None if args.iter().any(|arg| arg.starts_with("--") && arg != "--strict") => None,
        None => Some(Slip::SeveralFiles),
    }
}

impl fmt::Display for Slip {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        match self {
            Self::Mistyped { word, command } => write!(f, "{} is neither a file nor a sub-command; did you mean `{command}`?", quoted(word)),
            Self::CommandTooLate(command) => write!(f, "the sub-command comes first: begin with `{command}`"),
            Self::NeedsGenerator(command) => write!(f, "`{command}` needs a generator; add `pub fn generate` to the puzzle's lib.rs"),
            Self::NoCommand => f.write_str("to run a program, begin with `check -- CMD` or `test DIR -- CMD`"),
            Self::SeveralFiles => f.write_str("expected one FILE, but got several; solve them one at a time, or hold a folder of inputs to their answers with `test DIR`"),
        }
    }
}
