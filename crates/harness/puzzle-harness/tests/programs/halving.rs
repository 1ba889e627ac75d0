//! A toy puzzle with all that the harness offers. K times, the first of the largest numbers is
//! halved, rounding down. The answer is the sum.

use gridwalk::Grid;
use puzzle_harness::Catalogue;
use puzzle_harness::kit::{
    Context, Describe, Field, Input, Kit, Look, Lookalike, Refusal, Rng, Rule, Rules, Scale, Sign,
    Snapshot, Tone,
};

const ROWS: Field = Field::new("N", "rows", 2..=6).or_beyond(1..=100);
const COLS: Field = Field::new("M", "columns", 2..=6).or_beyond(1..=100);
const TURNS: Field = Field::new("K", "turns", 1..=9).or_beyond(0..=9999);
const CELL: Field = Field::new("A", "a number", 0..=99).or_beyond(0..=i32::MAX);

const ROUNDING: Rule = Rule::new("rounding: A rule.", "haste");
const LENGTH: Rule = Rule::new("turns: A rule.", "haste");
const SHAPE: Rule = Rule::new("shape: A rule.", "haste");
const SIZE: Rule = Rule::new("size: A rule.", "haste");

#[derive(Clone)]
pub(crate) struct Halving {
    pub(crate) cells: Grid<i32>,
    pub(crate) turns: usize,
}

impl Rules for Halving {
    /// The board, and the turns played.
    type State = (Grid<i32>, usize);
    type Turn = ();

    fn read(input: &mut Input) -> Result<Self, Refusal> {
        let sides = [input.count(&ROWS)?, input.count(&COLS)?];
        let turns = input.number(&TURNS)? as usize;
        let cells = input.grid(&CELL, sides)?;
        let numbers = cells.find_all(|&cell| cell > 0).count();
        input.require(numbers > 0, "there is nothing to halve")?;
        input.promise(numbers > 1, "expected at least two numbers")?;
        Ok(Self { cells, turns })
    }

    fn start(&self, cx: &Context) -> impl IntoIterator<Item = Self::State> {
        cx.note(SHAPE, "oblong: N and M differ", self.cells.rows() != self.cells.cols());
        cx.note(SIZE, "many-cells: there are 25 cells or more", self.cells.cells().len() >= 25);
        [(self.cells.clone(), 0)]
    }

    fn turn(&self, (cells, played): &mut Self::State, cx: &Context) -> Option<()> {
        if *played
            >= cx.decide(
                LENGTH,
                self.turns,
                [("three-turns: there were at most three turns", self.turns.min(3))],
            )
        {
            return None;
        }
        *played += 1;
        cx.note(LENGTH, "long-game: the game is long", *played >= 7);
        let largest = *cells.cells().iter().max()?;
        let pos = cells.find(|&cell| cell == largest)?;
        cells[pos] = cx.decide(
            ROUNDING,
            largest / 2,
            [("rounded-up: halves were rounded up", largest - largest / 2)],
        );
        if cx.errs(ROUNDING, "by-smallest: the number were divided by the smallest") {
            // It panics on a board that has a 0, as a mistake may.
            cells[pos] = largest / cells.cells().iter().min()?;
        }
        Some(())
    }

    /// The sum may overflow, as in rules whose limits are too wide.
    fn answer(&self, (cells, _): &Self::State, _: &Context) -> String {
        cells.cells().iter().sum::<i32>().to_string()
    }
}

const NUMBER: Sign = Sign::new("number", Look::Amount, Tone::Plain, "");

impl Kit for Halving {
    const NAME: &str = "halving";
    const TITLE: &str = "Halving";
    const EXAMPLE: &str = "2 4 2\n3 9 0 0\n0 5 0 3\n";
    const LOOKALIKES: &[Lookalike] =
        &[Lookalike::new("largest", &[("2 2 1\n7 1\n1 1\n", "7"), ("2 2 1\n1 1\n1 9\n", "9")])];

    fn catalogue() -> &'static Catalogue {
        static WORDS: Catalogue = Catalogue::new([&["legend-number = number"], &[]]);
        &WORDS
    }

    fn draft(rng: &mut Rng, scale: Scale) -> Vec<i32> {
        let (side, turns) = if scale == Scale::Tiny { (3, 4) } else { (6, 9) };
        let (rows, cols) = (rng.i32(2..=side), rng.i32(2..=side));
        let cells: Vec<_> = (0..rows * cols).map(|_| rng.i32(0..=99)).collect();
        [vec![rows, cols, rng.i32(1..=turns)], cells].concat()
    }
}

impl Describe for Halving {
    const LEGEND: &[Sign] = &[NUMBER];

    fn describe(&self, (cells, _): &Self::State) -> Snapshot {
        Snapshot::of(NUMBER, cells)
    }
}
