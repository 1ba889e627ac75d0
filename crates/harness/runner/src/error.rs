//! Why there was no run.

use std::ffi::{OsStr, OsString};
use std::{env, fmt, io};

use puzzle_text::path_name;
use puzzle_words::{say, system_error};

/// Why there was no run.
#[derive(Debug)]
#[non_exhaustive]
pub enum Error {
    /// The system would not start the user's command.
    CannotStart(OsString, io::Error),
    /// The system would not start this compiler, interpreter or newly built program.
    CannotStartTool(OsString, io::Error),
    /// The interpreter ended before it came to the program, with these words.
    InterpreterFailed(String),
    /// A Python program imports a module that is neither installed nor in its folder.
    MissingModule {
        /// The module's name.
        name: String,
        /// The source line that led to it, from 1.
        line: Option<u32>,
    },
    /// No folder could be made in the system's temporary folder.
    NoTemporaryFolder(io::Error),
    /// The user pressed Ctrl-C.
    Interrupted,
    /// The system failed otherwise.
    Io(io::Error),
}

impl Error {
    /// How this system starts a Python script, and a compiled program in the current folder.
    pub const EXAMPLE_COMMANDS: [&str; 2] =
        if cfg!(windows) { ["py main.py", r".\a.exe"] } else { ["python3 main.py", "./a.out"] };
}

impl fmt::Display for Error {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        let cannot_start = |program: &OsStr, why| {
            say!("run-cannot-start", program = path_name(program.as_ref()), why = system_error(why))
        };
        f.write_str(&match self {
            Self::CannotStart(program, why) => {
                let [script, compiled] = Self::EXAMPLE_COMMANDS;
                cannot_start(program, why) + "\n" + &say!("run-has-no-shell", script, compiled)
            }
            Self::CannotStartTool(tool, why) => cannot_start(tool, why),
            Self::InterpreterFailed(words) => say!("run-interpreter-failed") + "\n" + words,
            Self::MissingModule { name, line: Some(line) } => say!("run-no-module-at", name, line),
            Self::MissingModule { name, line: None } => say!("run-no-module", name),
            Self::NoTemporaryFolder(why) => {
                let folder = path_name(&env::temp_dir());
                let variable = if cfg!(windows) { "TMP" } else { "TMPDIR" };
                say!("run-no-temporary-folder", folder, why = system_error(why), variable)
            }
            Self::Interrupted => say!("interrupted"),
            Self::Io(error) => system_error(error),
        })
    }
}

impl std::error::Error for Error {}

impl From<io::Error> for Error {
    fn from(error: io::Error) -> Self {
        Self::Io(error)
    }
}
