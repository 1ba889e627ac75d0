//! `PUZZLE trace`. The replay page is tested in a browser, in `tools/browser-tests`.

use serde_json::{Value, json};

use super::{CASE, assert_refused, run};

#[test]
fn json_has_a_version_and_numbers_its_turns() {
    let trace: Value = serde_json::from_str(&run(&["trace", "--format=json"], CASE).1).unwrap();
    assert_eq!([&trace["version"], &trace["answer"], &trace["turns"][1]["turn"]], [1, 12, 2]);
    assert_eq!(trace["turns"][1]["board"][0], json!([3, 4, 0, 0]));
}

#[test]
fn cases_beyond_a_count_are_not_dropped_in_silence() {
    let (status, _, stderr) = run(&["trace"], &format!("1\n{CASE}{CASE}"));
    assert!(status == 0 && stderr.starts_with("note: standard input: "), "{stderr}");
    let (_, _, stderr) = run(&["trace", "--lang=ko"], &format!("1\n{CASE}{CASE}"));
    assert!(stderr.starts_with("참고: 표준 입력: "), "{stderr}");
}

#[test]
fn turns_and_cases_are_picked() {
    let headings = |turns| {
        let text = run(&["trace", "--case=2", "--turns", turns], &format!("{CASE}2 2 9 1 2 3 4")).1;
        text.lines().filter_map(|line| line.strip_prefix("Turn ")).collect::<String>()
    };
    assert_eq!(["2..3", "..2", "2"].map(headings), ["23", "12", "2"]);
    assert_refused(&["trace"], &CASE.repeat(2), "has 2 cases; pick one with `--case N`");
    assert_refused(&["trace", "--case=0"], CASE, "from 1 to 1");
    assert_refused(&["trace", "--turns=3.."], CASE, "which lasts 2 turns");
    for turns in ["0..2", "2..1", "x", ""] {
        assert_refused(&["trace", "--turns", turns], CASE, "expected turns such as 3..7");
    }
}

#[test]
fn a_huge_page_is_refused() {
    let game = |side: u32, turns| {
        let powers = (0..side * side).map(|cell| format!(" {}", 100_000 + cell * cell % 9973));
        format!("{side} {side} {turns}{}", powers.collect::<String>())
    };
    assert_refused(&["trace", "--format=html"], &game(100, 9999), "such as `--turns 1..");
}

#[test]
fn an_excerpt_says_where_it_stands() {
    let two_cases = format!("{CASE}2 2 9 1 2 3 4");
    let head = |args: &[&str]| {
        let text = run(&[&["trace", "--case=2"], args].concat(), &two_cases).1;
        text.lines().take_while(|line| !line.contains("1.")).collect::<Vec<_>>().join("|")
    };
    assert_eq!(head(&["--turns=3..7"]), "Case 2 of 2|Turns 3 to 7 of 9");
    assert_eq!(head(&["--turns=3..70"]), "Case 2 of 2|Turns 3 to 9 of 9");
    assert_eq!(head(&["--turns=9.."]), "Case 2 of 2|Only turn 9 of 9");
    assert_eq!(head(&[]), "Case 2 of 2");
    assert!(run(&["trace"], CASE).1.starts_with("Cells are (row, column), counted from 1.\n"));
    let korean = head(&["--turns=3..7", "--lang=ko"]);
    assert!(korean.starts_with("테스트 케이스 2개 중 2번째|전체 9턴 중 3~7턴|"), "{korean}");
}
