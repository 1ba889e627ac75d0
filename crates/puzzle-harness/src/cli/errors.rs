//! Errors in the current language. Those of the system and of `solution-runner` know only English,
//! so they are worded here by their kind.

use std::error::Error;
use std::ffi::OsStr;
use std::io;

use puzzle_text::path_name;
use puzzle_words::{system_error, unreadable};
use solution_runner::{BuildError, Error as RunError};

use crate::say;

/// `error` and each of its causes.
pub(super) fn explain(error: &anyhow::Error) -> String {
    error.chain().map(any).collect::<Vec<_>>().join(": ")
}

fn any(error: &(dyn Error + 'static)) -> String {
    let worded = error.downcast_ref().map(system_error);
    let worded = worded.or_else(|| error.downcast_ref().map(of_run));
    let worded = worded.or_else(|| error.downcast_ref().map(of_build));
    worded.unwrap_or_else(|| error.to_string())
}

fn of_run(error: &RunError) -> String {
    match error {
        RunError::CannotStart(program, why) => {
            let [script, compiled] = RunError::EXAMPLE_COMMANDS;
            let hint = say!("run-has-no-shell", script, compiled);
            format!("{}\n{hint}", cannot_start(program, why))
        }
        RunError::CannotStartTool(tool, why) => cannot_start(tool, why),
        RunError::InterpreterFailed(complaint) => {
            format!("{}\n{complaint}", say!("run-interpreter-failed"))
        }
        RunError::MissingModule { name, line: Some(line) } => say!("run-no-module-at", name, line),
        RunError::MissingModule { name, line: None } => say!("run-no-module", name),
        RunError::Interrupted => say!("interrupted"),
        RunError::Io(error) => system_error(error),
        _ => error.to_string(),
    }
}

fn cannot_start(program: &OsStr, why: &io::Error) -> String {
    say!("run-cannot-start", program = path_name(program.as_ref()), why = system_error(why))
}

fn of_build(error: &BuildError) -> String {
    match error {
        BuildError::UnknownLanguage(file) => say!("build-unknown-language", file = path_name(file)),
        BuildError::Unreadable(file, why) => unreadable(file, why),
        BuildError::NoTool(language) => {
            let command = BuildError::install_command(*language);
            say!("build-no-tool", language = language.to_string(), command)
        }
        BuildError::BadChoice(variable, value) => say!("build-bad-choice", variable, value),
        BuildError::OldPython(version) => say!("build-old-python", version),
        BuildError::BrokenTool(language, complaint) => {
            format!("{}\n{complaint}", say!("build-broken-tool", language = language.to_string()))
        }
        BuildError::InvisibleLetters(letters, complaint) => {
            format!("{}\n{complaint}", invisible_letters(letters))
        }
        BuildError::Refused(complaint) => format!("{}\n{complaint}", say!("build-refused")),
        BuildError::CompilerStopped => say!("build-stopped"),
        BuildError::NoMain => say!("build-no-main"),
        BuildError::Run(error) => of_run(error),
        _ => error.to_string(),
    }
}

fn invisible_letters(letters: &[(u32, char)]) -> String {
    /// A pasted program may have one on every line.
    const MOST_LISTED: usize = 10;
    let item = |&(line, letter): &(u32, char)| {
        let code = format!("U+{:04X}", u32::from(letter));
        format!("\n  {}", say!("build-invisible-letter", code, line))
    };
    let list: String = letters.iter().take(MOST_LISTED).map(item).collect();
    let more = if letters.len() > MOST_LISTED { "\n  ..." } else { "" };
    format!("{}{list}{more}", say!("build-invisible"))
}
