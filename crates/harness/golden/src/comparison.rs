//! Whether an output is right. `test`, `check` and the golden tests all ask here.

use std::error::Error;
use std::fmt::{self, Write};
use std::time::Duration;

use anyhow::Result;
use puzzle_text::visible;
use puzzle_words::say;
use similar::{ChangeTag, TextDiff};

use crate::output::without_case_numbers;
use crate::panics::guarded;

/// A puzzle's own judge. From an input, its expected output and another output, to why that is wrong.
type JudgeOutput = &'static (dyn Fn(&str, &str, &str) -> Result<(), Box<dyn Error>> + Sync);

/// How a puzzle's outputs are compared.
#[derive(Clone, Copy, Default)]
pub enum Comparison {
    /// Line by line. Line ends, blank lines around the output and spaces at the end of a line don't
    /// matter. Nor does indentation, unless the expected output has some.
    #[default]
    Exact,
    /// The same, but a number may be off by this much, or by this share of the expected one.
    Within(f64),
    /// Several outputs may be right, and this knows which.
    Judged(JudgeOutput),
}

/// What a program should print for one input.
#[derive(Clone, Debug, Default)]
pub struct Expected {
    /// The input, which only a puzzle's own judge needs.
    pub input: String,
    /// A right output.
    pub output: String,
    /// Which others are right too.
    pub comparison: Comparison,
}

impl Expected {
    /// `output`, and no other.
    pub fn exactly(output: String) -> Self {
        Self { output, ..Self::default() }
    }

    /// The `output` that a puzzle's own solver gives for `input`.
    ///
    /// # Errors
    ///
    /// If the puzzle's judge refuses it. That judge would accuse a right program.
    pub fn of_solver(input: String, output: String, comparison: Comparison) -> Result<Self> {
        let expected = Self { input, output, comparison };
        expected.compare(&expected.output, false).map_err(anyhow::Error::msg)?;
        Ok(expected)
    }

    /// Whether `actual` is right. With `counted`, `#1 ` may stand before an answer, or not.
    ///
    /// # Errors
    ///
    /// With the lines that differ, or with the reason that the puzzle's judge gives.
    pub fn compare(&self, actual: &str, counted: bool) -> Result<(), String> {
        let [expected, actual] = [&self.output, actual].map(|text| {
            let text = text.trim_ascii_end().trim_start_matches(['\r', '\n']).replace("\r\n", "\n");
            if counted { without_case_numbers(&text) } else { text }
        });
        match self.comparison {
            Comparison::Exact => by_lines(&expected, &actual, |_, _| false),
            Comparison::Within(tolerance) => {
                by_lines(&expected, &actual, |right, given| is_close(right, given, tolerance))
            }
            Comparison::Judged(judge) => {
                const MOST_CHARACTERS: usize = 200;
                let reason = match guarded(|| judge(&self.input, &expected, &actual)) {
                    Ok(Ok(())) => return Ok(()),
                    Ok(Err(reason)) => reason.to_string(),
                    Err(panic) => panic.to_string(),
                };
                Err(say!("test-refused", reason = visible(&reason, MOST_CHARACTERS)))
            }
        }
    }
}

/// Two are the same if they name the same output.
impl PartialEq for Expected {
    fn eq(&self, other: &Self) -> bool {
        self.output == other.output
    }
}

impl Eq for Expected {}

impl fmt::Debug for Comparison {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        match self {
            Self::Exact => f.write_str("Exact"),
            Self::Within(tolerance) => write!(f, "Within({tolerance})"),
            Self::Judged(_) => f.write_str("Judged"),
        }
    }
}

/// A line that `will_do` for the expected one counts as the same.
fn by_lines(
    expected: &str,
    actual: &str,
    will_do: impl Fn(&str, &str) -> bool,
) -> Result<(), String> {
    let is_picture = expected.lines().any(|line| line.trim_ascii() != line.trim_ascii_end());
    let trim = if is_picture { str::trim_ascii_end } else { str::trim_ascii };
    let [expected, mut actual] = [expected, actual].map(|text| {
        let lines = text.split_terminator(['\n', '\r']).map(trim);
        lines.skip_while(|line| line.is_empty()).collect::<Vec<_>>()
    });
    for (given, right) in actual.iter_mut().zip(&expected) {
        if will_do(right, given) {
            *given = right;
        }
    }
    if expected == actual { Ok(()) } else { Err(differences(&expected, &actual)) }
}

/// Whether two lines have the same words, but for numbers that are within `tolerance`.
fn is_close(right: &str, given: &str, tolerance: f64) -> bool {
    /// Neither the numbers nor the tolerance are exact in binary, and 0.4 is within 0.1 of 0.3.
    const ROUNDING: f64 = 4.0 * f64::EPSILON;
    let number = |word: &str| word.parse().ok().filter(|number: &f64| number.is_finite());
    let are_close = |(right, given): (f64, f64)| {
        (right - given).abs() <= (tolerance + ROUNDING) * right.abs().max(1.0)
    };
    let (right, given) = (right.split_ascii_whitespace(), given.split_ascii_whitespace());
    right.clone().count() == given.clone().count()
        && right.zip(given).all(|(a, b)| a == b || number(a).zip(number(b)).is_some_and(are_close))
}

fn differences(expected: &[&str], actual: &[&str]) -> String {
    const MOST_LINES: usize = 20;
    let diff = TextDiff::configure().timeout(Duration::from_secs(1)).diff_slices(expected, actual);
    let mut changes = diff.iter_all_changes().filter(|change| change.tag() != ChangeTag::Equal);
    let mut report = say!("test-wrong-output");
    for change in changes.by_ref().take(MOST_LINES) {
        let line = change.old_index().or(change.new_index()).unwrap_or_default() + 1;
        let sign = change.tag().to_string();
        let text = visible(change.value(), 100);
        let _ = write!(report, "\n{}", say!("test-differing-line", sign, line, text));
    }
    if changes.next().is_some() {
        report += "\n...";
    }
    report
}

#[cfg(test)]
mod tests {
    use super::{Comparison, Expected};

    fn compare(comparison: Comparison, output: &str, actual: &str) -> Result<(), String> {
        Expected { input: "6".into(), output: output.into(), comparison }.compare(actual, false)
    }

    #[test]
    fn space_around_an_answer_is_free_but_a_picture_keeps_its_shape() {
        let is_right = |expected, actual| compare(Comparison::Exact, expected, actual).is_ok();
        for actual in ["1 2\n3", "\n \r\n 1 2 \r\n\t3\r\n\r\n", "1 2\r3"] {
            assert!(is_right("1 2\n3\n", actual), "{actual:?}");
        }
        for actual in ["1 2 3", "1  2\n3", "1 2\n\n3", "1 2", "1 2\n3.0", ""] {
            assert!(!is_right("1 2\n3\n", actual), "{actual:?}");
        }
        assert!(is_right(" *\n***", "\n * \n***"));
        assert!(!is_right(" *\n***", "*\n***"));
    }

    #[test]
    fn a_tolerance_is_absolute_below_one_and_relative_above() {
        let is_right = |right, given| compare(Comparison::Within(1e-3), right, given).is_ok();
        for (right, given) in
            [("0.0625", "0.0625000000"), ("0", "-1e-3"), ("0.3", "0.301"), ("p 2000", "p 2001.9")]
        {
            assert!(is_right(right, given), "{given} for {right}");
        }
        for given in ["p 2002.1", "q 2000", "p", "p 2000 0", "p nan", "p inf", "p\n2000"] {
            assert!(!is_right("p 2000", given), "{given}");
        }
        assert!(!is_right("0", "0.0011"));
    }

    #[test]
    fn only_the_lines_beyond_a_tolerance_are_shown() {
        let why = compare(Comparison::Within(0.1), "1\n2", "1.05\n3").unwrap_err();
        assert!(why.contains("+ line 2") && !why.contains("line 1"), "{why}");
    }

    #[test]
    fn a_judge_decides_alone_and_gives_its_reason() {
        let any_divisor = Comparison::Judged(&|input, _, actual| {
            let (number, divisor): (u32, u32) = (input.parse()?, actual.parse()?);
            if number % divisor == 0 { Ok(()) } else { Err("it leaves\x1b a rest".into()) }
        });
        assert_eq!(compare(any_divisor, "2", "\r\n3\r\n"), Ok(()));
        for (actual, reason) in [("4", "it leaves\\u{1b} a rest"), ("0", "it panicked")] {
            let why = compare(any_divisor, actual, actual).unwrap_err();
            assert!(why.contains(reason), "{why}");
        }
    }
}
