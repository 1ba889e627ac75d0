//! A puzzle with a stock, whose answer is a number for each turn, a fraction, or one of several.

use std::error::Error;

use puzzle_check::{Pool, generate};
use puzzle_harness::Catalogue;
use puzzle_harness::kit::*;

use super::{Checked, SETTINGS, check_against, prints};

const SERIES: u8 = 0;
const MEAN: u8 = 1;
const ANY_CARD: u8 = 2;
const ODD_CARDS: u8 = 3;
const SPARE: usize = 2;

/// Cards are drawn from a deck until a 0 comes. The input counts no turns.
struct Deck<const ANSWER: u8>(Vec<i32>);

impl<const ANSWER: u8> Rules for Deck<ANSWER> {
    /// How many cards have been drawn.
    type State = usize;
    type Turn = ();

    fn read(input: &mut Input) -> Result<Self, Refusal> {
        const CARDS: Field = Field::new("M", "cards", 2..=30);
        const CARD: Field = Field::new("A", "a card", 0..=9);
        let count = input.count(&CARDS)?;
        let cards = input.stock(&CARD, count)?;
        input.require(cards[0] > 0, "the first card is 0")?;
        Ok(Self(cards))
    }

    fn start(&self, _: &Context) -> impl IntoIterator<Item = usize> {
        [0]
    }

    fn turn(&self, drawn: &mut usize, cx: &Context) -> Option<()> {
        let &card = cx.require(self.0.get(*drawn), "the deck runs out")?;
        cx.prefer(*drawn + SPARE < self.0.len());
        cx.note("answer", "nine", card == 9);
        (card > 0).then(|| *drawn += 1)
    }

    fn answer(&self, &drawn: &usize, _: &Context) -> String {
        match ANSWER {
            SERIES => joined(&self.0[..drawn], " "),
            ODD_CARDS => odd_cards(&self.0[..drawn]),
            MEAN => format!("{:.6}", mean(&self.0[..drawn])),
            _ => self.0[0].to_string(),
        }
    }
}

fn joined(cards: &[i32], between: &str) -> String {
    cards.iter().map(i32::to_string).collect::<Vec<_>>().join(between)
}

/// Most turns print nothing, and the others many lines.
fn odd_cards(cards: &[i32]) -> String {
    let odd = cards.iter().filter(|&card| card % 2 == 1);
    joined(&Vec::from_iter(odd.flat_map(|&card| card..card + 10)), "\n")
}

fn mean(cards: &[i32]) -> f64 {
    f64::from(cards.iter().sum::<i32>()) / cards.len() as f64
}

fn is_drawn(input: &str, _: &str, actual: &str) -> Result<(), Box<dyn Error>> {
    let mut drawn = input.split_whitespace().skip(1).take_while(|&card| card != "0");
    if drawn.any(|card| card == actual) { Ok(()) } else { Err("it is not drawn".into()) }
}

impl<const ANSWER: u8> Kit for Deck<ANSWER> {
    const NAME: &str = "deck";
    const TITLE: &str = "Deck";
    const EXAMPLE: &str = "4\n1 0 2 3\n";
    const COMPARISON: Comparison = match ANSWER {
        SERIES | ODD_CARDS => Comparison::Exact,
        MEAN => Comparison::Within(1e-2),
        _ => Comparison::Judged(&is_drawn),
    };

    fn catalogue() -> &'static Catalogue {
        static WORDS: Catalogue = Catalogue::new([&[], &[]]);
        &WORDS
    }

    fn draft(rng: &mut Rng, _: Scale) -> Vec<i32> {
        let count = rng.i32(2..=12);
        let cards = (0..count).map(|_| if rng.u8(..3) == 0 { 0 } else { rng.i32(1..=9) });
        [count].into_iter().chain(cards).collect()
    }
}

impl<const ANSWER: u8> Describe for Deck<ANSWER> {
    const LEGEND: &[Sign] = &[];

    fn describe(&self, &drawn: &usize) -> Snapshot {
        Snapshot::new(1, 1).tally("drawn", drawn as i64)
    }
}

/// Checks a program that is given the deck, and how many of its cards are rightly drawn.
fn check<const ANSWER: u8>(program: impl Fn(&[i32], usize) -> String + Sync) -> Checked {
    let subject = subject::<Deck<ANSWER>>();
    let pool = Pool::new(&*subject, 1).unwrap();
    let checked = check_against(&*subject, &pool, SETTINGS, |words, _| {
        let cards: Vec<_> = (0..words.number()?).map(|_| words.number()).collect::<Option<_>>()?;
        Some(prints(program(&cards, cards.iter().position(|&card| card == 0)?)))
    });
    checked.unwrap()
}

#[test]
fn a_turn_too_many_or_too_few_is_a_wrong_answer_in_that_turn() {
    for between in [" ", "\n"] {
        let too_many = check::<SERIES>(|cards, drawn| {
            joined(&cards[..drawn + usize::from(cards[0] > 6)], between)
        });
        let fault = too_many.json["faults"].as_array().unwrap().last().unwrap();
        assert_eq!((&fault["verdict"], &fault["turn"]), (&"wrong-answer".into(), &2.into()));
    }
    let too_few = check::<SERIES>(|cards, drawn| joined(&cards[..drawn.min(2)], " "));
    assert_eq!(too_few.json["verdict"], "wrong-answer");
    assert_eq!(too_few.json["turn"], 3);
}

#[test]
fn a_list_of_another_length_is_a_wrong_answer_and_is_shown_whole() {
    let one_more = check::<ODD_CARDS>(|cards, drawn| odd_cards(&cards[..drawn]) + "\n0");
    let silent = check::<ODD_CARDS>(|_, _| String::new());
    let last_wrong = check::<ODD_CARDS>(|cards, n| odd_cards(&cards[..n]).replace("10", "0"));
    for checked in [&one_more, &silent, &last_wrong] {
        assert_eq!(checked.json["verdict"], "wrong-answer", "{}", checked.text);
    }
    assert_eq!(last_wrong.json["actual"].as_str().unwrap().lines().count(), 10);
    let long =
        check::<ODD_CARDS>(|cards, n| odd_cards(&cards[..n]).replace("10", &"0\n".repeat(30)));
    assert!(long.text.contains("earlier lines left out"), "{}", long.text);
}

#[test]
fn debug_prints_beside_a_series_are_still_known() {
    let noisy = check::<SERIES>(|cards, drawn| format!("7 7\n{}", joined(&cards[..drawn], " ")));
    assert_eq!(noisy.gist(), "bad-output extra-output");
}

#[test]
fn a_tolerance_and_a_judge_decide_what_is_right() {
    let rounded = |places| check::<MEAN>(move |cards, n| format!("{:.places$}", mean(&cards[..n])));
    assert_eq!(rounded(3).gist(), "no-difference");
    assert_eq!(rounded(0).json["verdict"], "wrong-answer");
    let card = |back: usize| check::<ANY_CARD>(move |cards, drawn| cards[drawn - back].to_string());
    assert_eq!(card(1).gist(), "no-difference");
    assert!(card(0).text.contains("it is not drawn"));
}

#[test]
fn a_stock_that_runs_out_is_refused_and_none_is_drafted_without_spare() {
    assert_eq!(Deck::<SERIES>(vec![1, 2]).solve().unwrap_err().to_string(), "the deck runs out");
    assert_eq!(Deck::<SERIES>(vec![1, 0]).solve().unwrap(), "1");
    for input in generate(&*subject::<Deck<SERIES>>(), 1, None).take(50) {
        let input = input.unwrap();
        assert!(input.split_whitespace().skip_while(|&card| card != "0").count() > SPARE);
    }
}
