//! Solvers as learners write them, with mistakes that the rules do not know. Some fixture must catch
//! each, and `check` must name its rule. A mistake panics where it would hang.

mod castle;
mod turret;

use std::fmt::Debug;
use std::path::Path;
use std::time::Duration;

use gridwalk::Grid;
use puzzle_check::Settings;
use puzzle_golden::{Expected, fixtures, unless_it_panics};
use puzzle_harness::kit::{Input, Kit};

use crate::made_up::{MadeUp, SETTINGS, crashes, prints, read, table};

/// A mistake gets all the runs that it needs.
const PATIENT: Settings = Settings { budget: Duration::from_secs(200), ..SETTINGS };
/// Enough for a full round.
const BRIEF: Settings = Settings { budget: Duration::from_millis(800), ..SETTINGS };

/// Whether `solve` fails one of the puzzle's fixtures.
fn fails_a_fixture<K: Kit>(solve: impl Fn(&K) -> i64) -> bool {
    let folder = Path::new(env!("CARGO_MANIFEST_DIR")).join("../../fixtures").join(K::NAME);
    let fixtures = fixtures::find(&folder).unwrap().fixtures;
    let pairs = fixtures::smallest_first(&fixtures, K::COMPARISON);
    pairs.into_iter().map(Result::unwrap).any(|Expected { input, output, .. }| {
        let numbers = puzzle_rules::numbers(&input).unwrap();
        let case = K::read(&mut Input::for_solving(&numbers)).unwrap();
        unless_it_panics(|| solve(&case)) != output.trim().parse().ok()
    })
}

/// Holds `solve`, with each of `mistakes` and with none, to the fixtures and to a check of its answers.
fn assert_named_by_answers<K: Kit, M: Copy + Debug + Sync>(
    mistakes: &[(M, &str)],
    solve: fn(&K, Option<M>) -> i64,
) {
    let check = |mistake, settings| {
        let program =
            |input: &str| read(input).map_or_else(crashes, |case| prints(solve(&case, mistake)));
        MadeUp::new(&program).check::<K>(settings)
    };
    for &(mistake, rule) in mistakes {
        assert!(fails_a_fixture(|case| solve(case, Some(mistake))), "{mistake:?}");
        let report = check(Some(mistake), PATIENT);
        assert_eq!(report.json["rules"][0], rule, "{mistake:?}: {}", report.text);
    }
    assert!(!fails_a_fixture(|case| solve(case, None)));
    let report = check(None, BRIEF);
    assert_eq!(report.json["verdict"], "no-difference", "{}", report.text);
}

#[test]
fn castle_is_told_its_rule() {
    assert_named_by_answers(castle::MISTAKES, castle::solve);
}

fn highest(powers: &Grid<i64>) -> i64 {
    powers.cells().iter().copied().fold(0, i64::max)
}

#[test]
fn turret_is_told_its_rule() {
    assert_named_by_answers(turret::MISTAKES, |case, mistake| {
        highest(&turret::play(case, mistake))
    });
}

#[test]
fn turret_is_told_no_other_rule_if_its_board_is_read() {
    for &(mistake, rule) in turret::MISTAKES {
        let play = |input: &str| read(input).map(|case| turret::play(&case, Some(mistake)));
        let program = |input: &str| play(input).map_or_else(crashes, |end| prints(highest(&end)));
        let board = |input: &str| table("board", &play(input).unwrap());
        let report =
            MadeUp::new(&program).keeping(&board).check::<turret_destruction::Board>(PATIENT);

        let (json, text) = (&report.json, &report.text);
        assert_eq!(json["rules"][0], rule, "{mistake:?}: {text}");
        let is_alone = json["faults"][1].is_null() && json["board"].is_object();
        assert!(is_alone || json["verdict"] == "crash", "{mistake:?}: {text}");
    }
}
