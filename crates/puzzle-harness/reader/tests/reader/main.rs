//! The reader, on two formats: one with cells of one digit, and one with larger cells.

mod accepted;
mod counts;
mod expected;
mod properties;
mod refused;
mod squares;
mod streams;
mod wrapped;

use puzzle_reader::{self as input, Case, Field, Format, Puzzle};

/// A puzzle that keeps its case, and whose cells go up to `MOST`. Its answer is their sum.
#[derive(Debug)]
struct Kept<const MOST: i32>(Case);

type Bits = Kept<1>;
type Numbers = Kept<9999>;

impl<const MOST: i32> Puzzle for Kept<MOST> {
    const NAME: &str = "kept";
    const TITLE: &str = "Kept";
    const FORMAT: Format = Format {
        header: &[
            Field::new("N", "rows", 2..=5).or_beyond(1..=20),
            Field::new("M", "columns", 3..=5).or_beyond(3..=20),
            Field::new("D", "range", 1..=10).or_beyond(1..=i32::MAX),
        ],
        rows: 0,
        cols: 1,
        cell: Field::new("a cell", "a cell", 0..=MOST),
        example: "",
    };

    fn from_case(case: &Case) -> Result<Self, String> {
        Ok(Self(case.clone()))
    }

    fn solve(&self) -> i64 {
        self.0.cells.cells().iter().map(|&cell| i64::from(cell)).sum()
    }
}

/// The cases of `bytes` in the plain format, after `T` if they had a count; or the error.
fn plain<const MOST: i32>(bytes: impl AsRef<[u8]>) -> Result<String, String> {
    let input = input::read::<Kept<MOST>>(bytes.as_ref()).map_err(|error| error.to_string())?;
    let cases = input.cases.iter().map(|case| case.0.to_string());
    Ok(input.numbered.then(|| "T\n".to_owned()).into_iter().chain(cases).collect())
}

/// The notes on `text`, which must be accepted.
#[track_caller]
fn notes<P: Puzzle>(text: &str) -> Vec<String> {
    let input = match input::read::<P>(text.as_bytes()) {
        Ok(input) => input,
        Err(error) => panic!("{text:?} gave {error}"),
    };
    let answers: Vec<_> = input.cases.iter().map(P::solve).collect();
    input.notes(&answers).map(|note| note.to_string()).collect()
}

fn utf16(text: &str, to_bytes: fn(u16) -> [u8; 2]) -> Vec<u8> {
    "\u{feff}".encode_utf16().chain(text.encode_utf16()).flat_map(to_bytes).collect()
}
