//! Why a program was not built or run.

use std::ffi::{OsStr, OsString};
use std::path::PathBuf;
use std::{env, fmt, io};

use puzzle_text::path_name;
use puzzle_words::{say, system_error, unreadable};

use crate::SourceLanguage::{self, C, Cpp, Java, Python};

/// Why a program was not built or run.
#[derive(Debug)]
pub enum Error {
    /// The file's extension stands for no [`SourceLanguage`].
    UnknownLanguage(PathBuf),
    /// The file cannot be read.
    Unreadable(PathBuf, io::Error),
    /// This language's compiler or interpreter is not installed.
    NoTool(SourceLanguage),
    /// This environment variable, such as `PYTHON`, has this value, which is no working tool.
    BadChoice(&'static str, String),
    /// The only Python is of this version, which is older than 3.8.
    OldPython(String),
    /// This language's compiler fails whatever it is given, in these words.
    BrokenTool(SourceLanguage, String),
    /// The compiler refused the file, in these words. Its code has these invisible letters, by line.
    InvisibleLetters(Vec<(u32, char)>, String),
    /// The compiler refused the file, in these words.
    Refused(String),
    /// The compiler took more time or memory than any solution needs.
    CompilerStopped,
    /// The Java file has no method `main`.
    NoMain,
    /// The system would not start the user's command.
    CannotStart(OsString, io::Error),
    /// The system would not start this compiler, interpreter or newly built program.
    CannotStartTool(OsString, io::Error),
    /// The interpreter ended before it came to the program, with these words.
    InterpreterFailed(String),
    /// A Python program imports this module, which is nowhere to be found; perhaps on a known line.
    MissingModule(String, Option<u32>),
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
            Self::UnknownLanguage(file) => say!("build-unknown-language", file = path_name(file)),
            Self::Unreadable(file, why) => unreadable(file, why),
            Self::NoTool(language) => {
                let command = install_command(*language);
                say!("build-no-tool", language = language.name(), command)
            }
            Self::BadChoice(variable, value) => say!("build-bad-choice", variable, value),
            Self::OldPython(version) => say!("build-old-python", version),
            Self::BrokenTool(language, words) => {
                say!("build-broken-tool", language = language.name()) + "\n" + words
            }
            Self::InvisibleLetters(letters, words) => invisible_letters(letters) + "\n" + words,
            Self::Refused(words) => refusal(words) + "\n" + words,
            Self::CompilerStopped => say!("build-stopped"),
            Self::NoMain => say!("build-no-main"),
            Self::CannotStart(program, why) => {
                let [script, compiled] = Self::EXAMPLE_COMMANDS;
                cannot_start(program, why) + "\n" + &say!("run-has-no-shell", script, compiled)
            }
            Self::CannotStartTool(tool, why) => cannot_start(tool, why),
            Self::InterpreterFailed(words) => say!("run-interpreter-failed") + "\n" + words,
            Self::MissingModule(name, Some(line)) => say!("run-no-module-at", name, line),
            Self::MissingModule(name, None) => say!("run-no-module", name),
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

/// A command that installs the tools for `language` on the system that this runs on.
fn install_command(language: SourceLanguage) -> &'static str {
    match (env::consts::OS, language) {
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

/// What is said of a compiler's `words`. Clang has no flag to take two things that GCC takes.
fn refusal(words: &str) -> String {
    if words.contains("variable-sized object may not be initialized") {
        say!("build-array-initialiser")
    } else if words.contains("error: conflicting types") && words.contains("implicit declaration") {
        say!("build-called-early")
    } else {
        say!("build-refused")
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

impl std::error::Error for Error {}

impl From<io::Error> for Error {
    fn from(error: io::Error) -> Self {
        Self::Io(error)
    }
}
