//! Time, memory, and passes that must be earned.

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
    checked.assert("timeout size", "no answer within 5.0s");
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
