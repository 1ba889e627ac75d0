//! A judge's input, word by word.

use std::io;
use std::str::FromStr;

use crate::text::{join, parse, unpack, without_mark};
use crate::{Grid, ParseError};

/// Reads a judge's input word by word. [`read_whole`](Self::read_whole) adds the line to its errors.
///
/// ```
/// # use gridwalk::{Dir, Grid, Pos, Scanner};
/// let mut input = Scanner::new(
///     "2 3
///      1 0 1
///      0 10 0
///      2 1
///      R 5
///      U 1",
/// );
/// let (rows, cols) = input.tuple()?;
/// let heights: Grid<u8> = input.grid(rows, cols)?;
/// let robot = Pos::new(input.read()?, input.read()?);
/// let orders: Vec<(Dir, u32)> = input.list(2, Scanner::tuple)?;
///
/// assert_eq!(heights.row(1), [0, 10, 0]);
/// assert_eq!(robot, Pos::new(2, 1));
/// assert_eq!(orders, [(Dir::RIGHT, 5), (Dir::UP, 1)]);
/// # Ok::<(), gridwalk::ParseError>(())
/// ```
#[derive(Clone, Debug)]
pub struct Scanner<'a> {
    pub(crate) rest: &'a str,
    /// The name of the type that was asked for, if the last read failed; otherwise empty.
    pub(crate) wanted: &'a str,
}

impl<'a> Scanner<'a> {
    /// A scanner at the start of `text`.
    pub fn new(text: &'a str) -> Self {
        Self { rest: without_mark(text), wanted: "" }
    }

    /// A scanner over all of standard input, which stays in memory until the program ends.
    ///
    /// # Errors
    ///
    /// If the input cannot be read, or is not UTF-8.
    pub fn stdin() -> io::Result<Self> {
        Ok(Self::new(io::read_to_string(io::stdin())?.leak()))
    }

    /// Whether nothing but white space is left.
    pub fn is_spent(&self) -> bool {
        self.rest.trim_start().is_empty()
    }

    /// Reads one word.
    ///
    /// # Errors
    ///
    /// If no word is left, or it is not a `T`.
    #[inline(always)]
    pub fn read<T: FromStr>(&mut self) -> Result<T, ParseError> {
        self.word().and_then(parse).inspect_err(|_| self.wanted = std::any::type_name::<T>())
    }

    /// Reads a word for each field of a tuple.
    ///
    /// # Errors
    ///
    /// If too few words are left, or one is not of its field's type.
    pub fn tuple<T: Tuple>(&mut self) -> Result<T, ParseError> {
        T::read_fields(self)
    }

    /// Reads `len` items, each by `item`: a method such as [`Scanner::read`], or a closure.
    ///
    /// # Errors
    ///
    /// The first that `item` gives.
    pub fn list<T>(
        &mut self,
        len: usize,
        mut item: impl FnMut(&mut Self) -> Result<T, ParseError>,
    ) -> Result<Vec<T>, ParseError> {
        (0..len).map(|_| item(self)).collect()
    }

    /// Reads a grid with a word for each cell.
    ///
    /// # Errors
    ///
    /// If too few words are left, or one is not a `T`.
    pub fn grid<T: FromStr>(&mut self, rows: usize, cols: usize) -> Result<Grid<T>, ParseError> {
        check_empty_size(rows, cols)?;
        join(0..rows, Some(cols), |_, cells| {
            (0..cols).try_for_each(|_| self.read().map(|cell| cells.push(cell)))
        })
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
        check_empty_size(rows, cols)?;
        join(0..rows, Some(cols), |_, cells| unpack(self.word()?, cells))
            .inspect_err(|_| self.wanted = std::any::type_name::<T>())
    }

    #[inline(always)]
    fn word(&mut self) -> Result<&'a str, ParseError> {
        // Nearly every word is plain ASCII between ASCII spaces, and needs no decoding.
        let bytes = self.rest.as_bytes();
        let is_space = |at: usize| matches!(bytes.get(at), Some(b' ' | b'\n' | b'\r'));
        let mut start = 0;
        while is_space(start) {
            start += 1;
        }
        let mut end = start;
        while bytes.get(end).is_some_and(u8::is_ascii_graphic) {
            end += 1;
        }
        let (word, rest) = if is_space(end) {
            (&self.rest[start..end], &self.rest[end..])
        } else {
            split_word(self.rest)?
        };
        *self = Self { rest, wanted: "" };
        Ok(word)
    }
}

/// The first word of any text, and what follows it.
#[cold]
fn split_word(text: &str) -> Result<(&str, &str), ParseError> {
    let word = text.split_whitespace().next().ok_or(ParseError::UnexpectedEnd)?;
    Ok(text.trim_start().split_at(word.len()))
}

/// A grid without cells reads no words, so the end of the input cannot refuse an absurd side.
fn check_empty_size(rows: usize, cols: usize) -> Result<(), ParseError> {
    match (rows.min(cols), rows.max(cols)) {
        (0, side) if side > i32::MAX as usize => Err(ParseError::BadValue(side.to_string())),
        _ => Ok(()),
    }
}

/// What [`Scanner::tuple`] reads: two to six fields that are each [`FromStr`].
pub trait Tuple: Sized {
    /// Reads the fields in order.
    ///
    /// # Errors
    ///
    /// If too few words are left, or one is not of its field's type.
    fn read_fields(input: &mut Scanner) -> Result<Self, ParseError>;
}

macro_rules! tuples {
    ($(($($field:ident)+))+) => {$(
        impl<$($field: FromStr),+> Tuple for ($($field),+) {
            fn read_fields(input: &mut Scanner) -> Result<Self, ParseError> {
                Ok(($(input.read::<$field>()?),+))
            }
        }
    )+};
}

tuples!((A B) (A B C) (A B C D) (A B C D E) (A B C D E F));
