//! Reading a whole input, with errors that say where it went wrong.

use std::fmt;

use crate::text::lines;
use crate::{ParseError, Scanner};

impl<'a> Scanner<'a> {
    /// Lets `read` take all of `text`. An error tells the line, and what was wanted there.
    ///
    /// ```
    /// # use gridwalk::Scanner;
    /// let heights = Scanner::read_whole("2 2\n1 2\n3 300", |input| {
    ///     let (rows, cols) = input.tuple()?;
    ///     input.grid::<u8>(rows, cols)
    /// });
    /// assert_eq!(
    ///     heights.unwrap_err().to_string(),
    ///     r#"line 3: expected a whole number from 0 to 255, found "300""#
    /// );
    /// ```
    ///
    /// # Errors
    ///
    /// If `read` fails, or leaves a word unread.
    pub fn read_whole<T>(
        text: &'a str,
        read: impl FnOnce(&mut Self) -> Result<T, ParseError>,
    ) -> Result<T, InputError> {
        let mut input = Self::new(text);
        let problem = match read(&mut input) {
            Err(error) => explain(&error, input.wanted),
            Ok(value) => match input.read::<String>() {
                Ok(word) => format!("expected the end of the input, found {word:?}"),
                Err(_) => return Ok(value),
            },
        };
        let taken = text.strip_suffix(input.rest).unwrap_or(text);
        let line = lines(taken).count().max(1);
        Err(InputError(format!("line {line}: {problem}")))
    }
}

/// Why [`Scanner::read_whole`] refused an input. `Debug` gives the same sentence as `Display`,
/// since that is what a failing `main` prints.
#[derive(Clone, PartialEq, Eq)]
pub struct InputError(String);

impl fmt::Display for InputError {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        f.write_str(&self.0)
    }
}

impl fmt::Debug for InputError {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        fmt::Display::fmt(self, f)
    }
}

impl std::error::Error for InputError {}

fn explain(error: &ParseError, wanted: &str) -> String {
    match (error, (!wanted.is_empty()).then(|| type_in_words(wanted))) {
        (ParseError::BadValue(word), Some(wanted)) => format!("expected {wanted}, found {word:?}"),
        (ParseError::UnexpectedEnd, Some(wanted)) => {
            format!("expected {wanted}, but the input ends")
        }
        _ => error.to_string(),
    }
}

/// Says what the type at `path` accepts, for someone who has not seen the program.
fn type_in_words(path: &str) -> String {
    let whole = |least: i128, most: i128| format!("a whole number from {least} to {most}");
    let without_arguments = path.split('<').next().unwrap_or(path);
    match without_arguments.rsplit("::").next().unwrap_or(path) {
        "u8" => whole(0, u8::MAX.into()),
        "u16" => whole(0, u16::MAX.into()),
        "u32" => whole(0, u32::MAX.into()),
        "i8" => whole(i8::MIN.into(), i8::MAX.into()),
        "i16" => whole(i16::MIN.into(), i16::MAX.into()),
        "i32" => whole(i32::MIN.into(), i32::MAX.into()),
        "u64" | "u128" | "usize" => "a whole number from 0 up".into(),
        "i64" | "i128" | "isize" => "a whole number".into(),
        "f32" | "f64" => "a number".into(),
        "char" => "one character".into(),
        "String" => "a word".into(),
        "Dir" => "a direction".into(),
        name => format!("a value of type {name}"),
    }
}
