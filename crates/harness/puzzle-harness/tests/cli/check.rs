//! `PUZZLE check` and `gen`, with real processes. The logic is tested in `tests/check`.

use std::fs;
use std::path::Path;

use serde_json::Value;
use tempfile::tempdir;

use super::{assert_refused, run, run_on, text};

/// A check with so much time that a busy machine changes nothing.
const PATIENT: &[&str] = &["check", "--budget=6000", "--timeout=600"];

fn check(flags: &[&str], habit: &[&str]) -> Value {
    let (status, report, _) = run_on(&[PATIENT, &["--json"], flags].concat(), habit);
    assert_eq!(status, 1);
    serde_json::from_str(&report).unwrap()
}

/// The first finding on a page of `check --html`.
fn finding(page: &Path) -> Value {
    let html = fs::read_to_string(page).unwrap();
    let data = html.split("application/json\">").nth(1).unwrap().split('<').next().unwrap();
    serde_json::from_str::<Value>(data).unwrap()["report"]["findings"][0].take()
}

#[test]
fn a_wrong_answer_is_legal_and_comes_with_its_rule() {
    let report = check(&["--seed=7", "--jobs=3"], &["rounds-up"]);
    assert_eq!([&report["verdict"], &report["rule"]], ["wrong-answer", "rounding"]);
    assert_eq!([&report["seed"], &report["version"]], [7, 1]);
    assert_eq!(run(&["--strict"], report["input"].as_str().unwrap()).1.trim(), report["expected"]);
}

#[test]
fn a_known_mistake_that_panics_prints_nothing() {
    let (status, _, stderr) = run_on(PATIENT, &["miscounts-oblongs"]);
    assert_eq!((status, &*stderr), (1, ""));
}

#[test]
fn a_crash_shows_the_end_of_standard_error_escaped() {
    let (_, report, _) = run_on(PATIENT, &["crash"]);
    assert!(report.starts_with("crash: ") && report.len() < 3000, "{report}");
    assert!(report.contains("| \\u{1b}[2Jthe end\n"), "{report}");
}

#[test]
fn a_hang_is_a_timeout() {
    let dir = tempdir().unwrap();
    let flags = ["check", "--budget=6000", "--timeout=0.02", "--jobs=16"];
    let (_, report, _) = run_on(&flags, &["hang", text(&dir.path().join("lock"))]);
    assert!(report.starts_with("timeout") && report.contains("no answer within"), "{report}");
}

#[test]
fn too_small_a_budget_is_inconclusive() {
    let dir = tempdir().unwrap();
    let flags = ["check", "--budget=0.05", "--timeout=600"];
    let (status, report, _) = run_on(&flags, &["hang", text(&dir.path().join("lock"))]);
    assert!(status == 3 && report.starts_with("inconclusive"), "{report}");
}

#[test]
fn saved_pairs_pass_and_are_never_overwritten() {
    let dir = tempdir().unwrap();
    let mine = dir.path().join("wrong-answer-1.out");
    fs::write(&mine, "mine").unwrap();
    check(&["--save", text(dir.path())], &["deaf"]);
    check(&["--save", text(dir.path())], &["deaf"]);
    assert_eq!(fs::read_to_string(&mine).unwrap(), "mine");
    assert!(run(&["test", text(dir.path())], "").1.ends_with("2 passed, 1 failed\n"));
}

#[test]
fn bad_usage_is_no_verdict() {
    assert_refused(&["check", "--json", "--", "no such program"], "", "cannot start");
    assert_refused(&[PATIENT, &["--", super::UNRULY, "missing"]].concat(), "", "did not start");
    assert_refused(&["check"], "", "CMD");
    assert_refused(&["check", "python3", "main.py"], "", "put `--` before it");
    assert_refused(&["check", "Main.kt"], "", "For another language, build");
    assert_refused(&["check", "missing.py"], "", "missing.py");
    assert_refused(&["check", "--budget=NaN", "--", "x"], "", "expected a number of seconds");
    assert_refused(&["check", "--jobs=0", "--", "x"], "", "--jobs");
    assert_refused(&["gen", "--rule=round"], "", "rounding");
}

#[cfg(unix)]
#[test]
fn ctrl_c_ends_the_programs_children_too_and_is_told_on_the_page() {
    use std::process::{Command, Stdio};

    let dir = tempdir().unwrap();
    let [lock, page] = ["lock", "report.html"].map(|name| dir.path().join(name));
    let mut check = Command::new(super::BINARY);
    check.args(PATIENT).args(["--html", text(&page), "--", super::UNRULY, "hang", text(&lock)]);
    let mut check = check.stderr(Stdio::null()).spawn().unwrap();
    assert!(super::soon(|| lock.exists()));
    assert!(finding(&page)["headline"].as_str().unwrap().contains("not finished"));
    Command::new("sh").args(["-c", &format!("kill -INT {}", check.id())]).status().unwrap();
    assert_eq!(check.wait().unwrap().code(), Some(130));
    super::assert_released(&lock);
    assert_eq!(finding(&page)["headline"], "interrupted");
}

#[test]
fn generated_inputs_are_legal_and_follow_the_seed() {
    let cases = run(&["gen", "--count=50", "--seed=3"], "").1;
    assert_eq!(run(&["--strict"], &cases).1.lines().count(), 50);
    assert_eq!(run(&["gen", "--count=50", "--seed=3"], "").1, cases);
    assert_ne!(run(&["gen", "--count=50", "--seed=4"], "").1, cases);
}

#[test]
fn a_page_is_written_besides_the_report() {
    let dir = tempdir().unwrap();
    let page = dir.path().join("report.html");
    let report = check(&["--html", text(&page)], &["rounds-up"]);
    let finding = finding(&page);
    let numbers = report["input"].as_str().unwrap().split_whitespace();
    let numbers: Vec<usize> = numbers.map(|number| number.parse().unwrap()).collect();
    let (turns, cells, game) = (numbers[2], &numbers[3..], &finding["game"]);
    let runs = game["sides"][1]["start"].as_str().unwrap().split(' ').flat_map(|run| {
        let (number, times) = run.split_once('*').unwrap_or((run, "1"));
        vec![number.parse::<usize>().unwrap(); times.parse().unwrap()]
    });
    assert_eq!(runs.collect::<Vec<_>>(), cells);
    assert_eq!(game["scenes"].as_array().unwrap().len(), 1 + turns);
}

#[test]
fn a_page_needs_a_place_and_never_replaces_a_source_file() {
    let dir = tempdir().unwrap();
    let source = dir.path().join("main.py");
    fs::write(&source, "mine").unwrap();
    assert_refused(&["check", "--html", text(&source), text(&source)], "", "names a source file");
    assert_eq!(fs::read_to_string(&source).unwrap(), "mine");
    let page = dir.path().join("missing/report.html");
    assert_refused(
        &["check", "--html", text(&page), "--", super::UNRULY, "right"],
        "",
        "cannot write",
    );
}

#[test]
fn a_check_of_no_program_leaves_its_page_alone() {
    let dir = tempdir().unwrap();
    let page = dir.path().join("notes.html");
    fs::write(&page, "mine").unwrap();
    assert_refused(&["check", "--html", text(&page)], "", "your source FILE");
    assert_eq!(fs::read_to_string(&page).unwrap(), "mine");
}

#[test]
fn a_page_is_no_dash() {
    assert_refused(&["check", "--html", "-", "--", super::UNRULY, "right"], "", "name the page");
}

#[test]
fn a_check_with_no_report_says_why_on_its_page() {
    let dir = tempdir().unwrap();
    let page = dir.path().join("report");
    for (args, why) in [
        (&["missing.py"][..], "missing.py"),
        (&["Main.kt"], "Main.kt"),
        (&["--", "no such program"], "cannot start"),
        (&["--", super::UNRULY, "missing"], "did not start"),
        (&["--save", super::UNRULY, "--", super::UNRULY, "right"], "cannot save"),
    ] {
        assert_refused(&[PATIENT, &["--html", text(&page)], args].concat(), "", why);
        assert!(finding(&page)["headline"].as_str().unwrap().contains(why), "{args:?}");
    }
}

#[test]
fn a_page_replaces_no_other_file() {
    let dir = tempdir().unwrap();
    for (name, mine) in [("input.txt", "1 2"), ("index.html", "<!doctype html>mine"), ("empty", "")]
    {
        let file = dir.path().join(name);
        fs::write(&file, mine).unwrap();
        for program in [&["mian.py"][..], &["--", super::UNRULY, "rounds-up"]] {
            assert_refused(
                &[&["check", "--html", text(&file)], program].concat(),
                "",
                "no page of ours",
            );
            assert_eq!(fs::read_to_string(&file).unwrap(), mine);
        }
    }
}

#[test]
fn a_page_gives_away_neither_the_home_folder_nor_a_setting() {
    let home = tempdir().unwrap();
    let (page, missing) = (home.path().join("report.html"), home.path().join("main.py"));
    let home_name = home.path().file_name().unwrap().to_str().unwrap();
    for program in [
        &[text(&missing)][..],
        &["--", "TOKEN=hunter2", "python3"],
        &["--", super::UNRULY, "confesses", text(&missing), "TOKEN=hunter2"],
    ] {
        let mut check = super::command(super::BINARY);
        check.env("HOME", home.path()).env("USERPROFILE", home.path());
        check.args(PATIENT).args(["--html", text(&page)]).args(program).output().unwrap();
        let html = fs::read_to_string(&page).unwrap();
        assert!(html.contains("main.py") || html.contains("TOKEN="), "{program:?}");
        assert!(!html.contains(home_name) && !html.contains("hunter2"), "{program:?}");
    }
}
