//! What a program prints: how it is read and shown.

use puzzle_text::{decode_lossy, visible};
use solution_runner::{Run, STDERR_TAIL};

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
