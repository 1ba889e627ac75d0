//! A judge's limits, and the margins that a learner's own machine is given.

use std::time::Duration;

use solution_runner::{Limits, SourceLanguage};

/// A laptop is not the judge, so a run is stopped only at this many times the judge's time.
const TIME_MARGIN: f64 = 1.5;
/// Memory differs far less between machines than time does.
const MEMORY_MARGIN: f64 = 1.1;
/// A Java machine holds on to garbage for as long as it has room, so its use says less.
const JAVA_MEMORY_MARGIN: f64 = 2.0;

/// The time and the memory that a puzzle's judge allows in each language.
#[derive(Clone, Copy, Debug)]
pub struct Judge {
    native: Allowance,
    java: Allowance,
    python: Allowance,
}

/// What a judge allows one program.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Allowance {
    /// For one input.
    pub seconds: u32,
    /// At any one time.
    pub megabytes: u32,
}

impl Judge {
    /// Codetree's rejections give its memory limits. Its others are not known, and are taken from Baekjoon.
    pub const CODETREE: Self = Self::baekjoon(1, 512).with_megabytes(176, 288);

    /// These limits for C and C++, with the extra that Baekjoon gives Java and Python.
    pub const fn baekjoon(seconds: u32, megabytes: u32) -> Self {
        Self {
            native: Allowance { seconds, megabytes },
            java: Allowance { seconds: 2 * seconds + 1, megabytes: 2 * megabytes + 16 },
            python: Allowance { seconds: 3 * seconds + 2, megabytes: 2 * megabytes + 32 },
        }
    }

    /// The same, with other memory limits for Java and Python.
    #[must_use]
    pub const fn with_megabytes(mut self, java: u32, python: u32) -> Self {
        (self.java.megabytes, self.python.megabytes) = (java, python);
        self
    }

    /// A program in an unknown language is taken for a compiled one.
    #[doc(hidden)]
    pub fn allowance(self, language: Option<SourceLanguage>) -> Allowance {
        match language {
            Some(SourceLanguage::Java) => self.java,
            Some(SourceLanguage::Python) => self.python,
            _ => self.native,
        }
    }
}

impl Allowance {
    /// When to stop a run: at this allowance, with the margins.
    pub fn limits(self, language: Option<SourceLanguage>) -> Limits {
        let is_java = language == Some(SourceLanguage::Java);
        let margin = if is_java { JAVA_MEMORY_MARGIN } else { MEMORY_MARGIN };
        Limits {
            time: Duration::from_secs(self.seconds.into()).mul_f64(TIME_MARGIN),
            memory: ((f64::from(self.megabytes) * margin) as u64) << 20,
        }
    }
}
