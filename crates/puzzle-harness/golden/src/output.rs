//! What a program prints: how it is written, read and compared.

use std::fmt::{Display, Write};
use std::time::Duration;

use puzzle_text::{decode_lossy, visible};
use puzzle_words::say;
use similar::{ChangeTag, TextDiff};
use solution_runner::{Run, STDERR_TAIL};

/// Each answer on a line of its own, after `#1 `, `#2 ` and so on if `numbered`.
pub fn answer_lines(answers: &[impl Display], numbered: bool) -> String {
    let mut lines = String::new();
    for (answer, number) in answers.iter().zip(1..) {
        let _ = if numbered {
            writeln!(lines, "#{number} {answer}")
        } else {
            writeln!(lines, "{answer}")
        };
    }
    lines
}

/// `text` without the `#1 `, `#2 ` and so on before its answers.
pub fn without_case_numbers(text: &str) -> String {
    let mut next = 1;
    let bare = text.split_inclusive('\n').map(|line| {
        let rest = line.trim_start().strip_prefix(&format!("#{next}"));
        let rest = rest.filter(|rest| rest.starts_with(char::is_whitespace));
        next += usize::from(rest.is_some());
        rest.map_or(line, str::trim_start)
    });
    bare.collect()
}

/// The one comparison of `test` and `check`. Line ends, blank lines around the output and spaces
/// at the end of a line don't matter. Nor does indentation, unless the expected output has some.
///
/// # Errors
///
/// With the lines that differ.
pub fn compare(expected: &str, actual: &str) -> Result<(), String> {
    const MOST_LINES: usize = 20;
    let [expected, actual] =
        [expected, actual].map(|text| text.trim_ascii_end().replace("\r\n", "\n"));
    let is_picture = expected.lines().any(|line| line.trim_ascii() != line.trim_ascii_end());
    let trim = if is_picture { str::trim_ascii_end } else { str::trim_ascii };
    let [expected, actual] = [&expected, &actual].map(|text| {
        let lines = text.split_terminator(['\n', '\r']).map(trim);
        lines.skip_while(|line| line.is_empty()).collect::<Vec<_>>()
    });
    if expected == actual {
        return Ok(());
    }
    let diff =
        TextDiff::configure().timeout(Duration::from_secs(1)).diff_slices(&expected, &actual);
    let mut changes = diff.iter_all_changes().filter(|change| change.tag() != ChangeTag::Equal);
    let mut report = say!("test-wrong-output");
    for change in changes.by_ref().take(MOST_LINES) {
        let line = change.old_index().or(change.new_index()).unwrap_or_default() + 1;
        let (sign, text) = (change.tag().to_string(), visible(change.value(), 100));
        let _ = write!(report, "\n{}", say!("test-differing-line", sign, line, text));
    }
    if changes.next().is_some() {
        report += "\n...";
    }
    Err(report)
}

/// Standard output as text, without the warnings that Java itself prints there when several of
/// its machines start at once, such as `[0.001s][warning][perf,memops] Cannot use file ...`.
pub fn printed(run: &Run) -> String {
    let is_java_warning = |line: &str| line.starts_with('[') && line.contains("s][warning][");
    decode_lossy(&run.stdout).split_inclusive('\n').filter(|line| !is_java_warning(line)).collect()
}

/// The last `most` lines of a program's output, safe for a terminal.
pub fn tail(output: &[u8], most: usize) -> Vec<String> {
    let text = decode_lossy(whole_lines_at_end(output));
    let lines = text.trim_end().lines().rev().take(most);
    let mut lines: Vec<_> = lines.map(|line| visible(&line.replace('\t', "    "), 160)).collect();
    lines.reverse();
    lines
}

/// As much of the end of `output` as is kept. Half a letter at its start would spoil the rest.
fn whole_lines_at_end(output: &[u8]) -> &[u8] {
    let Some(cut) = output.len().checked_sub(STDERR_TAIL) else { return output };
    let end = output[cut..].trim_ascii_end();
    end.iter().position(|&byte| byte == b'\n').map_or(end, |line_end| &end[line_end + 1..])
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn space_around_an_answer_is_free_but_a_picture_keeps_its_shape() {
        for actual in ["1 2\n3", "\n \r\n 1 2 \r\n\t3\r\n\r\n", "1 2\r3"] {
            assert_eq!(compare("1 2\n3\n", actual), Ok(()), "{actual:?}");
        }
        for actual in ["1 2 3", "1  2\n3", "1 2\n\n3", "1 2", ""] {
            assert!(compare("1 2\n3\n", actual).is_err(), "{actual:?}");
        }
        assert_eq!(compare(" *\n***", "\n * \n***"), Ok(()));
        assert!(compare(" *\n***", "*\n***").is_err());
    }

    #[test]
    fn a_long_output_keeps_its_korean_wherever_it_is_cut() {
        for extra in ["", ".", ".."] {
            let output = "디버그출력\n".repeat(1000) + extra;
            assert_eq!(tail(output.as_bytes(), 2)[0], "디버그출력");
        }
    }

    #[test]
    fn only_case_numbers_in_their_order_are_dropped() {
        assert_eq!(without_case_numbers("#1 9\n#2\n1 2\n#3 7"), "9\n1 2\n7");
        assert_eq!(without_case_numbers("#1 9\n#1 8\n#27"), "9\n#1 8\n#27");
    }
}
