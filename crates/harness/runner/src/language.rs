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
        let extension = path.extension()?.to_str()?.to_ascii_lowercase();
        let all = [Self::C, Self::Cpp, Self::Java, Self::Python];
        all.into_iter().find(|language| language.extensions().contains(&&*extension))
    }

    /// The usual one is first.
    pub(crate) fn extensions(self) -> &'static [&'static str] {
        match self {
            Self::C => &["c"],
            Self::Cpp => &["cpp", "cc", "cxx", "c++"],
            Self::Java => &["java"],
            Self::Python => &["py"],
        }
    }

    pub(crate) fn name(self) -> String {
        if self == Self::Cpp { "C++".into() } else { format!("{self:?}") }
    }
}
