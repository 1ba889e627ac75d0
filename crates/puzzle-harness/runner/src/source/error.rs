//! Why a source file gave no program.

use std::path::PathBuf;
use std::{fmt, io};

use crate::{Error, Language};

/// Why a source file gave no program.
#[derive(Debug)]
#[non_exhaustive]
pub enum BuildError {
    /// The file's extension stands for no [`Language`].
    UnknownLanguage(PathBuf),
    /// The file cannot be read.
    Unreadable(PathBuf, io::Error),
    /// This language's compiler or interpreter is not installed.
    NoTool(Language),
    /// This environment variable, such as `PYTHON`, has this value, which is no working tool.
    BadChoice(&'static str, String),
    /// The only Python is of this version, which is older than 3.8.
    OldPython(String),
    /// This language's compiler fails whatever it is given, in these words.
    BrokenTool(Language, String),
    /// The compiler refused the file, in these words. Its code has these invisible letters, by line.
    InvisibleLetters(Vec<(u32, char)>, String),
    /// The compiler refused the file, in these words.
    Refused(String),
    /// The compiler took more time or memory than any solution needs.
    CompilerStopped,
    /// The Java file has no method `main`.
    NoMain,
    /// A tool could not be run, or the user pressed Ctrl-C.
    Run(Error),
}

impl BuildError {
    /// A command that installs the tools for `language` on the system that this runs on.
    pub fn install_command(language: Language) -> &'static str {
        use Language::{C, Cpp, Java, Python};
        match (std::env::consts::OS, language) {
            ("windows", C | Cpp) => "winget install BrechtSanders.WinLibs.POSIX.UCRT",
            ("windows", Java) => "winget install EclipseAdoptium.Temurin.21.JDK",
            ("windows", Python) => "winget install Python.Python.3.13",
            ("macos", C | Cpp | Python) => "xcode-select --install",
            ("macos", Java) => "brew install --cask temurin",
            (_, C | Cpp) => "sudo apt install g++",
            (_, Java) => "sudo apt install default-jdk",
            (_, Python) => "sudo apt install python3",
        }
    }
}

impl fmt::Display for BuildError {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        match self {
            Self::UnknownLanguage(path) => {
                write!(f, "{} is not a .py, .java, .c or .cpp file.", path.display())
            }
            Self::Unreadable(path, error) => {
                write!(f, "{} cannot be read: {error}.", path.display())
            }
            Self::NoTool(language) => write!(
                f,
                "No working tools for {language} were found. Install them, for example with `{}`, and open a new terminal.",
                Self::install_command(*language),
            ),
            Self::BadChoice(variable, value) => write!(
                f,
                "The environment variable {variable} is `{value}`, which is no working tool. Correct it, or unset it.",
            ),
            Self::OldPython(version) => {
                write!(f, "Python {version} was found, but 3.8 or later is needed.")
            }
            Self::BrokenTool(language, words) => {
                write!(
                    f,
                    "The tools for {language} are broken, through no fault of the program.\n{words}"
                )
            }
            Self::InvisibleLetters(letters, words) => {
                for &(line, letter) in letters {
                    writeln!(f, "Line {line} has the invisible U+{:04X}.", u32::from(letter))?;
                }
                write!(f, "The program does not compile.\n{words}")
            }
            Self::Refused(words) => write!(f, "The program does not compile.\n{words}"),
            Self::CompilerStopped => {
                f.write_str("The compiler was stopped, as it took too much time or memory.")
            }
            Self::NoMain => f.write_str("The program has no method `main` to start from."),
            Self::Run(error) => error.fmt(f),
        }
    }
}

impl std::error::Error for BuildError {}

impl From<Error> for BuildError {
    fn from(error: Error) -> Self {
        Self::Run(error)
    }
}

impl From<io::Error> for BuildError {
    fn from(error: io::Error) -> Self {
        Self::Run(error.into())
    }
}
