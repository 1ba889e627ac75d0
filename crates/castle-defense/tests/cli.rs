//! What is this puzzle's own in the binary. The shared command line is tested with
//! `turret-destruction`.

use assert_cmd::Command;
use serde_json::{Value, json};

/// A tie, a shared target and an escape.
const CASE: &str = "3 5 2\n1 0 1 0 1\n1 1 1 1 1\n0 1 0 0 0\n";

fn run(args: &[&str], input: &str) -> Result<String, String> {
    let mut command = Command::new(env!("CARGO_BIN_EXE_castle-defense"));
    let output = command.arg("--lang=en").args(args).write_stdin(input).output().unwrap();
    let text = |bytes| String::from_utf8(bytes).unwrap();
    match output.status.code() {
        Some(0) => Ok(text(output.stdout)),
        Some(2) if output.stdout.is_empty() => Err(text(output.stderr)),
        _ => panic!("{output:?}"),
    }
}

#[test]
fn text_of_the_best_placement() {
    insta::assert_snapshot!(run(&["trace"], CASE).unwrap());
}

#[test]
fn text_of_a_given_placement() {
    insta::assert_snapshot!(run(&["trace", "--archers", "3,1,2"], CASE).unwrap());
}

#[test]
fn text_in_korean() {
    insta::assert_snapshot!(run(&["trace", "--archers=3,1,2", "--lang=ko"], CASE).unwrap());
}

#[test]
fn json_is_the_same_in_every_language() {
    let json = |lang| run(&["trace", "--format=json", lang], CASE).unwrap();
    assert_eq!(json("--lang=ko"), json("--lang=en"));
}

#[test]
fn json() {
    let trace = run(&["trace", "--format=json", "--archers=1,2,3"], CASE).unwrap();
    let trace: Value = serde_json::from_str(&trace).unwrap();
    assert_eq!(trace["archers"], json!([1, 2, 3]));
    assert_eq!([&trace["version"], &trace["answer"], &trace["best_answer"]], [1, 6, 8]);
    assert_eq!([0, 1, 2].map(|turn| &trace["turns"][turn]["kills"]), [2, 3, 1]);
    assert_eq!(
        trace["turns"][0]["board"],
        json!([[0, 0, 0, 0, 0], [1, 0, 1, 0, 1], [0, 1, 1, 1, 1]])
    );
}

#[test]
fn a_bad_placement_is_refused() {
    for archers in ["1,2", "1,2,3,4", "0,1,2", "1,2,6", "1,1,2", "a,b,c"] {
        let error = run(&["trace", "--archers", archers], CASE).unwrap_err();
        assert!(error.contains("bad value for --archers"), "{error}");
    }
}

#[test]
fn inputs_beyond_the_judge_are_solved_unless_strict() {
    let case = "2 4 99999999999\n1 1 1 1\n0 1 1 0\n";
    assert_eq!(run(&[], case).unwrap(), run(&[], &case.replace("99999999999", "6")).unwrap());
    assert!(run(&["--strict"], case).unwrap_err().contains("N (rows) must be 3 to 15"));
    assert!(run(&[], "151 3 1").unwrap_err().contains("N (rows) must be 1 to 150"));
}

#[test]
fn generated_inputs_are_legal() {
    let cases = run(&["gen", "--count=50"], "").unwrap();
    assert_eq!(run(&["--strict"], &cases).unwrap().lines().count(), 50);
}
