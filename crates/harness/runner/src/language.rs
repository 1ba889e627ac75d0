//! The languages whose source files can be built.

use std::path::Path;

/// The language of a source file.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum SourceLanguage {
    /// C.
    C,
    /// C++.
    Cpp,
    /// Java 8 or later.
    Java,
    /// Python 3.8 or later, or PyPy.
    Python,
}

impl SourceLanguage {
    /// The language that a file's extension stands for, in upper or lower case.
    ///
    /// ```
    /// use solution_runner::SourceLanguage;
    ///
    /// assert_eq!(SourceLanguage::of("풀이.CPP".as_ref()), Some(SourceLanguage::Cpp));
    /// assert_eq!(SourceLanguage::of("input.txt".as_ref()), None);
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

    /// The usual one of its extensions.
    pub(crate) fn extension(self) -> &'static str {
        match self {
            Self::C => "c",
            Self::Cpp => "cpp",
            Self::Java => "java",
            Self::Python => "py",
        }
    }

    pub(crate) fn name(self) -> String {
        if self == Self::Cpp { "C++".into() } else { format!("{self:?}") }
    }
}
