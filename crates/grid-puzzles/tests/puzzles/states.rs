//! A report shows a program's own state, and what it chose. The programs are made up from each puzzle's
//! rules, and keep their state as learners do.

use std::time::Duration;

use maze_runner::Escape;
use puzzle_check::{Recognised, recognise};
use puzzle_harness::kit::*;
use puzzle_rules::{Offer, best_game};
use royal_knight_duel::Duel;
use rudolph_rebellion::Rebellion;
use serde_json::{Value, json};
use solution_runner::Run;
use turret_destruction::Board as Turrets;

use crate::made_up::{Checked, MadeUp, Numbers, SETTINGS, crashes, prints, read, table};

/// From the states at the start and at the end, to what the variables hold.
type Keeping = fn(&Snapshot, &Snapshot) -> Numbers;
/// From a knight's number to the variable that holds it.
type Naming = fn(u64) -> String;

struct Player<K> {
    mistakes: &'static [&'static str],
    steer: fn(Offer) -> usize,
    keeping: Keeping,
    printing: fn(String) -> String,
    puzzle: std::marker::PhantomData<K>,
}

impl<K: Kit> Player<K> {
    fn new(mistakes: &'static [&'static str], keeping: Keeping) -> Self {
        Self {
            mistakes,
            steer: |offer| offer.right,
            keeping,
            printing: |answer| answer,
            puzzle: std::marker::PhantomData,
        }
    }

    /// The case, its first and last state, and its answer.
    fn play(&self, input: &str) -> Option<(K, [K::State; 2], String)> {
        let case = read::<K>(input)?;
        let cx = &Context::making(self.mistakes).steered_by(&self.steer);
        let states = best_game(&case, cx)?;
        let answer = case.answer(&states[1], cx);
        Some((case, states, answer))
    }

    fn run(&self, input: &str) -> Run {
        self.play(input).map_or_else(crashes, |(.., answer)| prints((self.printing)(answer)))
    }

    /// The report as JSON, and as text.
    fn check(&self) -> (Value, String) {
        let variables = |input: &str| {
            let (case, [start, end], _) = self.play(input).unwrap();
            (self.keeping)(&case.describe(&start), &case.describe(&end))
        };
        let program = |input: &str| self.run(input);
        let Checked { json, text, .. } =
            MadeUp::new(&program).keeping(&variables).check::<K>(SETTINGS);
        (json, text)
    }
}

/// The row and the column of each piece plus `offset`, at the ways that `ways` gives for its number.
fn places<'a>(
    pieces: impl IntoIterator<Item = &'a Piece>,
    offset: i32,
    mut ways: impl FnMut(usize) -> [String; 2],
) -> Numbers {
    let numbers = |piece: &Piece| {
        let at = piece.at.map_or([-9; 2], |at| [at.row, at.col]);
        ways(piece.name.number).into_iter().zip(at.map(|axis| i64::from(axis + offset)))
    };
    pieces.into_iter().flat_map(numbers).collect()
}

fn tuples(name: &str, index: usize) -> [String; 2] {
    [0, 1].map(|axis| format!("{name}@[{index}][{axis}]"))
}

fn powers(_: &Snapshot, end: &Snapshot) -> Numbers {
    table("a", &end.numbers())
}

fn in_play(state: &Snapshot) -> impl Iterator<Item = &Piece> {
    state.pieces.iter().filter(|piece| !piece.is_gone)
}

#[test]
fn knights_are_found_however_they_are_kept() {
    let keepings: [(Keeping, Naming); 4] = [
        (
            |start, end| {
                let copy = places(&start.pieces, 1, |number| tuples("a", number - 1));
                [copy, places(&end.pieces, 1, |number| tuples("knights", number - 1))].concat()
            },
            |number| format!("knights[{}]", number - 1),
        ),
        (
            |_, end| {
                places(&end.pieces, 0, |number| ["y", "x"].map(|axis| format!("{axis}@[{number}]")))
            },
            |number| format!("y[{number}], x[{number}]"),
        ),
        (
            |_, end| {
                places(in_play(end), 0, |number| {
                    ["r", "c"].map(|axis| format!("game@.alive[{number}].{axis}"))
                })
            },
            |number| format!("game.alive[{number}]"),
        ),
        (
            |_, end| {
                let ids = end.numbers();
                ids.iter()
                    .map(|(pos, &id)| (format!("ids@[{}][{}]", pos.row + 1, pos.col + 1), id))
                    .collect()
            },
            |_| "ids".into(),
        ),
    ];
    for (keeping, variable) in keepings {
        let (report, text) = Player::<Duel>::new(&["far-edges-too-near"], keeping).check();
        let first = &report["state"]["differences"][0];
        let number =
            first["what"].as_str().and_then(|what| what.strip_prefix("the place of knight "));
        let variable = variable(number.unwrap_or_else(|| panic!("{text}")).parse().unwrap());
        assert_eq!(
            (&first["variable"], &report["rule"]),
            (&json!(variable), &json!("wall")),
            "{text}"
        );
        assert_eq!(report["state"]["turn"], report["turn"]);
        let [row, col] = [0, 1].map(|axis| &first["actual"][axis]);
        assert!(text.contains(&format!("Your {variable} has it at ({row}, {col}).")), "{text}");
    }
}

#[test]
fn people_are_found_in_a_list_that_is_sorted_and_shortened() {
    let keeping: Keeping = |_, end| {
        let mut people: Vec<_> = in_play(end).filter(|piece| piece.name.number > 0).collect();
        people.sort_by_key(|person| std::cmp::Reverse(person.at));
        let mut indices = 0..;
        let mut numbers = places(people, 0, |_| tuples("people", indices.next().unwrap()));
        numbers.push(("people@.capacity".into(), 10));
        numbers
    };
    let (report, text) = Player::<Escape>::new(&["no-sidestep"], keeping).check();
    assert_eq!(report["state"]["differences"][0]["variable"], "people", "{text}");
    assert!(text.contains("Your people lacks it there, and has an extra one at"), "{text}");
    // The list does not say who is where, so neither does the report.
    assert_eq!(report["state"]["differences"][0]["what"], "the place of “person”");
    let rows = text.lines().filter_map(|line| line.split('|').nth(1));
    let own_board: String = rows.map(|row| &row[..row.len() - "  1 ".len()]).collect();
    assert!(own_board.contains("P?") && !own_board.contains("P1"), "{text}");
}

#[test]
fn a_wrong_answer_from_a_right_state_is_told_as_that() {
    let mut program = Player::<Turrets>::new(&[], powers);
    program.printing = |answer| answer.replace('7', "8");
    let (report, text) = program.check();
    assert!(report["state"].is_null() && report["turn"].is_u64(), "{text}");
    assert!(text.contains("though what was read from a is right"), "{text}");
    assert_eq!(report["rule"], "answer", "{text}");
}

#[test]
fn a_copy_of_the_input_is_not_shown_as_the_state() {
    let keeping: Keeping = |start, _| places(&start.pieces, 0, |number| tuples("knights", number));
    let (report, text) = Player::<Duel>::new(&["far-edges-too-near"], keeping).check();
    assert_eq!((&report["state"], &report["rule"]), (&Value::Null, &json!("wall")), "{text}");
}

#[test]
fn a_wrong_state_is_seen_before_the_answer_shows_it() {
    let keeping: Keeping = |_, end| places(&end.pieces, 1, |number| tuples("santas", number));
    let mut program = Player::<Rebellion>::new(&[], keeping);
    // Of two equal steps it takes the later, but only on the top row.
    program.steer = |Offer { choice, candidates, right }| {
        let is_equal = |(step, key): &(puzzle_rules::Named, Vec<i32>)| {
            key[0] == candidates[right].1[0] && step.cells[0].row == 0
        };
        let last_equal = candidates.iter().rposition(is_equal).filter(|_| right > 0);
        last_equal.filter(|_| choice.id() == "santa-step").unwrap_or(right)
    };
    let (report, text) = program.check();
    assert_eq!(
        (&report["rule"], &report["choice"]["what"]),
        (&json!("santa-step"), &json!("santa-step")),
        "{text}"
    );
    assert_eq!(report["choice"]["actual"], report["state"]["differences"][0]["actual"], "{text}");
    assert!(text.contains("so the order up, right, down, left decides"), "{text}");
}

#[test]
fn a_choice_that_no_known_mistake_makes_is_named_with_its_reason() {
    let mut program = Player::<Turrets>::new(&[], powers);
    program.steer =
        |offer| if offer.choice.id() == "path" { 1 % offer.candidates.len() } else { offer.right };
    let (report, text) = program.check();
    assert_eq!(
        (&report["rule"], &report["choice"]["what"]),
        (&json!("laser-route"), &json!("path")),
        "{text}"
    );
    assert_ne!(report["choice"]["actual"], report["choice"]["expected"]);
    assert!(text.contains("the two are equally short") && report["line"].is_null(), "{text}");
}

#[test]
fn a_program_that_fails_the_samples_is_known_by_small_inputs() {
    let recognised = |program: &(dyn Fn(&str) -> Run + Sync)| {
        let subjects = [
            ("turret", subject::<Turrets>()),
            ("maze", subject::<Escape>()),
            ("rudolph", subject::<Rebellion>()),
        ];
        recognise(&[], subjects.into_iter(), &MadeUp::new(program), "".as_ref(), SETTINGS.limits)
            .unwrap()
    };
    let wrong = Player::<Escape>::new(&["sideways-first", "no-wear"], |_, _| Vec::new());
    for start_up in [0, 1].map(Duration::from_secs) {
        let program = |input: &str| Run { time: start_up, ..wrong.run(input) };
        assert_eq!(recognised(&program), Some(Recognised::ByDrafts("maze")), "{start_up:?}");
    }
    let of_another = Player::<Duel>::new(&[], |_, _| Vec::new());
    assert_eq!(recognised(&|input| of_another.run(input)), None);
}

/// Turret, with its powers on a second board behind a constant one.
struct SecondBoard(Turrets);

impl Rules for SecondBoard {
    type State = <Turrets as Rules>::State;
    type Turn = <Turrets as Rules>::Turn;

    fn read(input: &mut Input) -> Result<Self, Refusal> {
        Turrets::read(input).map(Self)
    }

    fn start(&self, cx: &Context) -> impl IntoIterator<Item = Self::State> {
        self.0.start(cx)
    }

    fn turn(&self, state: &mut Self::State, cx: &Context) -> Option<Self::Turn> {
        self.0.turn(state, cx)
    }

    fn answer(&self, state: &Self::State, cx: &Context) -> String {
        self.0.answer(state, cx)
    }
}

impl Describe for SecondBoard {
    const LEGEND: &[Sign] = &[
        Sign::new("splash", Look::Kind, Tone::Plain, ""),
        Sign::new("power", Look::Mark, Tone::Plain, "~"),
    ];

    fn describe(&self, state: &Self::State) -> Snapshot {
        let powers = self.0.describe(state).numbers();
        Snapshot::of(Self::LEGEND[0], &powers.map(|_| 7)).board(Self::LEGEND[1], &powers)
    }
}

impl Kit for SecondBoard {
    const NAME: &str = "second-board";
    const TITLE: &str = Turrets::TITLE;
    const EXAMPLE: &str = Turrets::EXAMPLE;

    fn catalogue() -> &'static puzzle_harness::Catalogue {
        Turrets::catalogue()
    }

    fn draft(rng: &mut Rng, scale: Scale) -> Vec<i32> {
        Turrets::draft(rng, scale)
    }
}

#[test]
fn a_second_board_is_read_and_named() {
    let keeping: Keeping =
        |start, end| powers(start, &Snapshot::of(end.boards[1].0, &end.boards[1].1));
    let (report, text) = Player::<SecondBoard>::new(&["splash-repaired"], keeping).check();
    let wrong = &report["state"]["differences"][0];
    assert_eq!(wrong["actual"], wrong["expected"].as_i64().expect(&text) + 1, "{text}");
    assert!(text.contains("After turn 1, the number for “") && text.contains("7~"), "{text}");
}

#[test]
fn a_number_below_zero_is_not_drawn_as_zero_in_silence() {
    let keeping: Keeping = |start, end| {
        let marked = |(way, power)| (way, if power == 0 { -1 } else { power });
        powers(start, end).into_iter().map(marked).collect()
    };
    let (_, text) = Player::<Turrets>::new(&["splash-repaired"], keeping).check();
    assert!(text.contains("Your board has -1 at ("), "{text}");
}

#[test]
fn a_choice_goes_before_a_mistake_that_fits_in_part() {
    let keeping: Keeping = |_, end| {
        let way = |number| tuples("people", number);
        [powers(end, end), places(&end.pieces, 0, way)].concat()
    };
    let mut program = Player::<Escape>::new(&[], keeping);
    // Of the smallest squares in the top row, it takes the rightmost.
    program.steer = |Offer { choice, candidates, right }| {
        let is_tied = |(_, key): &(_, Vec<i32>)| key[..2] == candidates[right].1[..2];
        let tied =
            (0..candidates.len()).filter(|&at| choice.id() == "square" && is_tied(&candidates[at]));
        tied.max_by_key(|&at| &candidates[at].1).unwrap_or(right)
    };
    let (report, text) = program.check();
    assert_eq!(report["choice"]["what"], "square", "{text}");
    assert!(report["acts_as"].is_null() && report["rule"].is_string(), "{text}");
}
