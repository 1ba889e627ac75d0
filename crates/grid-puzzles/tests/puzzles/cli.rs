//! The one command. What a puzzle's own binary does is tested with that puzzle.

use crate::run;

/// The binary itself, as the program to check.
const OURS: &str = env!("CARGO_BIN_EXE_grid-puzzles");

#[test]
fn alone_it_lists_the_puzzles_of_the_table_with_their_korean_names() {
    let (status, list, _) = run(&[], "");
    let names: Vec<_> =
        list.lines().filter_map(|it| it.strip_prefix("  ")?.split(' ').next()).collect();
    assert_eq!(names, puzzle_samples::ALL.iter().map(|it| it.name).collect::<Vec<_>>());
    assert!(status == 0 && list.contains("메이즈 러너"), "{list}");
}

#[test]
fn each_sample_is_legal_and_has_its_puzzles_answer() {
    for puzzle in puzzle_samples::ALL {
        assert_ne!(puzzle.samples[0].1, puzzle.samples[1].1, "a constant would answer both");
        for &(input, answer) in puzzle.samples {
            assert_eq!(
                run(&[puzzle.name, "--strict"], input),
                (0, format!("{answer}\n"), String::new())
            );
        }
    }
}

#[test]
fn check_finds_the_puzzle_by_its_samples() {
    let (_, report, said) =
        run(&["check", "--json", "--budget=0.1", "--", OURS, "maze-runner"], "");
    assert!(said.contains("maze-runner, whose samples"), "{said}");
    assert_eq!(
        serde_json::from_str::<serde_json::Value>(&report).unwrap()["puzzle"],
        "maze-runner"
    );
}

#[test]
fn check_asks_when_it_cannot_tell() {
    let (status, _, error) = run(&["check", "--", OURS, "--version"], "");
    assert!(status == 2 && error.contains("which puzzle") && error.contains("포탑"), "{error}");
}

#[test]
fn a_program_given_to_the_wrong_puzzle_is_told_the_right_one() {
    let (status, report, _) =
        run(&["royal-knight-duel", "check", "--", OURS, "rudolph-rebellion"], "");
    assert!(status == 1 && report.contains("puzzle, rudolph-rebellion."), "{report}");
}

#[test]
fn a_word_that_is_no_puzzle_gets_the_list() {
    let (status, _, error) = run(&["maze", "check", "main.py"], "");
    assert!(status == 2 && error.contains("maze-runner"), "{error}");
}

#[test]
fn help_names_the_whole_command() {
    let (_, help, _) = run(&["maze-runner", "trace", "--help"], "");
    assert!(help.contains("grid-puzzles maze-runner trace"), "{help}");
}
