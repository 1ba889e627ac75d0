//! Naming rules, and confirming what is reported.

use std::sync::atomic::AtomicI64;
use std::sync::atomic::Ordering::Relaxed;

use super::*;

#[test]
fn a_mistake_that_matches_leads_a_small_and_repeatable_report() {
    let checked = check(|case| prints(rounding_up(case)));
    checked.assert("wrong-answer rounding", "acts as if halves were rounded up");
    assert_eq!([&checked.json["nondeterministic"], &checked.json["weak_evidence"]], [false, false]);
    assert!(checked.json["input"].as_str().unwrap().starts_with("2 2 1\n"), "{}", checked.text);
    assert!(checked.text.contains("one fault can hide another"));
    assert_eq!(check(|case| prints(rounding_up(case))).json, checked.json);
}

#[test]
fn each_of_two_faults_has_an_example_that_the_other_does_not_explain() {
    let checked = check(|case| prints(case.sum(case.turns.min(3), |n| (n + 1) / 2)));
    let faults = checked.json["faults"].as_array().unwrap();
    assert_eq!(faults.len(), 2, "{}", checked.text);
    for fault in faults {
        let case = Words(fault["input"].as_str().unwrap().split_whitespace()).case().unwrap();
        assert_eq!(fault["rule"] == "turns", case.turns > 3, "{}", checked.text);
    }
}

#[test]
fn shape_is_named_only_if_no_square_board_fails() {
    let is_oblong = |case: &Halving| case.cells.rows() != case.cells.cols();
    let off_if = |is_off: bool, case: &Halving| prints(case.solve() + 1000 * i64::from(is_off));
    check(|case| off_if(is_oblong(case), case)).assert("wrong-answer shape", "N and M differ");
    let also_square = check(|case| off_if(is_oblong(case) || case.solve() % 4 == 0, case));
    assert!(!also_square.gist().contains("shape"), "{}", also_square.text);
}

#[test]
fn a_failure_that_a_fresh_process_does_not_have_is_not_reported() {
    let checked = try_check(SETTINGS, |words, is_fresh| {
        let answer = words.case()?.solve();
        Some(prints(if is_fresh || answer % 3 > 0 { answer } else { -1 }))
    });
    checked.unwrap().assert("no-difference", "--jobs 1");
}

#[test]
fn different_answers_to_one_input_are_reported() {
    let runs = AtomicI64::new(0);
    let checked = check(|_| prints(-runs.fetch_add(1, Relaxed)));
    assert_eq!([&checked.json["nondeterministic"], &checked.json["weak_evidence"]], [true, true]);
}

#[test]
fn standard_error_is_shown_with_a_wrong_answer() {
    let checked = check(|case| Run { stderr: b"turn 1".into(), ..prints(rounding_up(case)) });
    checked.assert("wrong-answer rounding", "| turn 1");
}

/// A program with a T loop, whose sum starts from 0 in each case only if it `resets`.
fn looping(settings: Settings, resets: bool, label: fn(i32) -> String) -> Checked {
    let program = |words: &mut Words, _| {
        let (mut sum, mut lines) = (0, Vec::new());
        for number in 1..=words.number()? {
            sum = words.case()?.solve() + if resets { 0 } else { sum };
            lines.push(format!("{}{sum}", label(number)));
        }
        Some(prints(lines.join("\n")))
    };
    try_check(settings, program).unwrap()
}

#[test]
fn a_t_loop_is_found_out_and_sent_several_cases() {
    for numbered in [false, true] {
        for label in [|_| String::new(), |number| format!("#{number} ")] as [fn(i32) -> String; 2] {
            let settings = Settings { numbered, ..SETTINGS };
            looping(settings, true, label).assert("no-difference reads-count", "carry-over");
            let forgetful = looping(settings, false, label);
            forgetful.assert("wrong-answer carry-over reads-count", "when it is sent alone");
            assert!(forgetful.json["input"].as_str().unwrap().starts_with("2\n"));
        }
    }
}

#[test]
fn the_language_changes_the_report_and_not_the_json() {
    let english = check(|case| prints(rounding_up(case)));
    let korean =
        puzzle_harness::Language::Korean.during(|| check(|case| prints(rounding_up(case))));
    assert_eq!(korean.json, english.json);
    // This puzzle has no Korean, so its own words stay English.
    korean.assert("wrong-answer rounding", "‘halves were rounded up’는 식으로 동작합니다.");
}
