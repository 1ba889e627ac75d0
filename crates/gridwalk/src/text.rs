//! Grids from text and back.

use std::fmt::{self, Display};
use std::str::{FromStr, SplitWhitespace};

use crate::Grid;

/// Why text could not be read. A `row` field counts from 0, and its message from 1.
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum ParseError {
    /// A row has the wrong number of cells.
    RowLength {
        /// Which row.
        row: usize,
        /// How many cells it has.
        found: usize,
        /// How many it should have.
        expected: usize,
    },
    /// This word is not a value of the type asked for.
    BadValue(String),
    /// The text ended before everything was read.
    UnexpectedEnd,
}

impl Display for ParseError {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        match self {
            Self::RowLength { row, found, expected } => {
                write!(f, "row {} has {found} cells, not {expected}", row + 1)
            }
            Self::BadValue(word) => write!(f, "{word:?} is not a valid value"),
            Self::UnexpectedEnd => f.write_str("the input ends too soon"),
        }
    }
}

impl std::error::Error for ParseError {}

fn parse<T: FromStr>(word: &str) -> Result<T, ParseError> {
    word.parse().map_err(|_| ParseError::BadValue(word.to_owned()))
}

/// Joins rows that should each have `cols` cells, or as many as the first.
fn join<T>(
    rows: impl Iterator<Item = Result<Vec<T>, ParseError>>,
    mut cols: Option<usize>,
) -> Result<Grid<T>, ParseError> {
    let (mut cells, mut count) = (Vec::new(), 0);
    for row in rows {
        let row = row?;
        let expected = *cols.get_or_insert(row.len());
        if row.len() != expected {
            return Err(ParseError::RowLength { row: count, found: row.len(), expected });
        }
        cells.extend(row);
        count += 1;
    }
    Ok(Grid::from_vec(count, cols.unwrap_or(0), cells))
}

fn filled_lines(text: &str) -> impl Iterator<Item = &str> {
    text.lines().map(str::trim).filter(|line| !line.is_empty())
}

impl Grid<char> {
    /// Reads a row from each line and a cell from each character. Blank lines and the white space
    /// around a line are left out, so a board can be indented in source code.
    ///
    /// ```
    /// # use gridwalk::{Grid, ParseError};
    /// let ragged = ParseError::RowLength { row: 1, found: 1, expected: 2 };
    /// assert_eq!(Grid::parse_chars("ab\nc"), Err(ragged));
    /// ```
    ///
    /// # Errors
    ///
    /// If the rows differ in length.
    pub fn parse_chars(text: &str) -> Result<Self, ParseError> {
        join(filled_lines(text).map(|line| Ok(line.chars().collect())), None)
    }
}

impl<T: FromStr> Grid<T> {
    /// Reads a row from each line that is not blank, and a cell from each word.
    ///
    /// # Errors
    ///
    /// If the rows differ in length, or a word is not a `T`.
    pub fn parse_numbers(text: &str) -> Result<Self, ParseError> {
        join(filled_lines(text).map(|line| line.split_whitespace().map(parse).collect()), None)
    }

    /// Reads a row from each line that is not blank, and a cell from each digit.
    ///
    /// ```
    /// # use gridwalk::Grid;
    /// assert_eq!(Grid::<u8>::parse_digits("12\n34"), Grid::parse_numbers("1 2\n3 4"));
    /// ```
    ///
    /// # Errors
    ///
    /// If the rows differ in length, or a character is not a `T`.
    pub fn parse_digits(text: &str) -> Result<Self, ParseError> {
        join(filled_lines(text).map(unpack), None)
    }
}

fn unpack<T: FromStr>(row: &str) -> Result<Vec<T>, ParseError> {
    row.chars().map(|c| parse(c.encode_utf8(&mut [0; 4]))).collect()
}

/// Reads a judge's input word by word.
///
/// ```
/// # use gridwalk::{Grid, Scanner};
/// let mut input = Scanner::new("2 3\n1 0 1\n0 10 0\n#.#\n...");
/// let (rows, cols) = (input.read()?, input.read()?);
/// let heights: Grid<u8> = input.grid(rows, cols)?;
/// let walls: Grid<char> = input.packed_grid(rows, cols)?;
/// assert_eq!(heights.row(1), [0, 10, 0]);
/// assert_eq!(walls.row(0), ['#', '.', '#']);
/// # Ok::<(), gridwalk::ParseError>(())
/// ```
#[derive(Clone, Debug)]
pub struct Scanner<'a>(SplitWhitespace<'a>);

impl<'a> Scanner<'a> {
    /// A scanner at the start of `text`.
    pub fn new(text: &'a str) -> Self {
        Self(text.split_whitespace())
    }

    /// Reads one word.
    ///
    /// # Errors
    ///
    /// If no word is left, or it is not a `T`.
    pub fn read<T: FromStr>(&mut self) -> Result<T, ParseError> {
        parse(self.word()?)
    }

    /// Reads a grid with a word for each cell.
    ///
    /// # Errors
    ///
    /// If too few words are left, or one is not a `T`.
    pub fn grid<T: FromStr>(&mut self, rows: usize, cols: usize) -> Result<Grid<T>, ParseError> {
        join((0..rows).map(|_| (0..cols).map(|_| self.read()).collect()), Some(cols))
    }

    /// Reads a grid with a word for each row, and a character for each cell.
    ///
    /// # Errors
    ///
    /// If too few words are left, one has the wrong length, or a character is not a `T`.
    pub fn packed_grid<T: FromStr>(
        &mut self,
        rows: usize,
        cols: usize,
    ) -> Result<Grid<T>, ParseError> {
        join((0..rows).map(|_| unpack(self.word()?)), Some(cols))
    }

    fn word(&mut self) -> Result<&'a str, ParseError> {
        self.0.next().ok_or(ParseError::UnexpectedEnd)
    }
}

/// A line for each row, with no final line end. Cells of one character are set side by side;
/// if any is wider, or with `{:#}`, they are aligned and parted by spaces.
///
/// ```
/// # use gridwalk::Grid;
/// assert_eq!(Grid::from_vec(2, 2, vec![1, 2, 3, 4]).to_string(), "12\n34");
/// assert_eq!(Grid::from_vec(2, 2, vec![1, 20, 3, 4]).to_string(), " 1 20\n 3  4");
/// assert_eq!(format!("{:#}", Grid::new(1, 3, 0)), "0 0 0");
/// ```
impl<T: Display> Display for Grid<T> {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        let texts = self.map(T::to_string);
        let width = texts.cells().iter().map(|text| text.chars().count()).max().unwrap_or(0);
        let gap = if width > 1 || f.alternate() { " " } else { "" };
        for (pos, text) in texts.iter() {
            let before = match (pos.row, pos.col) {
                (0, 0) => "",
                (_, 0) => "\n",
                _ => gap,
            };
            write!(f, "{before}{text:>width$}")?;
        }
        Ok(())
    }
}
