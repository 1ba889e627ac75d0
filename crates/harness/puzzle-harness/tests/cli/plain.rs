//! A plain puzzle's binary.

use std::fs;

use serde_json::Value;

use super::{UNRULY, run_binary, text};

const PLAIN: &str = env!("CARGO_BIN_EXE_toy-plain-puzzle");
const CHANCE: &str = env!("CARGO_BIN_EXE_toy-chance-puzzle");
const DIVISOR: &str = env!("CARGO_BIN_EXE_toy-divisor-puzzle");

fn run(args: &[&str], input: &str) -> (i32, String, String) {
    run_binary(PLAIN, args, input)
}

#[test]
fn any_text_is_solved_however_it_was_saved() {
    assert_eq!(run(&[], "\u{feff}2\r\n#.\r\n a b"), (0, " a b\n#.\n".into(), String::new()));
}

#[test]
fn an_error_or_a_panic_of_the_solver_is_reported() {
    for (input, message) in [("x", "standard input: invalid digit"), ("5\na", "it panicked")] {
        let (status, stdout, stderr) = run(&[], input);
        assert!(status == 2 && stdout.is_empty() && stderr.contains(message), "{stderr}");
    }
}

#[test]
fn one_panic_does_not_stop_a_folder() {
    let dir = tempfile::tempdir().unwrap();
    for (name, text) in [("a.in", "5\n"), ("a.out", ""), ("b.in", "2\nx\ny\n"), ("b.out", "y\nx\n")]
    {
        fs::write(dir.path().join(name), text).unwrap();
    }
    let (status, report, _) = run(&["test", text(dir.path())], "");
    assert!(status == 1 && report.ends_with("1 passed, 1 failed\n"), "{report}");
}

#[test]
fn gen_follows_the_seed_and_the_size() {
    let inputs = |seed| run(&["gen", "--size=9", "--count=2", seed], "").1;
    assert_eq!(inputs("--seed=1").lines().count(), 20);
    assert_eq!(inputs("--seed=1"), inputs("--seed=1"));
    assert_ne!(inputs("--seed=1"), inputs("--seed=2"));
}

#[test]
fn check_finds_the_smallest_size_that_fails_and_then_takes_the_puzzles_smaller_inputs() {
    let args = ["check", "--json", "--budget=6000", "--timeout=600", "--", UNRULY, "echoes"];
    let (status, report, _) = run(&args, "");
    let report: Value = serde_json::from_str(&report).unwrap();
    assert_eq!((status, report["verdict"].as_str()), (1, Some("wrong-answer")));
    let input = report["input"].as_str().unwrap();
    assert!(["2\na\nb\n", "2\nb\na\n"].contains(&input), "{input}");
    assert_eq!(run(&[], input).1.trim_end(), report["expected"]);
}

/// What `check` of `puzzle` makes of a program with this `habit`, on inputs up to `size`.
fn check(puzzle: &str, size: &str, habit: &[&str]) -> (i32, String, String) {
    let args = ["check", "--size", size, "--budget=6000", "--timeout=600", "--", UNRULY];
    run_binary(puzzle, &[&args, habit].concat(), "")
}

/// What `test` of `puzzle` makes of one pair, with these `arguments` after its folder.
fn test(puzzle: &str, [input, output]: [&str; 2], arguments: &[&str]) -> (i32, String) {
    let dir = tempfile::tempdir().unwrap();
    fs::write(dir.path().join("a.in"), input).unwrap();
    fs::write(dir.path().join("a.out"), output).unwrap();
    let (status, report, _) =
        run_binary(puzzle, &[&["test", text(dir.path())], arguments].concat(), "");
    (status, report)
}

#[test]
fn test_and_check_allow_a_puzzles_tolerance_and_no_more() {
    assert_eq!(test(CHANCE, ["4", "0.0625000000"], &[]).0, 0);
    assert_eq!(test(CHANCE, ["4", "0.0626"], &[]).0, 1);
    for (digits, status) in [("10", 0), ("3", 1)] {
        assert_eq!(test(CHANCE, ["4", "0.0625"], &["--", UNRULY, "tosses", digits]).0, status);
        assert_eq!(check(CHANCE, "8", &["tosses", digits]).0, status);
    }
}

#[test]
fn test_and_check_ask_a_puzzles_own_judge() {
    assert_eq!(test(DIVISOR, ["6", "3"], &[]).0, 0);
    assert_eq!(test(DIVISOR, ["6", "2"], &["--", UNRULY, "repeats"]).0, 0);
    assert_eq!(check(DIVISOR, "8", &["repeats"]).0, 0);

    let (status, report) = test(DIVISOR, ["6", "2"], &["--", UNRULY, "says", "4"]);
    assert!(status == 1 && report.contains("4 will not do for 6"), "{report}");
    let (status, report, _) = check(DIVISOR, "8", &["says", "3"]);
    assert!(status == 1 && report.contains("3 will not do for"), "{report}");
}

#[test]
fn a_judge_that_refuses_the_solver_accuses_no_program() {
    let (status, _, error) = check(DIVISOR, "9", &["repeats"]);
    assert!(status == 2 && error.contains("1 will not do for 1"), "{error}");
}
