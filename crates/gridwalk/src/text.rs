//! Grids from text and back.

use std::fmt::{self, Display};
use std::iter::successors;
use std::str::FromStr;

use crate::{Dir, Grid};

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

#[inline]
pub(crate) fn parse<T: FromStr>(word: &str) -> Result<T, ParseError> {
    word.parse().map_err(|_| ParseError::BadValue(word.to_owned()))
}

/// Appends a cell for each character of `row`.
pub(crate) fn unpack<T: FromStr>(row: &str, cells: &mut Vec<T>) -> Result<(), ParseError> {
    // Text that is known to be one byte long parses several times as fast.
    if row.is_ascii() {
        for byte in row.bytes() {
            cells.push(parse(char::from(byte & 0x7f).encode_utf8(&mut [0; 4]))?);
        }
    } else {
        for symbol in row.chars() {
            cells.push(parse(symbol.encode_utf8(&mut [0; 4]))?);
        }
    }
    Ok(())
}

/// Lets `append` add the cells of each of `rows`, which should be `cols`, or as many as the first.
pub(crate) fn join<R, T>(
    rows: impl IntoIterator<Item = R>,
    mut cols: Option<usize>,
    mut append: impl FnMut(R, &mut Vec<T>) -> Result<(), ParseError>,
) -> Result<Grid<T>, ParseError> {
    let mut cells = Vec::new();
    let mut count = 0;
    for row in rows {
        let before = cells.len();
        append(row, &mut cells)?;
        let found = cells.len() - before;
        let expected = *cols.get_or_insert(found);
        if found != expected {
            return Err(ParseError::RowLength { row: count, found, expected });
        }
        count += 1;
    }
    Ok(Grid::from_vec(count, cols.unwrap_or(0), cells))
}

/// Editors on Windows may begin a file with a byte order mark, which is no part of its text.
pub(crate) fn without_mark(text: &str) -> &str {
    text.strip_prefix('\u{feff}').unwrap_or(text)
}

/// The first line of `text` and what follows it. A line ends with LF, CR LF or CR.
fn split_line(text: &str) -> Option<(&str, &str)> {
    let (line, rest) = text.split_at(text.find(['\n', '\r']).unwrap_or(text.len()));
    let rest = rest.strip_prefix('\r').unwrap_or(rest);
    (!text.is_empty()).then_some((line, rest.strip_prefix('\n').unwrap_or(rest)))
}

pub(crate) fn lines(text: &str) -> impl Iterator<Item = &str> {
    let splits = successors(split_line(without_mark(text)), |(_, rest)| split_line(rest));
    splits.map(|(line, _)| line)
}

fn filled_lines(text: &str) -> impl Iterator<Item = &str> {
    lines(text).map(str::trim).filter(|line| !line.is_empty())
}

/// The parts of `text` between blank lines, each without its last line end.
///
/// ```
/// # use gridwalk::{Grid, paragraphs};
/// let boards = paragraphs("ab\ncd\n\nxyz\n").map(Grid::parse_chars).collect::<Result<Vec<_>, _>>()?;
/// assert_eq!((boards[0].rows(), boards[1].cols()), (2, 3));
/// # Ok::<(), gridwalk::ParseError>(())
/// ```
pub fn paragraphs(text: &str) -> impl Iterator<Item = &str> {
    let filled_line = |text| split_line(text).filter(|(line, _)| !line.trim().is_empty());
    let mut rest = without_mark(text);
    std::iter::from_fn(move || {
        while filled_line(rest).is_none() {
            (_, rest) = split_line(rest)?;
        }
        let start = rest;
        while let Some((_, after)) = filled_line(rest) {
            rest = after;
        }
        Some(start[..start.len() - rest.len()].trim_end_matches(['\n', '\r']))
    })
}

impl<T> Grid<T> {
    /// A board to print, for cells that are lists or `Option`s, such as the costs of a
    /// [`Walk`](crate::Walk). Commas part the items, and `.` is none.
    ///
    /// ```
    /// # use gridwalk::Grid;
    /// assert_eq!(Grid::from_vec(1, 2, vec![vec![1, 2], vec![]]).listed().to_string(), "1,2   .");
    /// assert_eq!(Grid::from_vec(1, 2, vec![None, Some(7)]).listed().to_string(), ".7");
    /// ```
    pub fn listed<'a>(&'a self) -> Grid<String>
    where
        &'a T: IntoIterator<Item: Display>,
    {
        Grid::from_fn(self.rows(), self.cols(), |pos| {
            let items: Vec<_> = self[pos].into_iter().map(|item| item.to_string()).collect();
            if items.is_empty() { ".".into() } else { items.join(",") }
        })
    }

    /// A grid of `rows`, such as nested `Vec`s or arrays.
    ///
    /// ```
    /// # use gridwalk::Grid;
    /// assert_eq!(Grid::from_rows(vec![vec![1, 2], vec![3, 4]])?.to_string(), "12\n34");
    /// # Ok::<(), gridwalk::ParseError>(())
    /// ```
    ///
    /// # Errors
    ///
    /// If the rows differ in length.
    pub fn from_rows(
        rows: impl IntoIterator<Item = impl IntoIterator<Item = T>>,
    ) -> Result<Self, ParseError> {
        join(rows, None, |row, cells| {
            cells.extend(row);
            Ok(())
        })
    }
}

impl Grid<char> {
    /// Reads a row from each line and a cell from each character. Blank lines and the white space
    /// around a line are left out, so a board can be indented in source code. To read several boards,
    /// split the text into [`paragraphs`] first.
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
        Self::from_rows(filled_lines(text).map(str::chars))
    }
}

impl<T: FromStr> Grid<T> {
    /// Reads a row from each line that is not blank, and a cell from each word.
    ///
    /// # Errors
    ///
    /// If the rows differ in length, or a word is not a `T`.
    pub fn parse_numbers(text: &str) -> Result<Self, ParseError> {
        join(filled_lines(text), None, |line, cells| {
            line.split_whitespace().try_for_each(|word| parse(word).map(|cell| cells.push(cell)))
        })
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
        join(filled_lines(text), None, unpack)
    }
}

/// One of the characters that [`Dir::from_char`] knows, or of the compass points `NESW`.
impl FromStr for Dir {
    type Err = ParseError;

    fn from_str(word: &str) -> Result<Self, ParseError> {
        let symbol = match parse(word)? {
            'N' => '^',
            'E' => '>',
            'S' => 'v',
            'W' => '<',
            other => other,
        };
        Self::from_char(symbol).ok_or_else(|| ParseError::BadValue(word.into()))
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
