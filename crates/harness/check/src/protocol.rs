//! How a program expects its input, and where in its output the answer is.

use crate::answer::{Answer, Form, are_numbers};

/// The default is a judge's usual way: one case in, and the answer out.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub(crate) struct Protocol {
    /// It reads a count of cases first, and may print `#1 ` before an answer.
    pub(crate) counted: bool,
    /// If it prints more numbers than the answer, the answer is the first of them and not the last.
    pub(crate) answers_first: bool,
}

impl Protocol {
    /// What to send for one case.
    pub(crate) fn send(self, case: &str) -> String {
        if self.counted { format!("1\n{case}") } else { case.into() }
    }

    /// The numbers in `output` that stand for the `expected` ones, with a space between each two.
    pub(crate) fn answer(self, output: &str, expected: &Answer) -> Option<String> {
        let count = self.length(output, expected)?;
        let numbers: Vec<_> = numbers(output).collect();
        let spare = numbers.len().checked_sub(count)?;
        let answer = numbers.iter().skip(if self.answers_first { 0 } else { spare }).take(count);
        Some(answer.map(i64::to_string).collect::<Vec<_>>().join(" "))
    }

    /// How many numbers the answer in `output` has. Only a series may have more or fewer than expected.
    fn length(self, output: &str, expected: &Answer) -> Option<usize> {
        let Form::Series { per_turn } = expected.form else { return expected.numbers() };
        let width = |text: &str| text.split_whitespace().count();
        let lines: Vec<_> = output.lines().filter(|line| width(line) > 0).collect();
        let widest = per_turn.or(expected.text().lines().map(width).max()).unwrap_or(usize::MAX);
        let is_one_list = lines.len() == 1 || lines.iter().all(|line| width(line) <= widest);
        if are_numbers(output) && is_one_list {
            return Some(width(output));
        }
        // Among debug prints, no number of the answer's own line is left out.
        let own_line = if self.answers_first { lines.first() } else { lines.last() };
        expected.numbers().max(own_line.filter(|line| are_numbers(line)).map(|line| width(line)))
    }
}

/// The whole numbers in a text, also where they touch a word. `17.0` is one; `17.5` and the case
/// number `#1` are not.
pub(crate) fn numbers(text: &str) -> impl Iterator<Item = i64> {
    let words = text.split(|c: char| !c.is_ascii_digit() && !"#-.".contains(c));
    words.filter_map(|word| {
        let word = word.trim_start_matches('.');
        let (whole, fraction) = word.split_once('.').unwrap_or((word, ""));
        whole.parse().ok().filter(|_| fraction.chars().all(|c| c == '0' || c == '.'))
    })
}

#[cfg(test)]
mod tests {
    #[test]
    fn numbers_are_found_among_other_text() {
        let text = "#1 3Press a key . . .\nans=-4, took 0.25 s... 17.0 ---- 8.";
        assert_eq!(super::numbers(text).collect::<Vec<_>>(), [3, -4, 17, 8]);
    }
}
