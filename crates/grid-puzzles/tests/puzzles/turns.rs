//! For every known mistake of every puzzle, the terminal, the JSON and the page give one first wrong
//! turn, with the rules that are in play there, and the model's state is right before it.
//!
//! The reports are left in `target/tmp/reports`, where the browser tests open each page.

use std::cell::RefCell;
use std::fs;
use std::path::Path;
use std::time::SystemTime;

use puzzle_check::PageHeading;
use puzzle_harness::kit::{Context, Kit};
use puzzle_rules::{Mention, Topic};
use serde_json::Value;

use crate::made_up::{MadeUp, SETTINGS, crashes, drafted, prints, read};

fn answer<K: Kit>(input: &str, mistake: &'static str) -> Option<String> {
    let (answer, _) = puzzle_rules::play(&read::<K>(input)?, &Context::making(&[mistake])).ok()?;
    Some(answer)
}

/// The number after each `before` in `text`.
fn numbers_after(text: &str, before: &str) -> Vec<u64> {
    let number = |rest: &str| rest.split(|c: char| !c.is_ascii_digit()).next()?.parse().ok();
    text.split(before).skip(1).filter_map(number).collect()
}

/// Whether the page's other game differs from the right one at the end of each turn.
fn differs_after(game: &Value, turn: u64) -> bool {
    let last_step =
        game["scenes"].as_array().unwrap().iter().rposition(|scene| scene["turn"] == turn);
    game["sides"][0]["scenes"][last_step.unwrap()]["differs"] == true
}

/// The rules of the situations that come up in one `turn` of the game of `input`.
fn rules_in_play<K: Kit>(input: &str, turn: u64) -> Vec<&'static str> {
    let (case, silent) = (read::<K>(input).unwrap(), &Context::default());
    let mut state = case.start(silent).into_iter().next().unwrap();
    case.skip(&mut state, turn as usize - 1, silent);
    let rules = RefCell::new(Vec::new());
    let listener = |mention: Mention| {
        if let Topic::Situation { rule, came_up: true } = mention.topic {
            rules.borrow_mut().push(rule.id);
        }
    };
    case.turn(&mut state, &silent.heard_by(&listener));
    rules.take()
}

fn assert_one_turn<K: Kit>() {
    let folder = Path::new(env!("CARGO_TARGET_TMPDIR")).join("reports").join(K::NAME);
    _ = fs::remove_dir_all(&folder);
    fs::create_dir_all(&folder).unwrap();
    let book = drafted::<K>(SETTINGS.seed).0.book();
    let mut without_a_turn = 0;
    for mistake in &book.mistakes {
        let program = |input: &str| answer::<K>(input, mistake.id).map_or_else(crashes, prints);
        let checked = MadeUp::new(&program).check::<K>(SETTINGS);

        let heading = PageHeading::new(&[mistake.id], None, None);
        let html = checked.writer().page(&heading, SystemTime::now());
        let (json, text) = (&checked.json, &checked.text);
        fs::write(folder.join(format!("{}.txt", mistake.id)), text).unwrap();
        fs::write(folder.join(format!("{}.html", mistake.id)), &html).unwrap();

        let faults = json["faults"].as_array().unwrap().iter();
        let turns: Vec<_> = faults.filter_map(|fault| fault["turn"].as_u64()).collect();
        assert_eq!(numbers_after(text, "The first wrong turn is turn "), turns, "{text}");
        assert_eq!(numbers_after(&html, "\"firstWrong\":"), turns, "{text}");

        if let Some(turn) = json["turn"].as_u64() {
            for rule in rules_in_play::<K>(json["input"].as_str().unwrap(), turn) {
                assert!(
                    json["in_play"].as_array().unwrap().contains(&rule.into()),
                    "{rule}: {json}"
                );
            }
        }

        let data = html.split(r#"type="application/json">"#).nth(1).unwrap();
        let data: Value = serde_json::from_str(data.split("</script>").next().unwrap()).unwrap();
        let game = &data["report"]["findings"][0]["game"];
        match json["turn"].as_u64() {
            Some(turn) if game["sides"][1].is_object() => {
                assert_eq!(
                    (1..=turn).find(|&turn| differs_after(game, turn)),
                    Some(turn),
                    "{text}"
                );
            }
            Some(_) => {}
            None => without_a_turn += 1,
        }
    }
    // Such as a castle's placement that is never tried, which is no fault of any one game.
    assert!(4 * without_a_turn < book.mistakes.len(), "{without_a_turn} have no turn");
}

#[test]
fn castle() {
    assert_one_turn::<castle_defense::Board>();
}

#[test]
fn turrets() {
    assert_one_turn::<turret_destruction::Board>();
}

#[test]
fn knights() {
    assert_one_turn::<royal_knight_duel::Duel>();
}

#[test]
fn rudolph() {
    assert_one_turn::<rudolph_rebellion::Rebellion>();
}

#[test]
fn maze() {
    assert_one_turn::<maze_runner::Escape>();
}

#[test]
fn forest() {
    assert_one_turn::<magical_forest_exploration::Exploration>();
}

#[test]
fn ruin() {
    assert_one_turn::<ancient_ruin_exploration::Dig>();
}
