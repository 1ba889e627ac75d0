//! How a program expects its input, and where in its output the answer is.

/// The default is a judge's usual way: one case in, and the answer out.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub(super) struct Protocol {
    /// It reads a count of cases first, and may print `#1 ` before an answer.
    pub(super) counted: bool,
    /// If it prints more numbers than the answer, the answer is the first of them and not the last.
    pub(super) answers_first: bool,
}

impl Protocol {
    /// What to send for one case.
    pub(super) fn send(self, case: &str) -> String {
        if self.counted { format!("1\n{case}") } else { case.into() }
    }

    pub(super) fn answer(self, output: &str) -> Option<i64> {
        let mut numbers = numbers(output);
        if self.answers_first { numbers.next() } else { numbers.last() }
    }
}

/// The whole numbers in a text, also where they touch a word. `17.0` is one; `17.5` and the case
/// number `#1` are not.
pub(super) fn numbers(text: &str) -> impl Iterator<Item = i64> {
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
