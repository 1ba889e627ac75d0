//! What each release wrote still holds. The files are in `tools/released/COMMIT/PUZZLE`.
//!
//! | File | Is |
//! |---|---|
//! | `NAME.in`, `NAME.out` | A fixture, or a counter-example that `check --save` kept |
//! | `NAME.trace.json` | `trace NAME.in --format json` |
//! | `HABIT.check.json` | `check --json` on a program with that [habit](indulge) |
//!
//! A release adds a folder. No file is ever changed. Each habit fails early, as a pass takes thousands of runs.

use std::collections::BTreeMap;
use std::fs;
use std::path::{Path, PathBuf};

use puzzle_harness::kit::Kit;
use serde_json::Value;
use solution_runner::Run;

use crate::made_up::{MadeUp, SETTINGS, crashes, prints, read};

fn entries(folder: &Path) -> impl Iterator<Item = PathBuf> + use<> {
    fs::read_dir(folder).unwrap().map(|entry| entry.unwrap().path())
}

fn name_of(path: &Path) -> &str {
    path.file_name().unwrap().to_str().unwrap()
}

#[test]
fn every_stored_file_holds() {
    let released = Path::new(env!("CARGO_MANIFEST_DIR")).join("../../tools/released");
    // All releases are held to one check of each habit.
    let mut reports = BTreeMap::new();
    for folder in entries(&released).flat_map(|release| entries(&release)) {
        let puzzle = name_of(&folder);
        printed(&[puzzle, "test", folder.to_str().unwrap()], "");
        for path in entries(&folder) {
            let stored = || {
                println!("{}", path.display());
                serde_json::from_slice(&fs::read(&path).unwrap()).unwrap()
            };
            if let Some(name) = name_of(&path).strip_suffix(".trace.json") {
                let input = fs::read_to_string(folder.join(format!("{name}.in"))).unwrap();
                let today = printed(&[puzzle, "trace", "--format=json"], &input);
                assert_within(&stored(), &serde_json::from_str(&today).unwrap(), Value::eq);
            } else if let Some(habit) = name_of(&path).strip_suffix(".check.json") {
                let known = reports.entry((puzzle.to_owned(), habit.to_owned()));
                let today = known.or_insert_with(|| report(puzzle, habit));
                assert_checks_alike(&stored(), today, puzzle);
            }
        }
    }
}

/// Today's `check --json` on a program with this `habit`.
fn report(puzzle: &str, habit: &str) -> Value {
    fn of<K: Kit>(habit: &str) -> Value {
        MadeUp::new(&|input| indulge::<K>(habit, input)).check::<K>(SETTINGS).json
    }
    match puzzle {
        "castle-defense" => of::<castle_defense::Board>(habit),
        "turret-destruction" => of::<turret_destruction::Board>(habit),
        "royal-knight-duel" => of::<royal_knight_duel::Duel>(habit),
        "rudolph-rebellion" => of::<rudolph_rebellion::Rebellion>(habit),
        "maze-runner" => of::<maze_runner::Escape>(habit),
        "magical-forest-exploration" => of::<magical_forest_exploration::Exploration>(habit),
        "ancient-ruin-exploration" => of::<ancient_ruin_exploration::Dig>(habit),
        "codetree-mon-bread" => of::<codetree_mon_bread::Town>(habit),
        _ => panic!("a release stored a check of {puzzle}, so add it here"),
    }
}

/// Plays a learner's program.
fn indulge<K: Kit>(habit: &str, input: &str) -> Run {
    let Some(answer) = read::<K>(input).and_then(|case| case.solve().ok()) else {
        return crashes();
    };
    let sides: Vec<&str> = input.split_whitespace().take(2).collect();
    let is_square = sides[0] == sides[1];
    match habit {
        "wrong-unless-square" if !is_square => prints(answer.parse::<i64>().unwrap() + 1),
        "crashes-unless-square" if !is_square => crashes(),
        "adds-a-digit" => prints(format!("9{answer}")),
        _ => prints(answer),
    }
}

/// A seed may give other inputs today, so most of a report need only keep its shape.
fn assert_checks_alike(stored: &Value, today: &Value, puzzle: &str) {
    assert_within(stored, today, |old, new| old.is_null() || kind(old) == kind(new));
    for key in ["version", "verdict", "rule", "last_line_right", "nondeterministic"] {
        assert_eq!(stored[key], today[key], "{key}");
    }
    let [input, expected] = ["input", "expected"].map(|key| stored[key].as_str().unwrap());
    assert_eq!(printed(&[puzzle, "--strict"], input).trim(), expected);
}

fn kind(value: &Value) -> std::mem::Discriminant<Value> {
    std::mem::discriminant(value)
}

/// Keys may have been added to an object. Every stored one is still there, and its value `agrees`.
fn assert_within(stored: &Value, today: &Value, agrees: fn(&Value, &Value) -> bool) {
    match (stored, today) {
        (Value::Object(old), Value::Object(new)) => {
            for (key, value) in old {
                let kept = new.get(key).unwrap_or_else(|| panic!("`{key}` is gone from {today}"));
                // The rules may come to note other situations.
                let any = |_: &Value, _: &Value| true;
                assert_within(value, kept, if key == "situations" { any } else { agrees });
            }
        }
        (Value::Array(old), Value::Array(new)) => {
            assert!(agrees(&old.len().into(), &new.len().into()), "{stored} became {today}");
            old.iter().zip(new).for_each(|(old, new)| assert_within(old, new, agrees));
        }
        _ => assert!(agrees(stored, today), "{stored} became {today}"),
    }
}

/// The output of a run of the binary that must succeed.
fn printed(args: &[&str], input: &str) -> String {
    let (status, stdout, stderr) = crate::run(args, input);
    assert_eq!(status, 0, "{args:?}: {stdout}{stderr}");
    stdout
}
