//! All the puzzles have one shape, so that whoever knows one can find their way in the others.

use std::collections::BTreeSet;
use std::fs::read_to_string;
use std::path::{Path, PathBuf};

use puzzle_harness::kit::{Kit, subject};
use puzzle_rules::{ANSWER, Rule, SIZE};

/// The files of a puzzle's crate.
const FILES: [&str; 13] = [
    "Cargo.toml",
    "LICENSE-APACHE",
    "LICENSE-MIT",
    "benches/main.rs",
    "locales/en/words.ftl",
    "locales/ko/words.ftl",
    "src/kit/mod.rs",
    "src/kit/picture.rs",
    "src/lib.rs",
    "src/main.rs",
    "src/mistakes.rs",
    "src/rules.rs",
    "tests/golden.rs",
];

/// More tests, situations or choices that have grown long, and a tuned solver with its program and its yardstick.
const OPTIONAL: [&str; 6] =
    ["tests", "src/situations.rs", "src/choices.rs", "src/tuned", "examples", "benches/ordinary"];

fn folder(puzzle: &str) -> PathBuf {
    Path::new(env!("CARGO_MANIFEST_DIR")).with_file_name(puzzle)
}

#[test]
fn each_has_the_same_files_and_only_a_few_more() {
    for name in puzzle_samples::ALL.iter().map(|puzzle| puzzle.name) {
        let folder = folder(name);
        let expected = BTreeSet::from(FILES.map(|file| folder.join(file)));
        let may_be_added = |path: &Path| {
            let is_in = |part| path.starts_with(folder.join(part));
            // Editors and file managers leave hidden files.
            let is_hidden = path.file_name().unwrap().as_encoded_bytes().starts_with(b".");
            OPTIONAL.into_iter().any(is_in) || is_hidden
        };
        let paths =
            walkdir::WalkDir::new(&folder).into_iter().map(|entry| entry.unwrap().into_path());
        let found: BTreeSet<_> = paths
            .filter(|path| expected.contains(path) || (path.is_file() && !may_be_added(path)))
            .collect();
        let odd: Vec<_> = found.symmetric_difference(&expected).collect();
        assert!(odd.is_empty(), "missing, or in no other puzzle: {odd:#?}");
    }
}

/// A puzzle's own `words` test then holds its Korean to be whole.
#[test]
fn each_has_korean() {
    for name in puzzle_samples::ALL.iter().map(|puzzle| puzzle.name) {
        let root = read_to_string(folder(name).join("src/lib.rs")).unwrap();
        assert!(root.contains(r#"catalogue!["words"]"#), "{name} has no Korean");
    }
}

/// What is wrong with the table of rules on the puzzle's page, if anything is.
fn table_fault<K: Kit>() -> Option<String> {
    let subject = subject::<K>();
    let book = subject.book();
    let own = book.rules.iter().filter(|rule| ![SIZE.id, ANSWER.id].contains(&rule.id));
    let row = |&rule: &Rule| {
        format!("| `{}` | {} | {} |", rule.id, book.korean_name(rule), rule.statement)
    };
    let rows: BTreeSet<_> = own.map(row).collect();

    let path = format!("docs/puzzles/{}.md", K::NAME);
    let page = read_to_string(folder("..").join(&path)).unwrap();
    let table = page.lines().skip_while(|line| *line != "| Id | Korean name | Rule |").skip(2);
    let shown: BTreeSet<_> =
        table.take_while(|line| line.starts_with('|')).map(String::from).collect();
    (shown != rows).then(|| {
        format!("{path} should have, in any order:\n{}\n", Vec::from_iter(rows).join("\n"))
    })
}

#[test]
fn each_page_has_the_rules_as_the_code_states_them() {
    let faults: [_; puzzle_samples::ALL.len()] = [
        table_fault::<castle_defense::Board>(),
        table_fault::<turret_destruction::Board>(),
        table_fault::<royal_knight_duel::Duel>(),
        table_fault::<rudolph_rebellion::Rebellion>(),
        table_fault::<maze_runner::Escape>(),
        table_fault::<magical_forest_exploration::Exploration>(),
        table_fault::<ancient_ruin_exploration::Dig>(),
        table_fault::<codetree_mon_bread::Town>(),
    ];
    let faults: String = faults.into_iter().flatten().collect();
    assert!(faults.is_empty(), "\n{faults}");
}
