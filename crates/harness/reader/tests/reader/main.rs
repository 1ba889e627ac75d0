//! The reader, on made-up formats: two boards, a square, a board of a fixed size, and a list with an answer of two lines.

mod accepted;
mod counts;
mod expected;
mod fixed;
mod lists;
mod properties;
mod refused;
mod squares;
mod streams;
mod wrapped;

use puzzle_reader::{Format, Pasted, Text};
use puzzle_rules::{Context, Field, Input, Refusal, Rules};
use puzzle_words::Catalogue;

/// A format with no game: reading a case gives its answer.
trait Toy {
    fn read(input: &mut Input) -> Result<String, Refusal>;
}

struct Answered<T>(String, std::marker::PhantomData<T>);

impl<T: Toy> Rules for Answered<T> {
    type State = ();
    type Turn = ();

    fn read(input: &mut Input) -> Result<Self, Refusal> {
        Ok(Self(T::read(input)?, std::marker::PhantomData))
    }

    fn start(&self, _: &Context) -> impl IntoIterator<Item = ()> {
        [()]
    }

    fn turn(&self, (): &mut (), _: &Context) -> Option<()> {
        None
    }

    fn answer(&self, (): &(), _: &Context) -> String {
        self.0.clone()
    }
}

/// A header and a board whose cells go up to `MOST`. Its answer is their sum.
struct Board<const MOST: i32>;

type Bits = Board<1>;
type Numbers = Board<9999>;

impl<const MOST: i32> Board<MOST> {
    const CELL: &Field = &Field::new("A", "a cell", 0..=MOST);
}

impl<const MOST: i32> Toy for Board<MOST> {
    fn read(input: &mut Input) -> Result<String, Refusal> {
        const ROWS: Field = Field::new("N", "rows", 2..=5).or_beyond(1..=20);
        const COLS: Field = Field::new("M", "columns", 3..=5).or_beyond(3..=20);
        const RANGE: Field = Field::new("D", "range", 1..=10).or_beyond(1..=i32::MAX);
        let sides = [input.count(&ROWS)?, input.count(&COLS)?];
        input.number(&RANGE)?;
        Ok(sum(input.grid(Self::CELL, sides)?.cells()))
    }
}

fn sum(cells: &[i32]) -> String {
    cells.iter().copied().map(i64::from).sum::<i64>().to_string()
}

/// What the reader made of an input.
#[derive(Debug, PartialEq)]
struct Reading {
    /// Each case in the plain format.
    cases: Vec<String>,
    answers: Vec<String>,
    is_counted: bool,
    notes: Vec<String>,
}

fn read_with<T: Toy>(bytes: &[u8], is_strict: bool) -> Result<Reading, String> {
    static NO_WORDS: Catalogue = Catalogue::new([&[], &[]]);
    let read = || {
        let (text, format) = (Text::of(bytes)?, Format::of::<Answered<T>>(&NO_WORDS, is_strict));
        let pasted = Pasted::read(&text, &format)?;
        let answer = |case| T::read(&mut Input::for_solving(&pasted.numbers(case))).unwrap();
        Ok(Reading {
            cases: (0..pasted.len()).map(|case| pasted.plain(case)).collect(),
            answers: (0..pasted.len()).map(answer).collect(),
            is_counted: pasted.is_counted(),
            notes: pasted.confirm(answer)?,
        })
    };
    read().map_err(|error: puzzle_reader::ReadError| error.to_string())
}

fn read<T: Toy>(bytes: impl AsRef<[u8]>) -> Result<Reading, String> {
    read_with::<T>(bytes.as_ref(), false)
}

/// The cases of `bytes` in the plain format, after `T` if they had a count; or the error.
fn plain<const MOST: i32>(bytes: impl AsRef<[u8]>) -> Result<String, String> {
    let Reading { cases, is_counted, .. } = read::<Board<MOST>>(bytes)?;
    Ok(format!("{}{}", if is_counted { "T\n" } else { "" }, cases.concat()))
}

/// The notes on `text`, which must be accepted.
#[track_caller]
fn notes<T: Toy>(text: &str) -> Vec<String> {
    match read::<T>(text) {
        Ok(reading) => reading.notes,
        Err(error) => panic!("{text:?} gave {error}"),
    }
}

/// Asserts that each text is refused with a message that has its words.
#[track_caller]
fn assert_refused<T: Toy>(texts: &[(&str, &str)]) {
    let wrong = texts.iter().filter_map(|(text, words)| match read::<T>(text) {
        Err(error) if error.contains(words) => None,
        result => Some(format!("{text:?} gave {result:?}, not {words:?}")),
    });
    let wrong: Vec<_> = wrong.collect();
    assert!(wrong.is_empty(), "{}", wrong.join("\n"));
}

fn utf16(text: &str, to_bytes: fn(u16) -> [u8; 2]) -> Vec<u8> {
    "\u{feff}".encode_utf16().chain(text.encode_utf16()).flat_map(to_bytes).collect()
}
