//! Why a source file gave no program.

use std::path::PathBuf;
use std::{fmt, io};

use puzzle_text::path_name;
use puzzle_words::{say, unreadable};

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
    fn install_command(language: Language) -> &'static str {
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
        f.write_str(&match self {
            Self::UnknownLanguage(file) => say!("build-unknown-language", file = path_name(file)),
            Self::Unreadable(file, why) => unreadable(file, why),
            Self::NoTool(language) => {
                let command = Self::install_command(*language);
                say!("build-no-tool", language = language.to_string(), command)
            }
            Self::BadChoice(variable, value) => say!("build-bad-choice", variable, value),
            Self::OldPython(version) => say!("build-old-python", version),
            Self::BrokenTool(language, words) => {
                say!("build-broken-tool", language = language.to_string()) + "\n" + words
            }
            Self::InvisibleLetters(letters, words) => invisible_letters(letters) + "\n" + words,
            Self::Refused(words) => refusal(words) + "\n" + words,
            Self::CompilerStopped => say!("build-stopped"),
            Self::NoMain => say!("build-no-main"),
            Self::Run(error) => error.to_string(),
        })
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
