//! Which language the binary speaks, and that it keeps to it.

use super::{CASE, UNRULY, assert_refused, run};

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

/// Other systems have a setting of their own.
#[cfg(target_os = "linux")]
#[test]
fn the_first_variable_that_is_set_decides_unless_the_flag_does() {
    let speaks_korean = |values: [&str; 3], args: &[&str]| {
        let mut command = super::command(super::BINARY);
        command.env_remove("LANGUAGE");
        command.envs(["LC_ALL", "LC_MESSAGES", "LANG"].into_iter().zip(values));
        is_korean(&String::from_utf8(command.args(args).output().unwrap().stdout).unwrap())
    };
    assert!(speaks_korean(["", "", "ko_KR.UTF-8"], &["-h"]));
    assert!(speaks_korean(["", "ko_KR", "en_US"], &["-h"]));
    assert!(!speaks_korean(["C", "ko_KR", "ko_KR"], &["-h"]));
    assert!(!speaks_korean(["ko_KR", "", ""], &["-h", "--lang", "en"]));
}

/// All that the binary prints with `--lang ko`, once it is seen to have no English sentence.
fn in_korean(args: &[&str], input: &str) -> String {
    const GIVEAWAYS: &str = "a an and be cannot default error for found help: invalid is no not note \
        of or possible the to Arguments Commands Options Print Usage";
    let (_, stdout, stderr) = run(&[&["--lang=ko"], args].concat(), input);
    let said = stdout + &stderr;
    let mut words = said.split([' ', '\n', ':', '[']);
    let english = words.find(|&word| GIVEAWAYS.split(' ').any(|giveaway| giveaway == word));
    assert!(is_korean(&said) && english.is_none(), "{args:?} said {english:?} in\n{said}");
    said
}

#[test]
fn claps_own_words_are_translated() {
    for command in ["test", "check", "gen", "help"] {
        in_korean(&["help", command], "");
    }
    let help = run(&["--lang=ko", "--help"], "").1;
    // The toy puzzle's own words, which are English only, come after these.
    let (claps, _) = help.split_once("입력:").unwrap();
    assert!(["Usage", "Commands", "Options", "Print"].iter().all(|word| !claps.contains(word)));
    assert!(
        claps.contains("사용법: toy-puzzle") && claps.contains("\n        toy-puzzle"),
        "{claps}"
    );
}

#[test]
fn wrong_usage_is_explained_in_korean() {
    for (args, expected) in [
        ("gen --sed=1", "혹시 '--seed' 아닌가요?"),
        ("gen --seed", "값이 빠졌습니다"),
        ("gen --seed=x", "정수여야 합니다"),
        ("gen --seed=1 --seed=2", "한 번만"),
        ("gen --rule=x", "가능한 값: "),
        ("check --json=yes", "'yes' 값은 쓸 수 없습니다"),
        ("check --jobs=0", "1 이상 256 이하"),
        ("check x.py -- y", "함께 쓸 수 없습니다"),
        ("test", "'<DIR>' 인자가 빠졌습니다"),
        ("help me", "'me' 명령은 없습니다"),
        ("chek", "혹시 `check` 명령인가요?"),
        ("missing.txt", "missing.txt 파일을 읽을 수 없습니다: 그런 파일이나 폴더가 없습니다."),
        ("check missing.py", "missing.py 파일을 읽을 수 없습니다"),
        ("check -- no-such-program", "실행할 수 없습니다"),
    ] {
        let said = in_korean(&args.split(' ').collect::<Vec<_>>(), "");
        assert!(said.starts_with("오류: ") && said.contains(expected), "{args}: {said}");
    }
}

#[test]
fn the_reader_picks_each_particle() {
    assert!(in_korean(&[], "4 -2 1\n1 2\n").contains("\"-2\"는 음수입니다. M(columns) 값은 "));
    assert!(in_korean(&[], &format!("{CASE}정답: 16")).contains("답이 16이라고 적혀 있지만"));
    assert!(in_korean(&[], &format!("{CASE}정답: 15")).contains("답이 15라고 적혀 있지만"));
}
