//! Time, memory, and passes that must be earned.

use std::sync::atomic::Ordering::Relaxed;
use std::sync::atomic::{AtomicBool, AtomicUsize};

use super::*;

fn taking(seconds: f64, run: Run) -> Run {
    Run { time: Duration::from_secs_f64(seconds), ..run }
}

fn is_large(case: &Halving) -> bool {
    case.cells.cells().len() >= 25
}

#[test]
fn a_pass_reads_as_finished_and_claims_no_proof() {
    for seconds in [0.001, 0.1] {
        let checked = check(|case| taking(seconds, prints(case.solve())));
        checked.assert("no-difference", "not proof");
        assert!(!checked.text.contains("budget"), "{}", checked.text);
        assert!(checked.json["coverage"]["size"].as_u64() > Some(2));
    }
}

#[test]
fn a_slow_start_is_inconclusive_and_says_what_was_not_tested() {
    let checked = check(|case| taking(2.5, prints(case.solve())));
    checked.assert("inconclusive", "Not tested");
    assert!(checked.json["untested"].as_array().unwrap().contains(&"size".into()));
}

#[test]
fn a_hang_on_large_inputs_is_size() {
    let checked = check(|case| if is_large(case) { hangs() } else { prints(case.solve()) });
    checked.assert("timeout size", "no answer within 5 s");
}

#[test]
fn after_a_grave_warning_only_a_wrong_answer_names_a_rule() {
    let erratic = Settings { is_erratic: true, ..SETTINGS };
    for (run, gist) in [(hangs(), "timeout"), (crashes("trap"), "crash")] {
        let program =
            |case: &Halving| if is_large(case) { run.clone() } else { prints(case.solve()) };
        check_with(erratic, program).assert(gist, "not enough evidence");
    }
    check_with(erratic, |case| prints(rounding_up(case))).assert("wrong-answer rounding", "");
}

#[test]
fn a_hang_is_no_pass_even_if_the_budget_ends_before_the_time_limit() {
    let patient = Settings {
        limits: Limits { time: Duration::from_secs(600), ..SETTINGS.limits },
        ..SETTINGS
    };
    let hanging = |usual| {
        check_with(patient, |case| {
            if is_large(case) { hangs() } else { taking(usual, prints(case.solve())) }
        })
    };
    assert_eq!(hanging(0.01).json["verdict"], "timeout");
    hanging(1.0).assert("inconclusive", "still running");
}

#[test]
fn a_program_that_is_slow_but_within_its_limit_passes() {
    let is_hard = |case: &Halving| case.solve() % 61 == 0;
    let checked =
        check(|case| taking(if is_hard(case) { 1.0 } else { 0.001 }, prints(case.solve())));
    assert_eq!(checked.gist(), "no-difference", "{}", checked.text);
}

#[test]
fn slow_runs_do_not_make_a_second_fault_of_the_first_one() {
    for seed in 1..=8 {
        let is_hard = |case: &Halving| case.turns >= 7 && case.cells.cells().len() > 9;
        let checked = check_with(Settings { seed, ..SETTINGS }, |case| {
            taking(if is_hard(case) { 1.0 } else { 0.001 }, prints(rounding_up(case)))
        });
        assert_eq!(checked.gist(), "wrong-answer rounding", "{}", checked.text);
    }
}

#[test]
fn too_much_memory_is_its_own_verdict() {
    let using = |megabytes: u64, case: &Halving| Run {
        memory: Some(megabytes << 20),
        ..prints(case.solve())
    };
    check(|case| using(if is_large(case) { 600 } else { 9 }, case))
        .assert("memory-limit size", "too much memory");
    check(|case| using(600, case)).assert("memory-limit", "");
    check(|case| using(400, case)).assert("no-difference", "400 MB");
}

/// The limits of a Python file.
const PYTHON: Settings = Settings {
    limits: Limits { time: Duration::from_millis(7500), ..SETTINGS.limits },
    is_built: true,
    ..SETTINGS
};

#[test]
fn time_is_set_aside_to_confirm_a_hang() {
    let checked = check_with(PYTHON, |case| match case.turns {
        ..=3 => taking(0.2, prints(case.solve())),
        _ => hangs(),
    });
    assert_eq!(checked.json["verdict"], "timeout", "{}", checked.text);
    assert!(checked.text.contains("no answer within 7.5 s"), "{}", checked.text);
}

#[test]
fn a_timeout_is_not_lost_by_shrinking_it_until_it_is_only_slow() {
    let limits = Limits { time: Duration::from_millis(1500), ..SETTINGS.limits };
    let checked =
        check_with(Settings { limits, ..PYTHON }, |case| match case.cells.cells().len() {
            ..20 => taking(0.001, prints(case.solve())),
            20..30 => taking(0.5, prints(case.solve())),
            _ => hangs(),
        });
    checked.assert("timeout size", "within 1.5 s");
}

#[test]
fn time_that_grows_with_the_input_is_size_though_small_inputs_are_slow_too() {
    for seed in 1..=4 {
        let checked = check_with(Settings { seed, ..PYTHON }, |case| {
            let seconds = match case.cells.cells().len() {
                ..16 => 0.001,
                16..20 => 0.15,
                20..24 => 0.4,
                24 => 0.9,
                _ => 60.0,
            };
            taking(seconds, prints(case.solve()))
        });
        checked.assert("timeout size", "waited for only on the input above");
    }
}

#[test]
fn no_narrower_size_is_named_than_the_runs_have_shown() {
    for seed in 1..=4 {
        let checked = check_with(Settings { seed, ..PYTHON }, |case| match is_large(case) {
            true => hangs(),
            false => taking(0.001, prints(case.solve())),
        });
        assert_eq!(checked.json["situation"], "large", "{}", checked.text);
    }
}

#[test]
fn a_slow_crash_is_seen_on_small_inputs_too() {
    let checked = check_with(PYTHON, |case| match case.cells.rows() == case.cells.cols() {
        true => taking(0.001, prints(case.solve())),
        false => taking(0.12, crashes("too deep")),
    });
    checked.assert("crash shape", "too deep");
}

#[test]
fn a_hang_costs_little_more_than_one_time_limit() {
    let checked = check_with(PYTHON, |case| match case.cells.rows() == case.cells.cols() {
        true => taking(0.001, prints(case.solve())),
        false => hangs(),
    });
    checked.assert("timeout shape", "within 7.5 s");
    assert!(checked.seconds < 7.5 + 3.0, "{}", checked.seconds);
}

#[test]
fn a_quick_program_is_let_go_in_a_few_seconds() {
    let checked = check(|case| taking(0.002, prints(case.solve())));
    checked.assert("no-difference", "");
    assert!(checked.seconds < 4.0, "{}", checked.seconds);
}

#[test]
fn a_run_that_was_only_slow_does_not_end_the_search() {
    for slow_run in [0, 5] {
        let runs = AtomicUsize::new(0);
        let checked = check(|case| {
            let seconds = if runs.fetch_add(1, Relaxed) == slow_run { 1.0 } else { 0.001 };
            taking(seconds, prints(case.solve()))
        });
        checked.assert("no-difference", "");
        assert!(checked.json["runs"].as_u64() > Some(1000), "{}", checked.text);
    }
}

#[test]
fn a_pass_in_warm_processes_alone_is_none() {
    let checked = try_check(PYTHON, |words, is_fresh| {
        let case = words.case()?;
        Some(if is_fresh && is_large(&case) { crashes("too deep") } else { prints(case.solve()) })
    });
    checked.unwrap().assert("crash size", "too deep");
}

#[test]
fn several_cases_get_the_time_of_several() {
    let limits = Limits { time: Duration::from_millis(50), ..SETTINGS.limits };
    let had_several = AtomicBool::new(false);
    let checked = try_check(Settings { limits, ..SETTINGS }, |words, _| {
        let cases = (0..words.number()?).map(|_| Some(words.case()?.solve().to_string()));
        let answers = cases.collect::<Option<Vec<_>>>()?;
        had_several.fetch_or(answers.len() > 5, Relaxed);
        Some(taking(0.01 * answers.len() as f64, prints(answers.join("\n"))))
    });
    checked.unwrap().assert("no-difference reads-count", "");
    assert!(had_several.into_inner());
}
