//! `turret-destruction trace`. The replay page is tested in a browser, in `browser-tests`.

use serde_json::{Value, json};

use super::{CASE, assert_refused, run};

/// Ties, lasers across an edge, breaks and bombs, until one turret is left.
const EVENTFUL: &str = "4 5 9\n5 0 0 9 30\n0 0 0 30 0\n0 0 5 0 0\n0 0 0 0 0\n";

#[test]
fn text() {
    insta::assert_snapshot!(run(&["trace"], EVENTFUL).1);
}

#[test]
fn json() {
    let trace: Value = serde_json::from_str(&run(&["trace", "--format=json"], CASE).1).unwrap();
    assert_eq!([&trace["version"], &trace["answer"]], [1, 12]);
    assert_eq!(trace["turns"][1]["weapon"], "bomb");
    let first = json!({
        "turn": 1,
        "attacker": [1, 1],
        "target": [2, 2],
        "power": 11,
        "weapon": "laser",
        "path": [[1, 1], [1, 2], [2, 2]],
        "splash": [],
        "hits": [
            { "at": [2, 2], "damage": 11, "broke": false },
            { "at": [1, 2], "damage": 5, "broke": false },
        ],
        "board": [[11, 4, 0, 0], [0, 9, 0, 0], [0, 0, 0, 16], [0, 0, 0, 0]],
    });
    assert_eq!(trace["turns"][0], first);
}

#[test]
fn turns_and_cases_are_picked() {
    let headings = |turns| {
        let text = run(&["trace", "--case=2", "--turns", turns], &format!("{CASE}{EVENTFUL}")).1;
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
fn a_long_game_makes_a_small_page_and_a_huge_one_is_refused() {
    let game = |side: u32, turns| {
        let powers = (0..side * side).map(|cell| format!(" {}", 900_000 + cell * cell % 9973));
        format!("{side} {side} {turns}{}", powers.collect::<String>())
    };
    let judge_sized = format!("10 10 1000 1{}", " 5000".repeat(99));
    assert!(run(&["trace", "--format=html"], &judge_sized).1.len() < 2_000_000);
    assert_refused(&["trace", "--format=html"], &game(100, 9999), "such as `--turns 1..");
}
