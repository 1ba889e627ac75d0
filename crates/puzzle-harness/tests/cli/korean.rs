//! Which language the binary speaks.

use super::{BINARY, CASE, UNRULY, assert_refused, run};

fn is_korean(text: &str) -> bool {
    text.contains(|c| ('가'..='힣').contains(&c))
}

#[test]
fn the_flag_goes_before_or_after_the_sub_command() {
    for args in [["--lang", "ko", "trace", "-h"], ["trace", "-h", "--lang", "ko"]] {
        assert!(is_korean(&run(&args, "").1), "{args:?}");
    }
    assert_eq!(run(&["--lang=ko"], CASE), (0, "12\n".into(), String::new()));
    assert_refused(&["--lang", "fr", "trace"], CASE, "--lang is `en` or `ko`, not \"fr\"");
    assert_refused(&["--lang"], CASE, "--lang is `en` or `ko`");
}

#[test]
fn a_flag_after_the_dashes_is_the_programs() {
    let (_, stdout, stderr) = run(&["test", "nowhere", "--", UNRULY, "--lang", "fr"], "");
    assert!(stdout.is_empty() && stderr.contains("nowhere"), "{stderr}");
}

#[test]
fn the_first_variable_that_is_set_decides_unless_the_flag_does() {
    let speaks_korean = |values: [&str; 3], args: &[&str]| {
        let mut command = assert_cmd::Command::new(BINARY);
        command.envs(["LC_ALL", "LC_MESSAGES", "LANG"].into_iter().zip(values));
        is_korean(&String::from_utf8(command.args(args).output().unwrap().stdout).unwrap())
    };
    assert!(speaks_korean(["", "", "ko_KR.UTF-8"], &["-h"]));
    assert!(speaks_korean(["", "ko_KR", "en_US"], &["-h"]));
    assert!(!speaks_korean(["C", "ko_KR", "ko_KR"], &["-h"]));
    assert!(!speaks_korean(["ko_KR", "", ""], &["-h", "--lang", "en"]));
}
