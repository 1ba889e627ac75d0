//! The languages whose source files can be built.

use std::fmt;
use std::path::Path;

/// The language of a source file.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Language {
    /// C.
    C,
    /// C++.
    Cpp,
    /// Java 8 or later.
    Java,
    /// Python 3.8 or later, or PyPy.
    Python,
}

impl Language {
    /// The language that a file's extension stands for, in upper or lower case.
    ///
    /// ```
    /// use solution_runner::Language;
    ///
    /// assert_eq!(Language::of("풀이.CPP".as_ref()), Some(Language::Cpp));
    /// assert_eq!(Language::of("input.txt".as_ref()), None);
    /// ```
    pub fn of(path: &Path) -> Option<Self> {
        match &*path.extension()?.to_str()?.to_ascii_lowercase() {
            "c" => Some(Self::C),
            "cpp" | "cc" | "cxx" | "c++" => Some(Self::Cpp),
            "java" => Some(Self::Java),
            "py" => Some(Self::Python),
            _ => None,
        }
    }
}

impl fmt::Display for Language {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        f.write_str(match self {
            Self::C => "C",
            Self::Cpp => "C++",
            Self::Java => "Java",
            Self::Python => "Python",
        })
    }
}
