//! A toy puzzle with all that the harness offers. K times, the first of the largest numbers is
//! halved, rounding down. The answer is the sum.

use gridwalk::Grid;
use puzzle_harness::check::{Bearing, Clue, Diagnose, Lookalike, Rng, Rule, Scale};
use puzzle_harness::trace::{Cell, Mark, Scene, Story, Trace, Value, grid_json, json};
use puzzle_harness::{Case, Field, Format, Puzzle};

#[derive(Clone)]
pub(crate) struct Halving {
    pub(crate) cells: Grid<i32>,
    pub(crate) turns: usize,
}

impl Halving {
    /// The board after each of `turns` turns, if `halve` is how a number is halved.
    fn play(&self, turns: usize, halve: fn(i32) -> i32) -> impl Iterator<Item = Grid<i32>> + use<> {
        let mut cells = self.cells.clone();
        (0..turns).map(move |_| {
            let largest = cells.cells().iter().copied().max();
            let pos = cells.find(|&cell| Some(cell) == largest).unwrap();
            cells[pos] = halve(cells[pos]);
            cells.clone()
        })
    }

    pub(crate) fn sum(&self, turns: usize, halve: fn(i32) -> i32) -> i64 {
        let last = self.play(turns, halve).last().unwrap_or(self.cells.clone());
        last.cells().iter().copied().map(i64::from).sum()
    }
}

impl Puzzle for Halving {
    const NAME: &str = "halving";
    const TITLE: &str = "Halving";
    const FORMAT: Format = Format {
        header: &[
            Field::new("N", "rows", 2..=6).or_beyond(1..=100),
            Field::new("M", "columns", 2..=6).or_beyond(1..=100),
            Field::new("K", "turns", 1..=9).or_beyond(0..=9999),
        ],
        rows: 0,
        cols: 1,
        cell: Field::new("a cell", "a number", 0..=99).or_beyond(0..=999_999),
        example: "2 4 2\n3 9 0 0\n0 5 0 3\n",
    };

    fn from_case(case: &Case) -> Result<Self, String> {
        match case.cells.find(|&cell| cell > 0) {
            Some(_) => Ok(Self { cells: case.cells.clone(), turns: case.header[2] as usize }),
            None => Err("there is nothing to halve".into()),
        }
    }

    fn solve(&self) -> i64 {
        self.sum(self.turns, |n| n / 2)
    }

    fn judge_objection(&self) -> Option<&'static str> {
        (self.cells.find_all(|&cell| cell > 0).count() < 2)
            .then_some("expected at least two numbers")
    }
}

impl Trace for Halving {
    type Turn = Grid<i32>;
    const LEGEND: &[Mark] = &[];
    const SHADE: &str = "";

    fn story(&self, _: Option<&str>) -> Result<Story<Self::Turn>, String> {
        let turns = Box::new(self.play(self.turns, |n| n / 2));
        Ok(Story {
            opening: self.scene(&self.cells),
            turns,
            answer: self.solve(),
            facts: json!({}),
        })
    }

    fn scene(&self, turn: &Self::Turn) -> Scene {
        let cells = turn.map(|&value| Cell { value, ..Cell::default() });
        Scene { cells, arrows: Vec::new(), sentences: Vec::new() }
    }

    fn json(turn: &Self::Turn) -> Value {
        json!({ "board": grid_json(turn) })
    }
}

const fn rule(id: &'static str) -> Rule {
    Rule { id, weight: 5, korean: "규칙", statement: "A rule.", causes: "haste" }
}

impl Diagnose for Halving {
    const RULES: &[Rule] = &[rule("rounding"), rule("turns"), rule("shape"), rule("size")];
    const CLUES: &[Clue<Self>] = &[
        Clue::what_if("rounding", "halves were rounded up", |p| {
            // As in a real puzzle, a what-if is not played in the longest games.
            match p.turns {
                7.. => Bearing::Unknown,
                _ => Bearing::of(false, p.sum(p.turns, |n| (n + 1) / 2), p.solve()),
            }
        }),
        Clue::what_if("turns", "there were at most three turns", |p| {
            Bearing::of(false, p.sum(p.turns.min(3), |n| n / 2), p.solve())
        }),
        Clue::event("turns", "the game is long", |p| p.turns >= 7),
        Clue::setting("shape", "N and M differ", |p| p.cells.rows() != p.cells.cols()),
        Clue::load("size", "there are 25 cells or more", |p| p.cells.cells().len() >= 25),
    ];
    const LOOKALIKES: &[Lookalike] =
        &[Lookalike::new("largest", &[("2 2 1\n7 1\n1 1\n", 7), ("2 2 1\n1 1\n1 9\n", 9)])];

    fn draft(rng: &mut Rng, scale: Scale) -> Case {
        let (side, turns) = if scale == Scale::Tiny { (3, 4) } else { (6, 9) };
        let (rows, cols) = (rng.i32(2..=side), rng.i32(2..=side));
        let cells = Grid::from_fn(rows as usize, cols as usize, |_| rng.i32(0..=99));
        Case { header: vec![rows, cols, rng.i32(1..=turns)], cells }
    }
}
