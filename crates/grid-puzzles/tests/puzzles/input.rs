//! Input that is no header and grid, and what each puzzle or its judge forbids in it.

use serde_json::Value;

/// One knight, who steps right onto nothing, and pushes another onto a trap. The answer is 1.
const CASE: &str = "3 2 1\n0 0 1\n0 0 0\n0 0 0\n1 1 1 1 5\n1 2 1 1 5\n1 1\n";

fn run(args: &[&str], input: impl Into<Vec<u8>>) -> (i32, String, String) {
    run_puzzle("royal-knight-duel", args, input)
}

fn run_puzzle(puzzle: &str, args: &[&str], input: impl Into<Vec<u8>>) -> (i32, String, String) {
    crate::run(&[&[puzzle], args].concat(), input)
}

#[track_caller]
fn assert_refused(input: &str, says: &[&str]) {
    let (status, answers, error) = run(&[], input);
    assert!(status == 2 && answers.is_empty(), "{status} {answers}");
    assert!(says.iter().all(|words| error.contains(words)), "{error}");
}

#[test]
fn a_case_is_read_as_people_save_and_paste_it() {
    let utf_16 = format!("\u{feff}{CASE}").encode_utf16().flat_map(u16::to_le_bytes).collect();
    let forms: [Vec<u8>; 5] = [
        CASE.replace('\n', " \r\n").into(),
        CASE.replace('\n', " ").into(),
        CASE.replace(' ', "\u{a0}").into(),
        format!("예제 입력 1\n{CASE}예제 출력 1\n1\n").into(),
        utf_16,
    ];
    for form in forms {
        assert_eq!(run(&[], form), (0, "1\n".into(), String::new()));
    }
}

#[test]
fn several_cases_get_an_answer_each() {
    assert_eq!(run(&[], CASE.repeat(2)).1, "1\n1\n");
    assert_eq!(run(&[], format!("2\n{CASE}{CASE}")).1, "#1 1\n#2 1\n");
}

#[test]
fn a_pasted_answer_that_differs_is_pointed_out() {
    let (status, answer, note) = run(&[], format!("{CASE}output: 77\n"));
    assert_eq!((status, &*answer), (0, "1\n"));
    assert!(note.contains("line 8") && note.contains("77"), "{note}");
}

#[test]
fn bad_input_is_refused_with_its_line_field_and_limits() {
    assert_refused(&CASE.replace("5\n1 1\n", "5\n1 9\n"), &["line 7", "which way", "0 to 3"]);
    assert_refused(&CASE.replace("0 0 1", "0 O 1"), &["line 2", "O"]);
    assert_refused(&CASE.replace("0 0 1", "0 1"), &["line 2"]);
    assert_refused(&CASE.replace("1 2 1 1 5", "1 1 1 1 5"), &["overlap"]);
}

#[test]
fn numbers_after_a_case_are_never_dropped() {
    assert_refused(&format!("{CASE}2 1\n"), &["line 8"]);
}

#[test]
fn a_generated_case_is_one_that_the_judge_could_set() {
    let (_, case, _) = run(&["gen", "--seed", "7"], "");
    assert_eq!(run(&["--strict"], case).0, 0);
}

#[test]
fn a_trace_has_each_turn_and_the_answer() {
    let trace: Value = serde_json::from_str(&run(&["trace", "--format=json"], CASE).1).unwrap();
    assert_eq!(trace["answer"], 1);
    assert_eq!(trace["turns"].as_array().unwrap().len(), 1);
}

#[test]
fn what_a_puzzle_forbids_is_refused() {
    let ruin = format!("1 10\n{}{}", "1 1 1 1 1\n".repeat(5), "1 ".repeat(10));
    for (puzzle, input, message) in [
        ("maze-runner", "2 1 1\n1 0\n0 0\n1 1\n2 2\n", "has a wall"),
        ("rudolph-rebellion", "3 1 2 1 1\n1 1\n1 2 2\n1 3 3\n", "two Santas have this number"),
        ("rudolph-rebellion", "3 1 1 1 1\n1 1\n1 1 1\n", "starts on this cell"),
        ("magical-forest-exploration", "5 6 1\n6 0\n", "columns 2 to C - 1"),
        ("ancient-ruin-exploration", &ruin, "the wall runs out"),
        ("codetree-mon-bread", "2 1\n1 0\n0 0\n1 1\n", "a camp or another store"),
        ("codetree-mon-bread", "2 2\n1 0\n0 0\n1 2\n2 2\n", "no camp"),
    ] {
        let (status, answers, error) = run_puzzle(puzzle, &[], input);
        assert!(status == 2 && answers.is_empty() && error.contains(message), "{puzzle}: {error}");
    }
}

#[test]
fn what_only_the_judge_forbids_is_refused_if_that_is_asked_for() {
    let maze = format!("4 1 1\n{}1 1\n1 1\n", "0 0 0 0\n".repeat(4));
    let ruin = format!(
        "1 10\n1 1 1 2 3\n{}{}",
        "4 5 6 7 4\n2 3 2 3 2\n".repeat(2),
        "5 6 7 4 1 ".repeat(2)
    );
    for (puzzle, input, message) in [
        ("maze-runner", &*maze, "starts on the exit"),
        ("rudolph-rebellion", "3 1 1 4 1\n1 1\n1 2 2\n", "at most N"),
        ("magical-forest-exploration", "4 6 1\n3 0\n", "must be 5 to 70"),
        ("ancient-ruin-exploration", &ruin, "relic at the start"),
    ] {
        assert_eq!(run_puzzle(puzzle, &[], input).0, 0, "{puzzle}");
        let (status, _, error) = run_puzzle(puzzle, &["--strict"], input);
        assert!(status == 2 && error.contains(message), "{puzzle}: {error}");
    }
}
