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
use std::io::{Write, read_to_string, stdin};
use std::path::{Path, PathBuf};
use std::process::{Command, Output, Stdio};
use std::sync::{Mutex, PoisonError};
use std::{env, fs};

use libtest_mimic::{Arguments, Trial};
use serde_json::Value;

fn main() {
    if let [_, flag, puzzle, habit] = &env::args().collect::<Vec<_>>()[..]
        && flag == "--habit"
    {
        return indulge(puzzle, habit);
    }
    let released = Path::new(env!("CARGO_MANIFEST_DIR")).join("../../tools/released");
    let trials = entries(&released).flat_map(|release| entries(&release)).flat_map(trials_of);
    libtest_mimic::run(&Arguments::from_args(), trials.collect()).exit();
}

fn entries(folder: &Path) -> impl Iterator<Item = PathBuf> + use<> {
    fs::read_dir(folder).unwrap().map(|entry| entry.unwrap().path())
}

fn name_of(path: &Path) -> String {
    path.file_name().unwrap().to_str().unwrap().into()
}

fn trials_of(folder: PathBuf) -> Vec<Trial> {
    let puzzle = name_of(&folder);
    let prefix = format!("released::{}::{puzzle}", name_of(folder.parent().unwrap()));
    let trials = entries(&folder).filter_map(|path| trial_of(&prefix, puzzle.clone(), path));
    let mut trials: Vec<_> = trials.collect();
    trials.push(Trial::test(format!("{prefix}::fixtures"), move || {
        run(&[&puzzle, "test", folder.to_str().unwrap()], "", 0);
        Ok(())
    }));
    trials
}

fn trial_of(prefix: &str, puzzle: String, path: PathBuf) -> Option<Trial> {
    let file = name_of(&path);
    let (name, kind) = file.strip_suffix(".json")?.split_once('.')?;
    let (name, is_trace) = (name.to_owned(), kind == "trace");
    Some(Trial::test(format!("{prefix}::{file}"), move || {
        let stored = serde_json::from_slice(&fs::read(&path)?)?;
        if is_trace {
            let input = fs::read_to_string(path.with_file_name(name + ".in"))?;
            let today = json(&[&puzzle, "trace", "--format=json"], &input, 0);
            assert_within(&stored, &today, Value::eq);
        } else {
            assert_checks_alike(&stored, &puzzle, &name);
        }
        Ok(())
    }))
}

/// Plays a learner's program.
fn indulge(puzzle: &str, habit: &str) {
    let input = read_to_string(stdin()).unwrap();
    let answer = printed(&[puzzle, "--strict"], &input);
    let sides: Vec<&str> = input.split_whitespace().take(2).collect();
    let is_square = sides[0] == sides[1];
    match habit {
        "wrong-unless-square" if !is_square => {
            println!("{}", answer.trim().parse::<i64>().unwrap() + 1)
        }
        "crashes-unless-square" if !is_square => std::process::exit(3),
        "adds-a-digit" => print!("9{answer}"),
        _ => print!("{answer}"),
    }
}

/// A seed may give other inputs today, so most of a report need only keep its shape.
fn assert_checks_alike(stored: &Value, puzzle: &str, habit: &str) {
    let today = report(puzzle, habit);

    assert_within(stored, &today, |old, new| old.is_null() || kind(old) == kind(new));
    for key in ["version", "verdict", "rule", "last_line_right", "nondeterministic"] {
        assert_eq!(stored[key], today[key], "{key}");
    }
    let [input, expected] = ["input", "expected"].map(|key| stored[key].as_str().unwrap());
    assert_eq!(printed(&[puzzle, "--strict"], input).trim(), expected);
}

/// Today's `check --json` on a habit. It takes a few hundred runs, so all releases share it.
fn report(puzzle: &str, habit: &str) -> Value {
    static REPORTS: Mutex<BTreeMap<String, Value>> = Mutex::new(BTreeMap::new());
    let check = || {
        let this_test = env::current_exe().unwrap();
        let check = [puzzle, "check", "--json", "--budget=6000", "--timeout=600", "--"];
        let program = [this_test.to_str().unwrap(), "--habit", puzzle, habit];
        json(&[&check[..], &program].concat(), "", 1)
    };
    let mut reports = REPORTS.lock().unwrap_or_else(PoisonError::into_inner);
    reports.entry(format!("{puzzle} {habit}")).or_insert_with(check).clone()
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

fn json(args: &[&str], input: &str, status: i32) -> Value {
    serde_json::from_slice(&run(args, input, status).stdout).unwrap()
}

fn printed(args: &[&str], input: &str) -> String {
    String::from_utf8(run(args, input, 0).stdout).unwrap()
}

fn run(args: &[&str], input: &str, status: i32) -> Output {
    let mut command = Command::new(env!("CARGO_BIN_EXE_grid-puzzles"));
    let piped = command.stdin(Stdio::piped()).stdout(Stdio::piped()).stderr(Stdio::piped());
    // A habit that panics would take long to print a backtrace.
    let mut child = piped.env("RUST_BACKTRACE", "0").args(args).spawn().unwrap();
    child.stdin.take().unwrap().write_all(input.as_bytes()).unwrap();
    let output = child.wait_with_output().unwrap();
    assert_eq!(output.status.code(), Some(status), "{output:?}");
    output
}
