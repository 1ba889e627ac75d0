//! A report claims nothing that a run could disprove. The programs are made up from each puzzle's own
//! rules.

use std::cell::Cell;
use std::time::Duration;

use castle_defense::Board as Castle;
use puzzle_check::{ReportWriter, Settings};
use puzzle_harness::kit::{Context, Kit};
use puzzle_rules::{Mention, Topic, best_game, numbers};
use royal_knight_duel::Duel;
use rudolph_rebellion::Rebellion;
use serde_json::Value;
use solution_runner::{Listing, Run, Warning};
use turret_destruction::Board as Turrets;

use crate::made_up::{Checked, MadeUp, SETTINGS, crashes, prints, read};

/// What a program is given: a legal case, and its numbers.
struct Game<K> {
    case: K,
    numbers: Vec<i32>,
}

impl<K: Kit> Game<K> {
    fn answer(&self, mistakes: &[&'static str]) -> String {
        let cx = &Context::making(mistakes);
        self.case.answer(&best_game(&self.case, cx).unwrap()[1], cx)
    }

    /// The most that a measure reaches, or 1 if a situation comes up.
    fn reaches(&self, wanted: &str) -> usize {
        let most = Cell::new(0);
        let listener = |mention: Mention| match mention.topic {
            _ if mention.label().id != wanted => {}
            Topic::Measure { value, .. } => most.set(value.max(most.get())),
            Topic::Situation { came_up: true, .. } => most.set(1),
            _ => {}
        };
        best_game(&self.case, &Context::default().heard_by(&listener));
        most.get()
    }

    fn is_wrong_if(&self, is_wrong: bool) -> Run {
        prints(if is_wrong { "-1".into() } else { self.case.solve().unwrap() })
    }
}

/// `program`, which crashes on what is not a case.
fn reading<K: Kit>(program: impl Fn(&Game<K>) -> Run + Sync) -> impl Fn(&str) -> Run + Sync {
    move |input| {
        let Some(case) = read(input) else { return crashes() };
        program(&Game { case, numbers: numbers(input).unwrap() })
    }
}

/// Checks a wrong `program` with a few seeds, and gives the reports.
fn check<K: Kit>(program: impl Fn(&Game<K>) -> Run + Sync) -> Vec<Checked> {
    let program = reading(program);
    let with_seed = |seed| {
        let checked = MadeUp::new(&program).check::<K>(Settings { seed, ..SETTINGS });
        assert!(checked.json["input"].is_string(), "{}", checked.text);
        checked
    };
    (1..=3).map(with_seed).collect()
}

#[track_caller]
fn assert_rules(reports: &[Checked], rules: &[&str]) {
    for report in reports {
        assert_eq!(report.json["rules"], Value::from(rules), "{}", report.text);
    }
}

#[test]
fn two_mistakes_that_hide_each_other_are_both_named() {
    let both = ["in-turn-from-left", "column-first"];
    for report in check(|game: &Game<Castle>| prints(game.answer(&both))) {
        let faults = report.json["faults"].as_array().unwrap().iter();
        let named: Vec<_> = faults.map(|fault| fault["acts_as"].as_str()).collect();
        assert!(both.iter().all(|&id| named.contains(&Some(id))), "{}", report.text);
    }
}

#[test]
fn a_program_that_always_hangs_costs_one_time_limit_and_a_moment() {
    let hangs = |_: &str| Run { time: Duration::MAX, ..prints("") };
    let checked = MadeUp::new(&hangs).check::<Turrets>(SETTINGS);
    assert_eq!(checked.json["verdict"], "timeout", "{}", checked.text);
    assert!(checked.text.contains("no answer within 7.5 s"), "{}", checked.text);
    assert!(checked.time < SETTINGS.limits.time + Duration::from_secs(3), "{:?}", checked.time);
}

#[test]
fn a_program_that_is_only_slow_to_start_is_checked() {
    let settings = Settings { budget: Duration::from_secs(2000), ..SETTINGS };
    let slow = |game: &Game<Duel>| Run {
        time: Duration::from_secs(1),
        ..prints(game.answer(&["mover-hurt"]))
    };
    assert_rules(&[MadeUp::new(&reading(slow)).check::<Duel>(settings)], &["mover-unhurt"]);
}

#[test]
fn shape_is_not_named_if_a_failure_can_be_padded_to_a_square() {
    let reports = check::<Castle>(|game| {
        let ([rows, cols, range], cells) = game.numbers.split_first_chunk().unwrap();
        let (far, near) = cells.split_at(((rows - 3) * cols) as usize);
        let is_low = !far.contains(&1) && near[..*cols as usize].iter().sum::<i32>() >= 2;
        game.is_wrong_if(*cols >= 7 && *range >= 4 && is_low)
    });
    for report in reports {
        assert_ne!(report.json["rule"], "shape", "{}", report.text);
    }
}

#[test]
fn each_extreme_is_reached_and_is_not_taken_for_size() {
    let laser = check::<Turrets>(|game| game.is_wrong_if(game.reaches("laser-moves") > 20));
    assert_rules(&laser, &["laser"]);
    assert!(laser[0].text.contains("it reached 21 or more"), "{}", laser[0].text);
    assert_rules(
        &check::<Duel>(|game| game.is_wrong_if(game.reaches("chain-length") > 8)),
        &["push"],
    );
    let far = |game: &Game<Rebellion>| match game.reaches("prey-distance") {
        ..=2500 => prints(game.case.solve().unwrap()),
        _ => crashes(),
    };
    assert_rules(&check(far), &["prey"]);
}

#[test]
fn a_long_laser_that_is_given_up_is_caught_by_its_answer() {
    let reports = check::<Turrets>(|game| match game.reaches("laser-moves") {
        ..=20 => prints(game.case.solve().unwrap()),
        _ => prints(game.answer(&["always-bombs"])),
    });
    for report in reports {
        assert!(report.json["rule"].as_str().is_none_or(|rule| rule == "laser"), "{}", report.text);
    }
}

#[test]
fn wrong_damage_on_a_path_is_not_laid_on_its_route() {
    let reports =
        check::<Turrets>(|game| game.is_wrong_if(game.reaches("laser-passes-turrets") > 0));
    assert_rules(&reports, &["laser"]);
}

#[test]
fn a_crash_in_a_long_chain_is_not_laid_on_the_crowd_around_it() {
    let short_of_room = |game: &Game<Rebellion>| match game.reaches("chain-length") {
        ..=2 => prints(game.case.solve().unwrap()),
        _ => crashes(),
    };
    assert_rules(&check(short_of_room), &["chain"]);
}

#[test]
fn a_situation_that_only_lets_a_fault_be_seen_is_not_blamed() {
    // With no push, no knight is hurt.
    let reports = check::<Duel>(|game| game.is_wrong_if(game.case.solve().unwrap() != "0"));
    assert_rules(&reports, &[]);
}

#[test]
fn a_narrow_mistake_is_not_named_for_a_wider_fault() {
    let reports = check::<Turrets>(|game| {
        let across_edge = game.answer(&["splash-hurts-attacker-across-edge"]);
        if game.answer(&["splash-hurts-attacker"]) == across_edge {
            prints(across_edge)
        } else {
            prints(-1)
        }
    });
    assert_rules(&reports, &["bomb-spares-attacker"]);
    for report in reports {
        assert!(!report.text.contains("across an edge."), "{}", report.text);
    }
}

#[test]
fn size_is_not_listed_when_a_small_input_fails() {
    let reports = check::<Duel>(|game| match game.numbers[0] {
        20.. => crashes(),
        side => game.is_wrong_if(side >= 5),
    });
    assert_rules(&reports, &[]);
}

#[test]
fn a_debug_number_that_matches_is_not_the_answer() {
    let lists_input = check::<Duel>(|game| prints(format!("{:?}", &game.numbers[3..])));
    let lists_last =
        check::<Duel>(|game| prints(format!("order\n{}", game.numbers.last().unwrap())));
    assert!(lists_input.iter().all(|report| report.text.contains("no answer could be found")));
    for report in lists_input.iter().chain(&lists_last) {
        assert_eq!(report.json["verdict"], "bad-output");
        assert!(!report.text.contains("answer is right"), "{}", report.text);
    }
}

#[test]
fn a_warning_leads_only_if_nothing_else_explains_the_fault() {
    let warned = Listing {
        warnings: vec![Warning { line: 3, words: "no return".into() }],
        ..Listing::default()
    };
    let leads = |program: fn(&Game<Duel>) -> Run| {
        let checked = MadeUp::new(&reading(program)).check::<Duel>(SETTINGS);
        let text = ReportWriter { listing: Some(warned.clone()), ..checked.writer() }.text();
        text.find("no return").unwrap() < text.find("Input:").unwrap()
    };
    assert!(leads(|_| crashes()));
    assert!(!leads(|game| prints(game.answer(&["mover-hurt"]))));
}
