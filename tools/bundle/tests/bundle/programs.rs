//! The workspace's puzzles, and programs that use the real gridwalk.

use std::fs;

use crate::support::{Program, Scratch, assert_lacks, command, in_workspace};

/// What a program that uses one search should stay under.
const TYPICAL_BYTES: usize = 25_000;

/// The tuned solver, which comes without the plain game.
fn passes_its_fixtures(puzzle: &str, edition: &str) {
    let text = Scratch::new().bundle(puzzle);
    assert!(!text.contains("puzzle_rules"), "{} bytes", text.len());
    let program = Program::build(puzzle, &text, edition);
    let files = in_workspace("fixtures").join(puzzle).read_dir().unwrap();
    let paths = files.map(|entry| entry.unwrap().path());
    let inputs: Vec<_> = paths.filter(|path| path.extension().is_some_and(|e| e == "in")).collect();
    assert!(!inputs.is_empty());
    for input in inputs {
        let expected = fs::read_to_string(input.with_extension("out")).unwrap();
        let answer = program.answer(&fs::read_to_string(&input).unwrap());
        assert_eq!(answer, expected, "{}", input.display());
    }
}

#[test]
fn castle_defense() {
    passes_its_fixtures("castle-defense", "2021");
}

#[test]
fn turret_destruction() {
    passes_its_fixtures("turret-destruction", "2024");
}

#[test]
fn examples_of_explore_and_bfs() {
    for (name, input, answer) in
        [("boj_2206", "3 5\n01010\n00010\n11110\n", "7\n"), ("boj_7576", "3 1\n1 0 0\n", "2\n")]
    {
        let example = in_workspace(&format!("crates/gridwalk/examples/{name}.rs"));
        let text = Scratch::new().bundle(example.to_str().unwrap());
        assert!(text.len() < TYPICAL_BYTES, "{name}: {} bytes", text.len());
        assert_eq!(Program::build(name, &text, "2021").answer(input), answer);
    }
}

/// A bundle may take any part of it.
#[test]
fn all_of_gridwalk_builds_in_the_older_edition() {
    let folder = tempfile::tempdir().unwrap();
    let mut rustc = command("rustc");
    rustc.args(["--edition=2021", "--crate-type=lib", "--emit=metadata"]).current_dir(&folder);
    let output = rustc.arg(in_workspace("crates/gridwalk/src/lib.rs")).output().unwrap();
    assert!(output.status.success(), "{}", String::from_utf8_lossy(&output.stderr));
}

#[test]
fn a_grid_has_the_derived_debug() {
    let scratch = Scratch::new();
    scratch.write("main.rs", r#"fn main() { print!("{:?}", gridwalk::Grid::new(1, 1, 7)) }"#);
    let text = scratch.bundle("main.rs");
    assert_lacks(&text, &["Debug for Grid", "bundled"]);
    let answer = Program::build("debug", &text, "2021").answer("");
    assert_eq!(answer, "Grid { size: Size { rows: 1, cols: 1 }, cells: [7] }");
}
