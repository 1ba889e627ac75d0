//! What a crash said, without its stack and without what the program had printed before.

use puzzle_golden::output::tail;

/// How Java, GCC's library and Clang's begin to tell of an exception that nothing caught.
const OPENINGS: [&str; 3] = ["Exception in thread ", "terminate called", "libc++abi: terminating"];
/// How a line of Python's stack begins, and one of Java's.
const PYTHON_FRAME: &str = "  File \"";
const JAVA_FRAME: &str = "    at ";
/// C++ gives the exception's name, and then its words.
const MOST_LINES: usize = 2;

/// The message in the `stderr` of a crash. Nothing if there is none in a known form, as after a signal.
pub(crate) fn last_words(stderr: &[u8]) -> Vec<String> {
    let lines = tail(stderr, usize::MAX);
    let opens = |line: &String| OPENINGS.iter().any(|opening| line.starts_with(opening));
    let after_traceback = || {
        let last_frame = lines.iter().rposition(|line| line.starts_with(PYTHON_FRAME))?;
        (last_frame..lines.len()).find(|&index| !lines[index].starts_with(' '))
    };
    let start = lines.iter().rposition(opens).or_else(after_traceback).unwrap_or(lines.len());
    let message = lines.into_iter().skip(start).take(MOST_LINES);
    message.take_while(|line| !line.starts_with(JAVA_FRAME)).collect()
}

#[cfg(test)]
mod tests {
    use super::last_words;

    #[test]
    fn the_message_is_found_among_frames_and_debug_prints() {
        let java = "Exception in thread \"main\" Oops\n".to_owned() + &"\tat A.f(A:1)\n".repeat(30);
        let python = "read 0\nTraceback:\n  File \"a.py\", line 1\n    f()\nValueError: no\nway\n";
        let cpp = "read 0\nterminate called after throwing\n  what():  no\n";
        assert_eq!(last_words(java.as_bytes()), ["Exception in thread \"main\" Oops"]);
        assert_eq!(last_words(python.as_bytes()), ["ValueError: no", "way"]);
        assert_eq!(
            last_words(cpp.as_bytes()),
            ["terminate called after throwing", "  what():  no"]
        );
        assert!(last_words(b"read 0\n").is_empty());
    }
}
