//! Regular expressions.

/// The regular expression of a literal, compiled at its first use. Its classes, such as `\w`, are ASCII.
#[macro_export]
macro_rules! regex {
    ($pattern:literal) => {{
        static REGEX: std::sync::LazyLock<$crate::Regex> =
            std::sync::LazyLock::new(|| $crate::Regex::new($pattern).expect("a sound pattern"));
        &*REGEX
    }};
}
