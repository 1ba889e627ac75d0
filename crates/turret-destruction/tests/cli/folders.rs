//! `turret-destruction test DIR [-- CMD...]`

use tempfile::{TempDir, tempdir};

use super::{CASE, assert_refused, run, run_on, text};

fn folder(files: &[(&str, &str)]) -> TempDir {
    let dir = tempdir().unwrap();
    files.iter().for_each(|(name, text)| std::fs::write(dir.path().join(name), text).unwrap());
    dir
}

#[test]
fn line_ends_and_trailing_space_do_not_matter() {
    let dir =
        folder(&[("a.b.in", &CASE.repeat(2)), ("a.b.out", "12 \r\n12\r\n\r\n"), ("x.md", "")]);
    let (status, report, _) = run(&["test", text(dir.path())], "");
    assert_eq!((status, &*report), (0, "ok   a.b\n\n1 passed, 0 failed\n"));
}

#[test]
fn failures_are_explained() {
    let dir = folder(&[
        ("hidden.in", CASE),
        ("hidden.out", "12\u{200b}\n"),
        ("lone-in.in", CASE),
        ("lone-out.out", "12"),
        ("short.in", "4 4 1"),
        ("short.out", "12"),
    ]);
    let (status, report, _) = run(&["test", text(dir.path())], "");
    assert_eq!(status, 1);
    insta::assert_snapshot!(report);
}

#[test]
fn no_cases_is_a_failure_and_no_folder_an_error() {
    let (status, report, _) = run(&["test", text(folder(&[]).path())], "");
    assert!(status == 1 && report.contains("has no cases"), "{report}");
    assert_refused(&["test", "missing"], "", "cannot read the folder missing");
}

#[test]
fn a_program_is_held_to_the_pairs() {
    // Larger than a pipe holds, so that a program that does not read would block a careless writer.
    let dir = folder(&[("a.in", &(CASE.to_owned() + &"\n".repeat(1 << 20))), ("a.out", "12\n")]);
    for (habit, status, says) in [
        ("right", 0, "ok   a"),
        ("deaf", 1, "+ line 1: \"-1\""),
        ("crash", 1, "FAIL a: crash"),
        ("flood", 1, "printed without end"),
    ] {
        let output = run_on(&["test", text(dir.path()), "--timeout=600"], &[habit]);
        assert!(output.0 == status && output.1.contains(says), "{habit}: {output:?}");
    }
}

#[test]
fn numbered_adds_a_count_to_pairs_that_lack_one() {
    let dir = folder(&[
        ("bare.in", &CASE.repeat(2)),
        ("bare.out", "12\n12\n"),
        ("counted.in", &format!("1\n{CASE}")),
        ("counted.out", "#1 12\n"),
    ]);
    let (_, report, _) =
        run_on(&["test", text(dir.path()), "--numbered", "--timeout=600"], &["right"]);
    assert!(report.ends_with("2 passed, 0 failed\n"), "{report}");
}

#[test]
fn a_timeout_ends_the_programs_children_too() {
    let dir = folder(&[("a.in", CASE), ("a.out", "12\n")]);
    let lock = dir.path().join("lock");
    // On a busy machine, the child may need a longer run to start at all.
    for seconds in ["0.3", "3", "30"].into_iter().take_while(|_| !lock.exists()) {
        let output =
            run_on(&["test", text(dir.path()), "--timeout", seconds], &["hang", text(&lock)]);
        assert!(output.1.contains("FAIL a: timeout"), "{output:?}");
    }
    super::assert_released(&lock);
}
