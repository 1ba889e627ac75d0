//! Why there was no run. English is only in `Display`, so a caller can word each case otherwise.

use std::ffi::{OsStr, OsString};
use std::{fmt, io};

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
        let printable = |name: &OsStr| name.to_string_lossy().replace(char::is_control, "?");
        match self {
            Self::CannotStart(program, error) => {
                let [script, compiled] = Self::EXAMPLE_COMMANDS;
                writeln!(f, "cannot start `{}`: {error}", printable(program))?;
                write!(
                    f,
                    "CMD runs without a shell: give a program and its arguments as separate words, such as `{script}` or `{compiled}`",
                )
            }
            Self::CannotStartTool(tool, error) => {
                write!(f, "cannot start `{}`: {error}", printable(tool))
            }
            Self::InterpreterFailed(words) => write!(f, "The interpreter did not start.\n{words}"),
            Self::MissingModule { name, line } => {
                match line {
                    Some(line) => write!(f, "Line {line} needs the module `{name}`")?,
                    None => write!(f, "The program needs the module `{name}`")?,
                }
                f.write_str(", which is neither installed nor in the program's folder.\n")?;
                f.write_str("Check its spelling, or do without it: a judge has only Python's standard library.")
            }
            Self::Interrupted => f.write_str("interrupted"),
            Self::Io(error) => error.fmt(f),
        }
    }
}

impl std::error::Error for Error {}

impl From<io::Error> for Error {
    fn from(error: io::Error) -> Self {
        Self::Io(error)
    }
}
