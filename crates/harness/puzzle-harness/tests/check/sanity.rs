//! Trouble for which no rule is to blame.

use super::*;

#[test]
fn a_program_that_does_not_start_is_an_error() {
    let stub = Run { end: End::Crashed(Crash::Status(9009)), stdout: Vec::new(), ..prints("") };
    let saying = |said| Run { stdout: Vec::new(), ..crashes(said) };
    for run in
        [stub, saying("Error: Could not find or load main class Main"), saying("SyntaxError: x")]
    {
        let error = try_check(SETTINGS, |_, _| Some(run.clone())).err().unwrap();
        assert!(error.to_string().contains("did not start"), "{error}");
    }
    let own = check(|_| saying("Traceback (most recent call last):\nSyntaxError: in eval"));
    own.assert("crash", "no one rule is to blame");
}

#[test]
fn the_same_outcome_on_every_input_is_ignoring_it() {
    check(|_| prints(42)).assert("wrong-answer ignores-input", "whatever the input");
    let lost = try_check(SETTINGS, |_, _| Some(crashes("FileNotFoundError: input.txt")));
    lost.unwrap().assert("crash ignores-input", "FileNotFoundError");
}

#[test]
fn a_second_read_is_reading_too_much() {
    let checked = try_check(SETTINGS, |words, _| {
        let first = prints(words.case()?.solve());
        Some(match words.case() {
            Some(second) => {
                Run { stdout: [first.stdout, prints(second.solve()).stdout].concat(), ..first }
            }
            None => Run { stdout: first.stdout, ..crashes("EOFError") },
        })
    });
    checked.unwrap().assert("crash reads-too-much", "the right answer, and then a crash");
}

#[test]
fn another_puzzles_program_is_known() {
    let checked = check(|case| prints(case.cells.cells().iter().max().unwrap()));
    checked.assert("wrong-answer other-puzzle", "puzzle, largest.");
}

#[test]
fn failing_every_input_names_no_rule_and_is_told_at_once() {
    let checked = check(|case| prints(-case.solve()));
    checked.assert("wrong-answer", "failed all");
    assert!(checked.json["runs"].as_u64() < Some(80) && !checked.text.contains("--numbered"));
}

#[test]
fn a_right_answer_before_a_bad_end_is_shown() {
    let hanging = check(|case| Run { time: Duration::MAX, ..prints(case.solve()) });
    hanging.assert("timeout", "the right answer, but it was still running");
    let failing =
        check(|case| Run { end: End::Crashed(Crash::Signal(11)), ..prints(case.solve()) });
    failing.assert("crash", "the right answer, and then a crash");
}

#[test]
fn other_text_is_bad_output_and_hides_no_rule() {
    let before = check(|case| prints(format!("turn 1\n{}", case.solve())));
    let after = check(|case| prints(format!("{}\ntook 3 ms", case.solve())));
    for (checked, is_last) in [(before, true), (after, false)] {
        checked.assert("bad-output extra-output", "the answer is right");
        assert_eq!(checked.json["last_line_right"], is_last);
    }
    let wrong = check(|case| prints(format!("turn 1\n{}", rounding_up(case))));
    wrong.assert("bad-output rounding extra-output", "Fault 2 of 2");
    let hopeless = check(|case| prints(format!("turn 1\n{}", -case.solve())));
    hopeless.assert("bad-output", "the answer and nothing else");
    assert_eq!(hopeless.json["last_line_right"], false);
}

#[test]
fn space_before_the_answer_is_free() {
    check(|case| prints(format!("\n {}", case.solve()))).assert("no-difference", "");
}

#[test]
fn a_t_loop_is_known_by_its_form_even_if_no_answer_is_right() {
    let checked = try_check(SETTINGS, |words, _| {
        let cases = (1..=words.number()?).map(|n| Some(format!("#{n} {}", -words.case()?.solve())));
        Some(prints(cases.collect::<Option<Vec<_>>>()?.join("\n")))
    });
    checked.unwrap().assert("wrong-answer reads-count", "failed all");
}

#[test]
fn a_right_answer_with_a_fraction_is_no_debug_print() {
    check(|case| prints(format!("{}.0", case.solve()))).assert("bad-output", "without `.0`");
}
