//! `turret-destruction check` and `gen`. Which rule is named is tested in `mistakes.rs`.

use std::fs;

use serde_json::{Value, json};
use tempfile::tempdir;

use super::{assert_refused, run, run_on, text};

/// A check with so much time that a busy machine changes nothing.
const PATIENT: &[&str] = &["check", "--budget=6000", "--timeout=600"];

fn check(flags: &[&str], habit: &[&str]) -> Value {
    let (status, report, _) = run_on(&[PATIENT, &["--json"], flags].concat(), habit);
    assert_eq!(status, 1);
    serde_json::from_str(&report).unwrap()
}

#[test]
fn a_wrong_answer_is_small_legal_and_the_same_for_a_seed() {
    let report = check(&["--seed=7"], &["odd-turns"]);
    assert_eq!([&report["verdict"], &report["actual"]], ["wrong-answer", "-1"]);
    assert_eq!([&report["seed"], &report["version"]], [7, 1]);
    assert_eq!(report["nondeterministic"], false);
    let input = report["input"].as_str().unwrap();
    assert_eq!(run(&["--strict"], input).1.trim(), report["expected"]);
    assert!(input.starts_with("4 4 1\n") && input.matches(" 0").count() >= 9, "{input}");
    assert_eq!(check(&["--seed=7"], &["odd-turns"]), report);
}

#[test]
fn debug_prints_are_bad_output_whether_or_not_the_last_line_is_right() {
    for (habit, is_right) in [("debug", true), ("debug-wrong", false)] {
        let report = check(&[], &[habit]);
        assert_eq!(report["verdict"], "bad-output");
        assert_eq!((&report["last_line_right"], &report["rules"]), (&json!(is_right), &json!([])));
    }
}

#[test]
fn a_crash_shows_the_end_of_standard_error_escaped() {
    let (_, report, _) = run_on(PATIENT, &["crash"]);
    assert!(report.starts_with("crash on this input") && report.len() < 3000, "{report}");
    assert!(report.contains("| \\u{1b}[2Jthe end\n") && report.contains("The correct game"));
}

#[test]
fn a_hang_is_a_timeout() {
    let dir = tempdir().unwrap();
    let flags = ["check", "--budget=6000", "--timeout=0.05"];
    let (_, report, _) = run_on(&flags, &["hang", text(&dir.path().join("lock"))]);
    assert!(
        report.starts_with("timeout") && report.contains("no answer within 50.0ms"),
        "{report}"
    );
}

#[test]
fn a_hang_is_no_pass_even_if_the_budget_ends_before_the_time_limit() {
    let (status, report, _) = run_on(&["check", "--budget=10", "--timeout=600"], &["hang-if-wide"]);
    assert!(status == 1 && report.starts_with("timeout"), "{report}");
}

#[test]
fn different_answers_to_one_input_are_reported() {
    let report = check(&[], &["random"]);
    assert_eq!([&report["nondeterministic"], &report["weak_evidence"]], [true, true]);
}

#[test]
fn numbered_sends_a_count_and_a_pass_claims_no_proof() {
    let (status, report, _) =
        run_on(&["check", "--numbered", "--budget=3", "--timeout=600"], &["right"]);
    assert_eq!(status, 0, "{report}");
    assert!(report.contains("not proof") && report.contains("last-turret"), "{report}");
    assert_eq!(check(&["--numbered"], &["deaf"])["verdict"], "bad-output");
}

#[test]
fn saved_pairs_pass_and_are_never_overwritten() {
    let dir = tempdir().unwrap();
    let mine = dir.path().join("wrong-answer-1.out");
    fs::write(&mine, "mine").unwrap();
    check(&["--save", text(dir.path())], &["deaf"]);
    check(&["--save", text(dir.path())], &["deaf"]);
    assert_eq!(fs::read_to_string(&mine).unwrap(), "mine");
    assert!(run(&["test", text(dir.path())], "").1.ends_with("2 passed, 1 failed\n"));
}

#[test]
fn bad_usage_is_no_verdict() {
    assert_refused(&["check", "--json", "--", "no such program"], "", "cannot start");
    assert_refused(&["check"], "", "CMD");
    assert_refused(&["check", "--budget=NaN", "--", "x"], "", "expected a number of seconds");
    assert_refused(&["gen", "--rule=lasers"], "", "laser-route");
}

#[cfg(unix)]
#[test]
fn ctrl_c_ends_the_programs_children_too() {
    use std::process::{Command, Stdio};

    let dir = tempdir().unwrap();
    let lock = dir.path().join("lock");
    let mut check = Command::new(super::BINARY);
    check.args(PATIENT).args(["--", text(&super::UNRULY), "hang", text(&lock)]);
    let mut check = check.stderr(Stdio::null()).spawn().unwrap();
    assert!(super::soon(|| lock.exists()));
    Command::new("sh").args(["-c", &format!("kill -INT {}", check.id())]).status().unwrap();
    assert_eq!(check.wait().unwrap().code(), Some(130));
    super::assert_released(&lock);
}

#[test]
fn generated_inputs_are_legal_and_follow_the_seed() {
    let cases = run(&["gen", "--count=50", "--seed=3"], "").1;
    assert_eq!(run(&["--strict"], &cases).1.lines().count(), 50);
    assert_eq!(run(&["gen", "--count=50", "--seed=3"], "").1, cases);
    assert_ne!(run(&["gen", "--count=50", "--seed=4"], "").1, cases);
    let bomb = run(&["gen", "--rule=bomb-wrap"], "").1;
    assert!(run(&["trace"], &bomb).1.contains("Bomb"));
}
