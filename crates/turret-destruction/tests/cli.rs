//! What is this puzzle's own in the binary. The shared command line is tested in `puzzle-harness`.

use serde_json::{Value, json};

/// A case whose answer is 12.
const CASE: &str = "4 4 2\n3 9 0 0\n0 20 0 0\n0 0 0 15\n0 0 0 0\n";

/// The exit status, standard output and standard error of one run.
fn run(args: &[&str], input: &str) -> (i32, String, String) {
    let mut command = assert_cmd::Command::new(env!("CARGO_BIN_EXE_turret-destruction"));
    let output = command.arg("--lang=en").args(args).write_stdin(input).output().unwrap();
    let text = |bytes| String::from_utf8(bytes).unwrap();
    (output.status.code().unwrap(), text(output.stdout), text(output.stderr))
}

/// Ties, lasers across an edge, breaks and bombs, until one turret is left.
const EVENTFUL: &str = "4 5 9\n5 0 0 9 30\n0 0 0 30 0\n0 0 5 0 0\n0 0 0 0 0\n";

#[test]
fn text() {
    insta::assert_snapshot!(run(&["trace"], EVENTFUL).1);
}

#[test]
fn text_in_korean() {
    insta::assert_snapshot!(run(&["trace", "--lang=ko"], EVENTFUL).1);
}

#[test]
fn json_is_the_same_in_every_language() {
    let json = |lang| run(&["trace", "--format=json", lang], EVENTFUL);
    assert_eq!(json("--lang=ko"), json("--lang=en"));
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
        "pieces": [],
        "tallies": {},
        "situations": ["laser-fired", "laser-passes-turrets", "turret-repaired"],
    });
    assert_eq!(trace["turns"][0], first);
}

/// The tuned solver gets to that turn, and the rules to the same one of a whole trace.
#[test]
fn a_turn_alone_is_as_in_the_whole_game() {
    let trace = |args: &[&str]| -> Value {
        let args = [&["trace", "--format=json"], args].concat();
        serde_json::from_str(&run(&args, EVENTFUL).1).unwrap()
    };
    let whole = trace(&[]);
    let turns = whole["turns"].as_array().unwrap();
    assert!(turns.len() > 2);
    for turn in turns {
        let alone = trace(&["--turns", &turn["turn"].to_string()]);
        assert_eq!((&alone["turns"], &alone["answer"]), (&json!([turn]), &whole["answer"]));
    }
}

#[test]
fn a_game_beyond_the_judges_limits_is_counted_to_its_end() {
    let case = format!("100 100 3000{}", " 900000 1000000".repeat(5000));
    assert!(run(&["trace", "--turns=2"], &case).1.starts_with("Only turn 2 of 3000\n"));
}

#[test]
fn the_longest_game_makes_a_small_page() {
    let case = format!("10 10 1000 1{}", " 5000".repeat(99));
    let (status, page, _) = run(&["trace", "--format=html"], &case);
    assert!(status == 0 && page.len() < 2_000_000);
}

#[test]
fn the_example_in_the_help_is_solved() {
    let help = run(&["--help"], "").1;
    let example = help.split("Example:").nth(1).unwrap().split("Exit").next().unwrap();
    assert_eq!(run(&[], example).1, "12\n");
}

#[test]
fn what_the_puzzle_or_the_judge_forbids_is_refused() {
    let lone = format!("4 4 1\n1 0 0 0\n{}", "0 0 0 0\n".repeat(3));
    for (args, input, message) in [
        (&[][..], "3 3 1 0 0 0 0 0 0 0 0 0", "at least one living turret"),
        (&["--strict"], &CASE.replace("20", "5001"), "is broken) must be 0 to 5000"),
        (&["--strict"], &lone, "at least two"),
    ] {
        let (status, _, stderr) = run(args, input);
        assert!(status == 2 && stderr.contains(message), "{stderr}");
    }
}

#[test]
fn generated_inputs_are_legal_and_test_their_rule() {
    let cases = run(&["gen", "--count=50", "--seed=3"], "").1;
    assert_eq!(run(&["--strict"], &cases).1.lines().count(), 50);
    let bomb = run(&["gen", "--rule=bomb-wrap"], "").1;
    assert!(run(&["trace"], &bomb).1.contains("Bomb"));
}
