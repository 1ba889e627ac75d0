//! `PUZZLE [FILE]`

use std::io::Write;
use std::process::{Command, Stdio};

use super::{BINARY, CASE, assert_refused, run};

#[test]
fn only_answers_are_printed_and_in_order() {
    assert_eq!(run(&[], CASE), (0, "12\n".into(), String::new()));
    let cases: String = (1..=999).map(|power| format!("3 3 0 {power} 0 0 0 0 0 0 0 0\n")).collect();
    let answers: String = (1..=999).map(|power| format!("{power}\n")).collect();
    assert_eq!(run(&[], &cases).1, answers);
    assert_eq!(run(&[], &format!("2\n{CASE}{CASE}")).1, "#1 12\n#2 12\n");
}

#[test]
fn an_expected_answer_is_mentioned_only_if_it_differs() {
    for agreeing in
        ["12", "Output 1", "정답: 12\n오답: 7", "expected 12, got 7", &format!("## 2\n{CASE}")]
    {
        assert_eq!(run(&[], &format!("{CASE}{agreeing}")).2, "");
    }
    for claim in ["16", "출력\n16", "// answer: 16", "#1 16", "정답: 16, 내 출력: 12"] {
        let (status, stdout, stderr) = run(&[], &format!("{CASE}{claim}"));
        assert_eq!((status, &*stdout), (0, "12\n"));
        assert!(stderr.contains("expects 16, but the answer is 12"), "{claim}: {stderr}");
    }
}

#[test]
fn bad_input_gives_no_answer_at_all() {
    assert_refused(&[], &format!("{CASE}4 4 1\n1 2 3"), "standard input: line 7: \"1 2 3\" has 3");
    assert_refused(&[], "3 3 1 0 0 0 0 0 0 0 0 0", "nothing to halve");
    assert_refused(&["missing.txt"], "", "cannot read missing.txt");
    assert_refused(&["."], "", "cannot read .");
    assert_refused(
        &[concat!(env!("CARGO_MANIFEST_DIR"), "/Cargo.toml")],
        "",
        "Cargo.toml: found no case",
    );
}

#[test]
fn rules_that_overflow_give_an_error_and_no_answer() {
    for args in [&[][..], &["trace"]] {
        assert_refused(args, "1 2 0\n2000000000 2000000000\n", "overflow");
    }
}

#[test]
fn strict_holds_to_the_judge() {
    assert_eq!(run(&["--strict"], CASE).1, "12\n");
    assert_refused(&["--strict"], &CASE.replace("9", "100"), "A (a number) must be 0 to 99");
    let lone = format!("4 4 1\n1 0 0 0\n{}", "0 0 0 0\n".repeat(3));
    assert_refused(&["--strict"], &lone, "at least two");
}

#[test]
fn help_shows_the_format_and_an_example_that_can_be_solved() {
    let help = run(&["--help"], "").1;
    assert!(help.contains("K        turns: 0 to 9999 (the judge: 1 to 9)"));
    let example = help.split("Example:").nth(1).unwrap().split("Exit").next().unwrap();
    assert_eq!(run(&[], example).1, "12\n");
}

#[test]
fn a_closed_pipe_ends_quietly() {
    for args in [&[][..], &["trace"], &["trace", "--format=json"], &["trace", "--format=html"]] {
        let mut command = Command::new(BINARY);
        command.args(args).stdin(Stdio::piped()).stdout(Stdio::piped()).stderr(Stdio::piped());
        let mut child = command.spawn().unwrap();
        drop(child.stdout.take());
        child.stdin.take().unwrap().write_all(CASE.as_bytes()).unwrap();
        let output = child.wait_with_output().unwrap();
        assert!(output.status.success() && output.stderr.is_empty(), "{output:?}");
    }
}

#[test]
fn the_version_is_the_puzzles_own() {
    assert_eq!(run(&["--version"], "").1, "halving 9.8.7\n");
}

#[test]
fn a_slip_gets_a_suggestion() {
    assert_refused(&["chek", "--", "x"], "", "did you mean `check`?");
    assert_refused(&["Tset", "cases"], "", "did you mean `test`?");
    assert_refused(&["trcae"], "", "did you mean `trace`?");
    assert_refused(&["a.in", "b.in"], "", "expected one FILE");
    assert_refused(&["a.in", "trace"], "", "begin with `trace`");
    assert_refused(&["--strict", "trace"], "", "begin with `trace`");
    assert_refused(&["--json", "check", "a.py"], "", "begin with `check`");
    assert_refused(&["generate"], "", "did you mean `gen`?");
    assert_refused(&["solve", "a.in"], "", "leave out `solve`, as in `halving input.txt`");
    assert_refused(&["test1.txt"], "", "cannot read test1.txt");
    assert_refused(&["--", "python3", "main.py"], "", "begin with `check -- CMD`");
    assert_refused(&["a.in", "--format", "json"], "", "unexpected argument '--format'");
}
