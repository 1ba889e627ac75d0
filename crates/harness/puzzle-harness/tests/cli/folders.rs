//! `PUZZLE test DIR [-- CMD...]`

use std::fs;

use tempfile::{TempDir, tempdir};

use super::{CASE, assert_refused, run, run_on, text};

fn folder(files: &[(&str, &str)]) -> TempDir {
    let dir = tempdir().unwrap();
    for (name, text) in files {
        let path = dir.path().join(name);
        fs::create_dir_all(path.parent().unwrap()).unwrap();
        fs::write(path, text).unwrap();
    }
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
    let dir = folder(&[("a.in", CASE), ("a.out", "12\n")]);
    for (habit, status, says) in [
        ("right", 0, "ok   a"),
        ("indented", 0, "ok   a"),
        ("missing", 2, ""),
        ("deaf", 1, "+ line 1: \"-1\""),
        ("crash", 1, "FAIL a: crash"),
        ("flood", 1, "printed without end"),
    ] {
        let output = run_on(&["test", text(dir.path()), "--timeout=600"], &[habit]);
        assert!(output.0 == status && output.1.contains(says), "{habit}: {output:?}");
    }
}

#[test]
fn a_program_that_reads_no_count_gets_each_case_alone() {
    let dir = tempdir().unwrap();
    fs::write(dir.path().join("two.in"), format!("2\n{CASE}2 2 1\n1 2\n3 4\n")).unwrap();
    fs::write(dir.path().join("two.out"), "#1 12\n#2 8\n").unwrap();
    for habit in ["reads-one", "numbers"] {
        let (status, report, _) = run_on(&["test", text(dir.path()), "--timeout=600"], &[habit]);
        assert_eq!(status, 0, "{habit}: {report}");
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
    for habit in ["counts", "numbers"] {
        let args = ["test", text(dir.path()), "--numbered", "--timeout=600"];
        let (_, report, _) = run_on(&args, &[habit]);
        assert!(report.ends_with("2 passed, 0 failed\n"), "{report}");
    }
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

#[test]
fn pairs_are_found_below_the_folder_and_in_other_layouts() {
    let dir = folder(&[
        ("deep/er/a.in", CASE),
        ("deep/er/a.out", "0"),
        ("B.IN", CASE),
        ("B.OUT", "0"),
        ("1.in", CASE),
        ("1.ans", "0"),
        ("input1.txt", CASE),
        ("output1.txt", "0"),
        (".git/x.in", CASE),
    ]);
    let (status, report, _) = run(&["test", text(dir.path())], "");
    assert!(status == 1 && report.ends_with("0 passed, 4 failed\n"), "{report}");
}

#[test]
fn the_programs_own_files_are_no_fixtures() {
    let dir =
        folder(&[("1.in", CASE), ("1.out", "12"), ("a.out", "\x7fELF\x02"), ("input.txt", CASE)]);
    let (status, report, _) = run(&["test", text(dir.path())], "");
    let expected = "ok   1\nskip input.txt: it is not one of a pair\n\n1 passed, 0 failed\n";
    assert_eq!((status, &*report), (0, expected));
}

#[test]
fn a_program_gets_what_the_judge_would_send() {
    let saved = format!("\u{feff}예제 입력\r\n{}", CASE.replace('\n', "\r\n"));
    let dir = folder(&[("bom.in", &saved), ("bom.out", "12"), ("wide.out", "12")]);
    let wide: Vec<_> = saved.encode_utf16().flat_map(u16::to_le_bytes).collect();
    fs::write(dir.path().join("wide.in"), wide).unwrap();
    let (_, report, _) = run_on(&["test", text(dir.path()), "--timeout=600"], &["right"]);
    assert!(report.ends_with("2 passed, 0 failed\n"), "{report}");
}

#[test]
fn whatever_is_left_out_is_named() {
    let dir = folder(&[
        ("a.in", &format!("1\n{CASE}{CASE}")),
        ("a.out", "#1 12"),
        ("01.dat", CASE),
        ("src/Makefile.in", ""),
    ]);
    let (status, report, _) = run(&["test", text(dir.path())], "");
    for part in ["note: a.in: ", "skip 01.dat", "Makefile.in: it is not one of a pair"] {
        assert!(status == 0 && report.contains(part), "{report}");
    }
}
